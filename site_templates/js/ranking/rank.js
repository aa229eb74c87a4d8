// The order of a search's hits: exact names, then what answers best, then other names that match.
import { byName, FAR, ruleSetsIn } from "./names.js";
import { readQuery } from "./query.js";
import { scoresOf } from "./scores.js";
import { fold, wordsOf } from "./spelling.js";

/** @import {Hit, Named, Shelf} from "./types.js" */

const MOST_HITS = 20;
// No score comes near this, so a name typed in full is always first.
const EXACT = 1000;
// What scores less than this part of the best is noise.
const FAINTEST = 0.08;
const OTHER_RULE_SET = 0.4;

/**
 * @param {Named} named
 * @param {string} [ruleSet]
 */
const isIn = ({ ruleSets }, ruleSet) => !ruleSet || !ruleSets.length || ruleSets.includes(ruleSet);

/**
 * One hit for each page, the best first.
 * @param {string} text
 * @param {Shelf[]} shelves the first wins ties
 */
export function rank(text, shelves) {
  /** @type {Map<string, Hit>} */
  const pages = new Map();
  for (const hit of shelves.flatMap((shelf) => hitsOn(text, shelf)).sort((a, b) => b.score - a.score)) {
    const page = `${hit.named.game}/${hit.named.top}`;
    if (!pages.has(page)) pages.set(page, hit);
    if (pages.size === MOST_HITS) break;
  }
  return [...pages.values()].map(({ named }) => named);
}

/**
 * @param {string} text
 * @param {Shelf} shelf
 * @returns {Hit[]}
 */
function hitsOn(text, { names, vocabulary, ruleSet }) {
  const scores = vocabulary
    ? scoresOf(readQuery(text, vocabulary), vocabulary, names)
    : new Float64Array(names.length);
  for (const { id, isHidden } of names) if (isHidden) scores[id] = 0;
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  const found = new Map(
    names.filter(({ id }) => scores[id] > best * FAINTEST).map((one) => [one, scores[one.id]]),
  );
  const isBegun = !vocabulary?.isWhole(wordsOf(text).at(-1) ?? "");
  byName(text, names, !best).forEach(({ named, far }, place) => {
    const byPlace = 1 / (2 + far + place / 1000);
    if (far < FAR.started) found.set(named, EXACT * (1 + byPlace));
    // What stops in the middle of a word is most likely the start of a name.
    else if (isBegun && far < FAR.wordsStarted) found.set(named, best + byPlace);
    else if (!found.has(named)) found.set(named, byPlace / EXACT);
  });
  // A rule set that the query names counts for more than the one remembered.
  const wanted = ruleSetsIn(names).find((name) => ` ${fold(text)} `.includes(` ${fold(name)} `)) ?? ruleSet;
  return [...found].map(([named, score]) => ({
    named,
    score: isIn(named, wanted) ? score : score * OTHER_RULE_SET,
  }));
}
