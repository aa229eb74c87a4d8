// How well each of a game's documents answers a query.
import { each } from "./vocabulary.js";

/** @import {Meaning} from "./query.js" */
/** @import {Named} from "./types.js" */
/** @import {Vocabulary} from "./vocabulary.js" */

export const SCORING = {
  otherMeanings: 0.2,
  restOfPage: 0.3,
  everyWord: 0.5,
  name: 0.7,
  namePower: 2,
  question: 0.7,
  questionPower: 1,
  unasked: 0.5,
  lift: 1,
};

/**
 * By each document's number.
 * @param {{meanings: Meaning[][], isQuestion: boolean}} query
 * @param {Vocabulary} vocabulary
 * @param {Named[]} names
 */
export function scoresOf({ meanings, isQuestion }, vocabulary, names) {
  const { sums, found } = inTexts(meanings, vocabulary, names);
  const { bonuses, named } = inTitles(meanings, vocabulary);
  const whole = meanings.reduce((sum, word) => sum + mostOf(word, vocabulary), 0);
  return sums.map((sum, number) => {
    if (!sum) return 0;
    // Rules come before gear, the more so for a question, unless it names the gear.
    const doubt = (1 - vocabulary.index.weights[number] / 100) * (isQuestion ? 1 : SCORING.unasked);
    const weight = 1 - doubt * (1 - SCORING.lift * named[number]);
    return (sum + bonuses[number]) * weight * (found[number] / whole) ** SCORING.everyWord;
  });
}

/**
 * The most that a word can add.
 * @param {Meaning[]} word
 * @param {Vocabulary} vocabulary
 */
const mostOf = (word, { terms }) =>
  word.reduce((most, { term, worth }) => Math.max(most, terms[term].texts.length && worth), 0);

/**
 * For each document, what its words add up to, and how much of the query it has at all.
 * @param {Meaning[][]} meanings
 * @param {Vocabulary} vocabulary
 * @param {Named[]} names
 */
function inTexts(meanings, { terms }, names) {
  const [sums, found, best, all, held, onPage] = Array.from(
    { length: 6 },
    () => new Float64Array(names.length),
  );
  for (const word of meanings) {
    for (const scratch of [best, all, held, onPage]) scratch.fill(0);
    for (const { term, worth } of word) {
      each(terms[term].texts, (number, strength) => {
        const { top } = names[number];
        best[number] = Math.max(best[number], worth * strength);
        all[number] += worth * strength;
        held[number] = Math.max(held[number], worth);
        onPage[top] = Math.max(onPage[top], best[number]);
      });
    }
    for (let number = 0; number < names.length; number++) {
      const others = Math.min(all[number] - best[number], 2 * best[number]);
      const elsewhere = onPage[names[number].top] - best[number];
      sums[number] += best[number] + SCORING.otherMeanings * others + SCORING.restOfPage * elsewhere;
      found[number] += held[number] || SCORING.restOfPage * elsewhere;
    }
  }
  return { sums, found };
}

/**
 * For each document, what its best name or question adds, and how fully the query names it.
 * @param {Meaning[][]} meanings
 * @param {Vocabulary} vocabulary
 */
function inTitles(meanings, { terms, index }) {
  /** @type {Map<number, {worth: number, terms: Map<number, number>}>} */
  const matched = new Map();
  for (const word of meanings) {
    /** @type {Map<number, Meaning & {share: number}>} */
    const best = new Map();
    for (const meaning of word) {
      each(terms[meaning.term].titles, (title, share) => {
        if (meaning.worth > (best.get(title)?.worth ?? 0)) best.set(title, { ...meaning, share });
      });
    }
    for (const [title, { term, worth, belief, share }] of best) {
      const match = matched.get(title) ?? { worth: 0, terms: new Map() };
      if (!match.terms.has(term) || terms[term].stem.includes(" ")) match.worth += worth;
      match.terms.set(term, share * Math.sqrt(belief));
      matched.set(title, match);
    }
  }
  const [bonuses, named] = [0, 0].map(() => new Float64Array(index.weights.length));
  for (const [title, match] of matched) {
    const [number, isQuestion] = [index.titles[title] >> 1, index.titles[title] & 1];
    let covered = 0;
    for (const share of match.terms.values()) covered = Math.min(1, covered + share);
    const fit = isQuestion
      ? SCORING.question * covered ** SCORING.questionPower
      : SCORING.name * covered ** SCORING.namePower;
    bonuses[number] = Math.max(bonuses[number], fit * match.worth);
    named[number] = Math.max(named[number], covered ** 2);
  }
  return { bonuses, named };
}
