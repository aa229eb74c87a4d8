// An entry, or one section of it, lifted from its own page.
import { all, el, one } from "../dom.js";
import { fetchPage } from "../navigation.js";
import { isSpoiler, sitePath, t } from "../site.js";

/**
 * What follows a heading, up to the next of its rank.
 * @param {Element} heading
 */
export function sectionUnder(heading) {
  const section = [];
  for (let next = heading.nextElementSibling; next; next = next.nextElementSibling) {
    if (/^H[1-6]$/.test(next.tagName) && next.tagName <= heading.tagName) break;
    section.push(next);
  }
  return section;
}

/**
 * @param {string} url
 * @returns {Promise<{title: string, content: HTMLElement}>}
 */
export async function excerpt(url) {
  const guard = document.documentElement.dataset.players ? await import("../spoilers.js") : null;
  if (guard && isSpoiler(sitePath(url))) return { title: t("For the GM alone"), content: guard.veilNote() };
  const page = await fetchPage(url);
  const entry = page.querySelector(".rb-entry");
  if (!entry) throw new Error("no entry");
  const heading = page.getElementById(decodeURIComponent(new URL(url).hash.slice(1)));
  const isSection = heading?.closest(".rb-body");
  const title = (heading && isSection ? heading : one("h1", page)).textContent ?? "";
  const parts = heading && isSection ? sectionUnder(heading) : [...entry.children];
  for (const element of all("[href], [src]", entry)) {
    const name = element.hasAttribute("href") ? "href" : "src";
    element.setAttribute(name, new URL(element.getAttribute(name) ?? "", url).href);
  }
  const content = el("div", { "data-game": entry.getAttribute("data-game"), "data-url": url }, parts);
  guard?.withoutSpoilers(content);
  for (const element of all(".rb-title, .rb-contents, .rb-anchor, .rb-filters", content)) element.remove();
  for (const element of all("[id]", content)) element.removeAttribute("id");
  for (const sorter of all("thead button", content)) sorter.replaceWith(...sorter.childNodes);
  // Wherever it is shown, its headings come next under the page's own.
  const headings = all("h2, h3, h4, h5, h6", content);
  const depthOf = (/** @type {Element} */ { tagName }) => ["H2", "H3", "H4", "H5", "H6"].indexOf(tagName);
  const highest = Math.min(...headings.map(depthOf));
  for (const each of headings) each.ariaLevel = `${depthOf(each) - highest + 2}`;
  content.querySelector(".rb-list")?.removeAttribute("class");
  return { title, content };
}
