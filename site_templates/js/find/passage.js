// The part of a page that answers a query: a sentence, a value or a row.
import { all, el, fill } from "../dom.js";
import { readQuery } from "../ranking/query.js";
import { wordsOf } from "../ranking/spelling.js";
import { t } from "../site.js";

/** @import {Vocabulary} from "../ranking/vocabulary.js" */

const PARTS = "p:not(.rb-about, .rb-caption, .rb-group), li, tbody tr, .rb-stats > div";
const SENTENCE_END = /(?<=[.!?]\s+)(?=\p{Lu})|(?<=[。！？])/u;
// About seven lines on a phone.
const LONGEST = 280;
const OPENING_ROWS = 4;
const OPENING_VALUES = 8;

/**
 * Judges text against a query. The words that found the page by its name say little of where on it
 * the answer is.
 * @param {string} query
 * @param {Vocabulary} vocabulary
 * @param {string} name
 */
export function judge(query, vocabulary, name) {
  const { meanings } = readQuery(query, vocabulary);
  const spaced = (/** @type {string[]} */ words) => ` ${words.join(" ")} `;
  /** @param {string} text */
  const worths = (text) => {
    const terms = vocabulary.termsIn(wordsOf(text));
    return meanings.map((word) =>
      Math.max(0, ...word.map(({ term, worth }) => (terms.has(term) ? worth : 0))),
    );
  };
  const inName = worths(name);
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, one) => total + one, 0);
  return {
    /** @param {string} text */
    score: (text) => sum(worths(text).map((worth, n) => (inName[n] ? worth / 4 : worth))),
    /** @param {string} text */
    addsToName: (text) => worths(text).some((worth, n) => worth && !inName[n]),
    /** @param {string[]} words that may stand together in the query, and not in the name */
    asksFor: (words) =>
      spaced(wordsOf(query)).includes(spaced(words)) && !` ${name} `.includes(spaced(words)),
    /** @param {string} word */
    matches: (word) => Math.max(...worths(word)) > 0.15,
  };
}

/** @typedef {ReturnType<typeof judge>} Judge */

/**
 * A copy of the best part, or of the opening if the query only names the page.
 * @param {HTMLElement} content
 * @param {Judge} judged
 * @returns {{source: Element, copy: HTMLElement} | undefined}
 */
export function bestPassage(content, judged) {
  const parts = all(PARTS, content).filter((part) => textOf(part) && !part.querySelector("p"));
  const source = best(
    parts.filter((part) => judged.addsToName(textOf(part)) || keyWordsAsked(part, judged)),
    (part) => fitOf(part, judged),
  );
  if (source) return { source, copy: el("div", {}, framed([source], judged)) };
  return opening(parts, judged);
}

/**
 * How many words a row's key has, if the query has them all: "very difficult".
 * @param {Element} part
 * @param {Judge} judged
 */
function keyWordsAsked(part, judged) {
  const key = wordsOf(part.querySelector("th")?.textContent ?? "");
  return judged.asksFor(key) ? key.length : 0;
}

/**
 * A row is read with its headings. A short part beats a long one, and the rule a note on it.
 * @param {Element} part
 * @param {Judge} judged
 */
function fitOf(part, judged) {
  const text = textOf(part);
  const headings = part.closest("table")?.tHead?.rows[0];
  const withHeadings = judged.score(`${text} ${headings ? textOf(headings) : ""}`);
  const fit = (judged.score(text) + withHeadings + keyWordsAsked(part, judged)) / (1 + text.length / 1500);
  return part.closest(".rb-mark") ? fit / 2 : fit;
}

/**
 * An entry's first values, and then the start of its text or of its table.
 * @param {Element[]} parts
 * @param {Judge} judged
 */
function opening(parts, judged) {
  const values = parts.filter((part) => part.matches(".rb-tile")).slice(0, OPENING_VALUES);
  const text = parts.filter((part) => !part.closest(".rb-block, .rb-mark"));
  const rows = text[0]?.matches("tr") ? text.filter((row) => row.parentNode === text[0].parentNode) : [];
  const rest = rows.length ? rows.slice(0, OPENING_ROWS) : text.slice(0, 1);
  const groups = values.length + rest.length ? [values, rest] : [parts.slice(0, 1)];
  const [source] = groups.flat();
  const more =
    rows.length > OPENING_ROWS &&
    t("The first {shown} of {count} rows", { shown: OPENING_ROWS, count: rows.length });
  const copies = groups.map((group) => group.length && framed(group, judged));
  return source && { source, copy: el("div", {}, copies, more && el("small", {}, more)) };
}

/**
 * The first of those that score highest.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} score
 * @returns {Item | undefined}
 */
export function best(items, score) {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/**
 * Its words on one line, with cells and labels kept apart.
 * @param {Element} part
 * @returns {string}
 */
export function textOf(part) {
  if (part.matches("tr")) return [...part.children].map(textOf).join(" · ");
  if (part.matches(".rb-stats > div")) return [...part.children].map(textOf).join(": ");
  return (part.textContent ?? "").replace(/\s+/g, " ").trim();
}

/**
 * Copies of parts of one sort, with what they need around them: rows keep their headings.
 * @param {Element[]} parts
 * @param {Judge} judged
 */
function framed(parts, judged) {
  const copies = parts.map((part) => part.cloneNode(true));
  if (parts[0].matches(".rb-stats > div")) return el("dl", { class: "rb-stats" }, copies);
  if (!parts[0].matches("tr")) return el("p", {}, sentences(parts[0], judged));
  const head = parts[0].closest("table")?.tHead?.cloneNode(true);
  const [frame, table] = [".rb-scroll", "table"].map(
    (selector) => /** @type {Element} */ (parts[0].closest(selector)?.cloneNode()),
  );
  return fill(frame, fill(table, head, el("tbody", {}, copies)));
}

/**
 * The best sentence of a paragraph, and as many around it as fit, with their links and dice.
 * @param {Element} paragraph
 * @param {Judge} judged
 */
function sentences(paragraph, judged) {
  const text = paragraph.textContent ?? "";
  let end = 0;
  const spans = text.split(SENTENCE_END).map((words) => ({ words, start: end, end: (end += words.length) }));
  const chosen = best(spans, ({ words }) => (judged.addsToName(words) ? judged.score(words) : 0)) ?? spans[0];
  const last = spans.findLast(({ end }) => end <= Math.max(chosen.end, chosen.start + LONGEST)) ?? chosen;
  const first = spans.find(({ start }) => start >= Math.min(chosen.start, last.end - LONGEST)) ?? chosen;
  const range = paragraph.ownerDocument.createRange();
  let at = 0;
  for (const node of textNodes(paragraph)) {
    if (at <= first.start) range.setStart(node, Math.min(node.length, first.start - at));
    if (at < last.end) range.setEnd(node, Math.min(node.length, last.end - at));
    at += node.length;
  }
  return [first.start > 0 && "… ", range.cloneContents(), last.end < text.length && " …"];
}

/** @param {Element} element */
function textNodes(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
  return nodes;
}

/**
 * Marks the words that matched.
 * @template {Element} Marked
 * @param {Marked} element
 * @param {Judge} judged
 */
export function marked(element, judged) {
  for (const node of textNodes(element)) {
    const pieces = node.data.split(/([\p{L}\p{N}\p{M}'’]+)/u);
    node.replaceWith(
      ...pieces.map((piece, n) => (n % 2 && judged.matches(piece) ? el("mark", {}, piece) : piece)),
    );
  }
  element.normalize();
  return element;
}
