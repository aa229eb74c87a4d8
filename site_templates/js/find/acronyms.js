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

/** @type {WeakMap<object, Record<string, string> | null>} what each fetch of a game's acronyms gave */
const fetched = new WeakMap();
/** @type {WeakMap<Node, Element>} */
const copies = new WeakMap();

/** @param {Element} label */
function addressesFor(label) {
  const game = label.closest("[data-game]")?.getAttribute("data-game") ?? currentGame();
  const asked = config.games[game]?.acronyms && siteJson(`${game}/acronyms.json`);
  if (asked && !fetched.has(asked)) {
    fetched.set(asked, null);
    asked.then(
      (addresses) => fetched.set(asked, addresses) && follow(watcher.takeRecords(), document.body),
      () => {},
    );
  }
  return asked && fetched.get(asked);
}

/** @param {Element} label */
function linkAcronyms(label) {
  const addresses = addressesFor(label);
  const walker = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
  while (addresses && walker.nextNode()) {
    const text = /** @type {Text} */ (walker.currentNode);
    const words = text.data.split(WORD);
    const terms = words.map((word) =>
      [word, word.replace(/s$/, "")].find((one) => Object.hasOwn(addresses, one)),
    );
    if (!terms.some(Boolean) || text.parentElement?.closest(HAS_ITS_OWN_TAP)) continue;
    const parts = terms.map((term, at) =>
      term ? el("a", { class: "rb-link rb-term", href: siteUrl(addresses[term]) }, words[at]) : words[at],
    );
    // One element, so that a label laid out as a column keeps its words together.
    const copy = el("bdi", {}, parts);
    copies.set(text, copy);
    // The emptied text stays, since its view will write the next words there.
    text.after(copy);
    text.data = "";
  }
}

/**
 * @param {MutationRecord[]} changes
 * @param {Node[]} nodes any others to look in
 */
function follow(changes, ...nodes) {
  for (const { target, addedNodes } of changes) {
    copies.get(target)?.remove();
    nodes.push(...(target instanceof Text ? [target] : addedNodes));
  }
  const labels = nodes.flatMap((node) => {
    const label = (node instanceof Element ? node : node.parentElement)?.closest(LABELS);
    return label ?? (node instanceof Element ? all(LABELS, node) : []);
  });
  new Set(labels).forEach(linkAcronyms);
  watcher.takeRecords(); // its own changes
}

const watcher = new MutationObserver((changes) => follow(changes));
watcher.observe(document.body, { childList: true, characterData: true, subtree: true });
follow([], document.body);
