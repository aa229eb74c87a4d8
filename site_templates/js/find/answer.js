// What a hit's page says to a query, shown among the results.
import { all, button, el, fill } from "../dom.js";
import { siteUrl, t } from "../site.js";
import { excerpt } from "./excerpt.js";
import { best, bestPassage, judge, marked, textOf } from "./passage.js";
import { lifted } from "./pressing.js";

/** @import {Named} from "../ranking/types.js" */
/** @import {Vocabulary} from "../ranking/vocabulary.js" */

const MOST_KEPT = 60;
const HEADINGS = "h2, h3, h4, h5, h6";
/** @type {Map<string, HTMLElement>} */
const contents = new Map();
addEventListener("rb-rules", () => contents.clear());
/** @type {IntersectionObserver | undefined} */
let watcher;

/**
 * The first hit gets its answer, and each of the rest a line or two as it comes into view.
 * @param {import("./panel.js").Found} found
 * @param {HTMLElement} answer
 * @param {HTMLElement[]} links one for each hit
 */
export function quoteHits({ query, hits, shelves }, answer, links) {
  if (!answer.isConnected) return;
  /** @param {number} at */
  const quote = async (at) => {
    const vocabulary = shelves.find(({ game }) => game === hits[at].game)?.vocabulary;
    const words = vocabulary && (await (at ? snippetFor : answerTo)(query, hits[at], vocabulary));
    await lifted();
    if (at) links[at].append(words instanceof Node ? words : el("span"));
    else fill(answer, words).hidden = !answer.firstChild;
  };
  watcher?.disconnect();
  watcher = new IntersectionObserver((entries, mine) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      mine.unobserve(target);
      quote(links.findIndex((link) => link === target));
    }
  });
  quote(0);
  for (const link of links.slice(1)) watcher.observe(link);
}

/**
 * Nothing for a kind's list, which has no text of its own, or for a page that can't be reached.
 * @param {string} query
 * @param {Named} named
 * @param {Vocabulary} vocabulary
 */
async function read(query, { url, keys, where }, vocabulary) {
  const content = where && (contents.get(url) ?? (await excerpt(siteUrl(url)).catch(() => null))?.content);
  if (!content) return;
  // What a house rule has replaced is no answer.
  for (const aside of all(".rb-chance, .rb-original", content)) aside.remove();
  if (contents.size >= MOST_KEPT) contents.clear();
  contents.set(url, content);
  const judged = judge(query, vocabulary, keys.join(" "));
  return { content, judged, passage: bestPassage(content, judged) };
}

/**
 * The passage with its dice live, and a button for the tool beside it.
 * @param {string} query
 * @param {Named} named
 * @param {Vocabulary} vocabulary
 */
async function answerTo(query, named, vocabulary) {
  const found = await read(query, named, vocabulary);
  if (!found) return [];
  const { content, judged, passage } = found;
  // What a creature's text embeds has no bearing on a value in its stat block.
  const tools = passage?.source.closest(".rb-block") ? [] : toolsBeside(passage?.source, content, named.name);
  const tool = best(tools, ({ name, isTable }) => judged.score(name) - (isTable ? 0.1 : 0));
  return [passage && marked(passage.copy, judged), tool && toolButton(tool)];
}

/**
 * The passage as plain words, to stand inside a link.
 * @param {string} query
 * @param {Named} named
 * @param {Vocabulary} vocabulary
 */
async function snippetFor(query, named, vocabulary) {
  const { passage, judged } = (await read(query, named, vocabulary)) ?? {};
  if (!passage || !judged) return;
  const parts = all(":scope > p, :scope > dl > div, :scope > div > table > tbody > tr", passage.copy);
  return marked(el("span", {}, parts.map(textOf).join(" · ")), judged);
}

/**
 * The tools and rollable tables under the same heading as `source`.
 * @param {Element | undefined} source
 * @param {HTMLElement} content
 * @param {string} ownName for the page's own, which has no caption
 */
function toolsBeside(source, content, ownName) {
  const headings = all(HEADINGS, content);
  /** @param {Element} part */
  const headingOf = (part) =>
    headings.findLast((heading) => heading.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_FOLLOWING);
  return all("form.rb-tool, [data-tool]", content)
    .filter((form) => !source || headingOf(form) === headingOf(source))
    .map((form) => ({
      target: form.dataset.tool ?? form.dataset.target ?? "",
      settings: JSON.parse(form.dataset.settings ?? "{}"),
      name: form.closest(".rb-embed")?.querySelector("summary, .rb-caption a")?.textContent ?? ownName,
      isTable: Boolean(form.closest(".rb-table")),
    }));
}

/** @param {ReturnType<typeof toolsBeside>[number]} tool */
function toolButton({ target, settings, name, isTable }) {
  const roll = async () => (await import("../views/tray/tray.js")).rollTool(target, settings);
  const open = async () => (await import("../views/tool/mount.js")).openForm(target, settings);
  const words = isTable ? t("Roll on {name}", { name }) : t("Use {name}", { name });
  return button(words, isTable ? roll : open, { class: "rb-main" });
}
