// How well each of a game's documents answers a query.
import { each } from "./vocabulary.js";

/** @import {Meaning} from "./query.js" */
/** @import {Named} from "./types.js" */
/** @import {Vocabulary} from "./vocabulary.js" */

/** What each of these counts for, beside a word's best meaning in the document's own text. */
const SCORING = {
  otherMeanings: 0.45,
  restOfChapter: 0.5,
  wholeName: 0.6,
  wholeQuestion: 0.55,
};

/**
 * By each document's number.
 * @param {{meanings: Meaning[][], isQuestion: boolean}} query
 * @param {Vocabulary} vocabulary
 * @param {Named[]} names
 */
export function scoresOf({ meanings, isQuestion }, vocabulary, names) {
  const { sums, found } = inTexts(meanings, vocabulary, names);
  const whole = meanings.reduce((sum, word) => sum + mostOf(word, vocabulary), 0);
  const { bonuses, named } = inTitles(meanings, vocabulary, whole);
  return sums.map((sum, number) => {
    if (!sum) return 0;
    // Rules come before gear, the more so for a question, unless it is mostly the gear's name.
    const doubt = (1 - vocabulary.index.weights[number] / 100) * (isQuestion ? 1 : 0.5);
    return (sum + bonuses[number]) * (1 - doubt * (1 - named[number])) * Math.sqrt(found[number] / whole);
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
  const zeros = () => new Float64Array(names.length);
  const [sums, found] = [zeros(), zeros()];
  for (const word of meanings) {
    const [best, all, held, onPage] = [zeros(), zeros(), zeros(), zeros()];
    /** @type {number[]} */
    const pages = [];
    for (const { term, worth } of word.filter(({ worth }) => worth)) {
      each(terms[term].texts, (number, strength) => {
        const { top } = names[number];
        if (!onPage[top]) pages.push(top);
        best[number] = Math.max(best[number], worth * strength);
        all[number] += worth * strength;
        held[number] = Math.max(held[number], worth);
        onPage[top] = Math.max(onPage[top], best[number]);
      });
    }
    for (const { id, top } of pages.flatMap((top) => partsOf(top, names))) {
      const others = SCORING.otherMeanings * Math.min(all[id] - best[id], 2 * best[id]);
      const elsewhere = SCORING.restOfChapter * (onPage[top] - best[id]);
      sums[id] += best[id] + others + elsewhere;
      found[id] += held[id] || elsewhere;
    }
  }
  return { sums, found };
}

/**
 * A page's own document, and its sections.
 * @param {number} top
 * @param {Named[]} names
 */
function partsOf(top, names) {
  let end = top + 1;
  while (names[end]?.top === top) end++;
  return names.slice(top, end);
}

/**
 * For each document, what its best name or question adds, and how nearly the query is just that.
 * @param {Meaning[][]} meanings
 * @param {Vocabulary} vocabulary
 * @param {number} whole what all of the query is worth
 */
function inTitles(meanings, vocabulary, whole) {
  const { titles, weights } = vocabulary.index;
  const [bonuses, named] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  for (const [title, { worth, shares }] of titlesMatched(meanings, vocabulary)) {
    const [number, isQuestion] = [titles[title] >> 1, titles[title] & 1];
    let covered = 0;
    for (const share of shares.values()) covered = Math.min(1, covered + share);
    const weight = isQuestion ? SCORING.wholeQuestion : SCORING.wholeName;
    bonuses[number] = Math.max(bonuses[number], weight * covered ** 2 * worth);
    named[number] = Math.max(named[number], covered ** 2 * Math.min(1, worth / whole));
  }
  return { bonuses, named };
}

/**
 * For each title, what the query's words in it are worth, and each term's share of it.
 * @param {Meaning[][]} meanings
 * @param {Vocabulary} vocabulary
 */
function titlesMatched(meanings, { terms }) {
  /** @type {Map<number, {worth: number, shares: Map<number, number>}>} */
  const matched = new Map();
  for (const word of meanings) {
    const taken = new Set();
    for (const { term, worth, belief } of word.toSorted((a, b) => b.worth - a.worth)) {
      const isPhrase = terms[term].stem.includes(" ");
      each(terms[term].titles, (title, share) => {
        if (taken.has(title)) return;
        taken.add(title);
        const match = matched.get(title) ?? { worth: 0, shares: new Map() };
        // Two words that mean one term count once, but each of a phrase's brings only its part.
        if (isPhrase || !match.shares.has(term)) match.worth += worth;
        match.shares.set(term, share * Math.sqrt(belief));
        matched.set(title, match);
      });
    }
  }
  return matched;
}
