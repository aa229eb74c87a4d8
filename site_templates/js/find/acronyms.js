// Links the acronyms in labels, wherever one is drawn. The build has linked those in prose.
import { all, el } from "../dom.js";
import { config, currentGame, siteJson, siteUrl } from "../site.js";

const LABELS = [
  "dt, thead th:not([data-column]), .rb-pairs span",
  ".rb-inputs label:not(.rb-check), .rb-group, .rb-label, .rb-headline, .rb-steps li",
].join();
// A slash joins single capitals, as in K/S.
const WORD = /(\p{Lu}\/\p{Lu}s?\b|\p{L}+)/u;
const HAS_ITS_OWN_TAP = "a, button, select, summary, textarea";

/** @param {Element} label */
async function linkAcronyms(label) {
  const game = label.closest("[data-game]")?.getAttribute("data-game") ?? currentGame();
  if (!config.games[game]?.acronyms) return;
  /** @type {Record<string, string>} */
  const addresses = await siteJson(`${game}/acronyms.json`).catch(() => ({}));
  const walker = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts.filter((text) => !text.parentElement?.closest(HAS_ITS_OWN_TAP))) {
    const parts = text.data.split(WORD).map((word) => {
      const term = [word, word.replace(/s$/, "")].find((term) => Object.hasOwn(addresses, term));
      return term ? el("a", { class: "rb-link rb-term", href: siteUrl(addresses[term]) }, word) : word;
    });
    // One element, so that a label laid out as a column keeps its words together.
    if (parts.some((part) => typeof part !== "string")) text.replaceWith(el("bdi", {}, parts));
  }
}

/** @param {Element} scope */
const linkWithin = (scope) => (scope.matches(LABELS) ? [scope] : all(LABELS, scope)).forEach(linkAcronyms);

new MutationObserver((changes) => {
  for (const added of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
    if (added instanceof Element) linkWithin(added);
  }
}).observe(document.body, { childList: true, subtree: true });
linkWithin(document.body);
