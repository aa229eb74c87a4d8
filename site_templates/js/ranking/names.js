// Finding entries by name alone: exact first, then by their start, then with a typo.
import { fold, mayBeMistyped, typos, typosAllowed } from "./spelling.js";

/** @import {Named, NameRow} from "./types.js" */

/** How far a name is from a query. An alias is half a step further. */
export const FAR = { exact: 0, respaced: 1, started: 2, wordsStarted: 3, inside: 4, mistyped: 5 };

/**
 * @param {string} game
 * @param {NameRow[]} rows
 * @returns {Named[]}
 */
export function readNames(game, rows) {
  let top = 0;
  return rows.map(([name, address, where, rank, aliases, ruleSets], id) => {
    if (!address.includes("#")) top = id;
    const keys = [name, ...aliases].map(fold);
    return {
      game,
      id,
      top,
      name,
      url: `${game}/${address}`,
      where,
      rank,
      ruleSets,
      keys,
      letters: keys.join().replaceAll(" ", ""),
    };
  });
}

/** @type {WeakMap<object, string[]>} */
const ruleSetsKnown = new WeakMap();

/** @param {Named[]} names */
export function ruleSetsIn(names) {
  const known = ruleSetsKnown.get(names) ?? [...new Set(names.flatMap(({ ruleSets }) => ruleSets))].sort();
  ruleSetsKnown.set(names, known);
  return known;
}

/**
 * @param {string} query
 * @returns {(key: string) => number} `Infinity` is no match
 */
function distanceFrom(query) {
  const joined = query.replaceAll(" ", "");
  const starts = query.split(" ").map((typed) => ` ${typed}`);
  const mayBeInside = query.length > 2 || /[^ -~]/.test(query);
  return (key) => {
    if (key === query) return FAR.exact;
    if (key[0] === query[0] && key.replaceAll(" ", "") === joined) return FAR.respaced;
    if (key.startsWith(query) || key.startsWith(joined)) return FAR.started;
    if (starts.every((start) => ` ${key}`.includes(start))) return FAR.wordsStarted;
    return mayBeInside && key.includes(query) ? FAR.inside : Infinity;
  };
}

/**
 * @param {string} query
 * @param {string} key
 */
function distanceWithTypos(query, key) {
  let total = FAR.mistyped;
  for (const typed of query.split(" ")) {
    const words = key.split(" ").filter((word) => mayBeMistyped(typed, word));
    const least = Math.min(...words.map((word) => typos(typed, word).start));
    if (least > typosAllowed(typed)) return Infinity;
    total += least;
  }
  // People seldom mistype the first letter.
  return total + (key[0] === query[0] ? 0 : 0.1) + Math.abs(key.length - query.length) / 1000;
}

/**
 * The nearest first.
 * @param {string} text
 * @param {Named[]} names
 * @param {boolean} [forgiving] whether to allow typos, when few names match without
 */
export function byName(text, names, forgiving = true) {
  const query = fold(text.slice(0, 80));
  if (!query) return [];
  /**
   * @param {Named[]} among
   * @param {(key: string) => number} measure
   */
  const matches = (among, measure) =>
    among
      .filter(({ isHidden }) => !isHidden)
      .map((named) => ({ named, far: Math.min(...named.keys.map((key, n) => measure(key) + (n && 0.5))) }))
      .filter(({ far }) => far < Infinity);
  const distance = distanceFrom(query);
  const [longest] = query.split(" ").sort((a, b) => b.length - a.length);
  let found = matches(
    names.filter(({ letters }) => letters.includes(longest)),
    distance,
  );
  if (forgiving && found.length < 3) {
    const near = names.filter(({ letters }) => mayBeMistyped(longest, letters));
    found = matches(near, (key) => Math.min(distance(key), distanceWithTypos(query, key)));
  }
  const typed = text.trim().toLowerCase();
  /** @param {Named} named */
  const differs = ({ name }) => (name.length === typed.length && name.toLowerCase() === typed ? 0 : 1);
  return found.sort(
    (a, b) =>
      a.far - b.far ||
      differs(a.named) - differs(b.named) ||
      a.named.rank - b.named.rank ||
      a.named.name.length - b.named.name.length,
  );
}
