// Searching every word of a game, from its prebuilt index.
import { el } from "../dom.js";
import { siteJson } from "../site.js";
import MiniSearch from "../vendor/minisearch.js";
import { fold, namesOf } from "./names.js";

/** @type {import("minisearch").Options} */
const OPTIONS = {
  fields: ["name", "text"],
  tokenize: (text) => fold(text).split(" "),
  searchOptions: {
    combineWith: "AND",
    boost: { name: 3 },
    prefix: (term) => term.length > 2,
    fuzzy: (term) => term.length > 5 && 1,
  },
};
/** @type {Map<string, Promise<MiniSearch>>} */
const indexes = new Map();

/**
 * @param {string} query
 * @param {string} game
 */
export async function byText(query, game) {
  const saved = await siteJson(`${game}/search.json`).catch(() => null);
  if (!saved) return [];
  const index = indexes.get(game) ?? MiniSearch.loadJSAsync(saved.index, OPTIONS);
  indexes.set(game, index);
  const names = await namesOf(game);
  return (await index)
    .search(query.slice(0, 200))
    .filter(({ id }) => names[id])
    .slice(0, 40)
    .map(({ id, score, terms }) => ({
      named: names[id],
      score,
      snippet: () => snippet(saved.texts[id], terms),
    }));
}

/**
 * @param {string} text
 * @param {string[]} terms
 */
function snippet(text, terms) {
  const words = text.split(" ");
  /** @param {string} word */
  const matches = (word) =>
    fold(word)
      .split(" ")
      .some((part) => terms.includes(part));
  const start = Math.max(0, words.findIndex(matches) - 5);
  const shown = words
    .slice(start, start + 20)
    .flatMap((word) => [matches(word) ? el("mark", {}, word) : word, " "]);
  return el("span", {}, start > 0 && "… ", shown, start + 20 < words.length && "…");
}
