// A game's terms, and which of them a typed word may be. Python stemmed every word that is here.
import { mayBeMistyped, typos, typosAllowed } from "./spelling.js";

/** @import {Postings, SavedIndex, Senses} from "./types.js" */

/** How far each sort of guess at a word is believed. */
const BELIEF = {
  unfinished: 0.9,
  startOfAnother: 0.35,
  mistyped: 0.75,
  mistypedAndUnfinished: 0.55,
  // These multiply one of those.
  eachFurtherTypo: 0.7,
  wrongFirstLetter: 0.7,
  inNoName: 0.8,
  besideItsOwnStem: 0.7,
};
const MOST_GUESSES = 12;
const LONGEST_PHRASE = 4;
const SHORTEST_STEM = 3;

/**
 * @param {Postings} postings
 * @param {(number: number, strength: number) => void} visit gets a strength up to 1
 */
export function each(postings, visit) {
  for (let at = 0, number = 0; at < postings.length; at += 2)
    visit((number += postings[at]), postings[at + 1] / 100);
}

export class Vocabulary {
  /** @type {Map<string, number>} */
  #stems = new Map();
  /** @type {Map<string, number>} */
  #words = new Map();
  /** @type {string[]} */
  #spellings;
  /** @type {Map<string, Senses>} */
  #guessed = new Map();
  /** @type {Map<number, {term: number, parts: number[]}[]>} by the term of their first word */
  phrases = new Map();

  /** @param {SavedIndex} index */
  constructor(index) {
    this.index = index;
    this.terms = index.terms.map(([stem, words, rarity, texts, titles, related], term) => {
      this.#stems.set(stem, term);
      if (words) for (const word of words.split(" ")) this.#words.set(word, term);
      return { stem, rarity: rarity / 100, texts, titles, related };
    });
    this.#spellings = [...this.#words.keys()];
    this.terms.forEach(({ stem }, term) => {
      const parts = stem.includes(" ") && stem.split(" ").map((part) => this.#stems.get(part) ?? 0);
      if (parts) this.phrases.set(parts[0], [...(this.phrases.get(parts[0]) ?? []), { term, parts }]);
    });
  }

  /**
   * Whether to take it as a word and not the start of one. Two letters are seldom a word, unless
   * the thesaurus has them, as it has "AC".
   * @param {string} word
   */
  isWhole(word) {
    const term = this.#words.get(word);
    return term !== undefined && (word.length > 2 || this.terms[term].related.length > 0);
  }

  /**
   * The term of a word as it is spelt, which may be a form that the game never uses.
   * @param {string} word
   */
  termOf(word) {
    let term = this.#words.get(word) ?? this.#stems.get(word);
    for (const [cut, put] of term === undefined ? this.index.endings : []) {
      const kept = word.length - cut.length;
      if (kept >= SHORTEST_STEM && word.endsWith(cut)) term ??= this.#stems.get(word.slice(0, kept) + put);
    }
    return term;
  }

  /**
   * The terms of a page's words, with the phrases among them.
   * @param {string[]} words
   */
  termsIn(words) {
    const terms = words.map((word) => this.#words.get(word));
    const stems = terms.map((term) => this.terms[term ?? -1]?.stem);
    for (let at = 0; at < stems.length; at++) {
      for (let end = at + 2; end <= Math.min(stems.length, at + LONGEST_PHRASE); end++)
        terms.push(this.#stems.get(stems.slice(at, end).join(" ")));
    }
    return new Set(terms);
  }

  /**
   * The two terms of names that a word such as "longsword" is made of, if it is.
   * @param {string} word
   */
  halvesOf(word) {
    for (let at = SHORTEST_STEM; at <= word.length - SHORTEST_STEM; at++) {
      const first = this.#words.get(word.slice(0, at));
      const halves = first === undefined ? [] : [first, this.termOf(word.slice(at)) ?? -1];
      if (halves.length && halves.every((half) => this.terms[half]?.titles.length)) return halves;
    }
    return [];
  }

  /**
   * @param {string} word
   * @param {boolean} isLast the last word may be a whole one, and yet not finished
   * @returns {Senses}
   */
  sensesOf(word, isLast) {
    const own = this.termOf(word);
    const isSettled = isLast ? this.isWhole(word) && word.length < 3 : this.#words.has(word);
    /** @type {Senses} */
    const senses = new Map(isSettled ? [] : this.#guesses(word));
    if (own === undefined) return senses;
    if (!this.#words.has(word))
      senses.forEach((belief, term) => senses.set(term, belief * BELIEF.besideItsOwnStem));
    return senses.set(own, 1);
  }

  /**
   * The likeliest of the other words that may have been meant.
   * @param {string} typed
   */
  #guesses(typed) {
    const known = this.#guessed.get(typed);
    if (known) return known;
    const isWord = this.#words.has(typed);
    const alike = this.#spellings.filter((word) => word[0] === typed[0]);
    let found = this.#believed(alike, (word) => {
      if (!word.startsWith(typed)) return isWord ? 0 : ifMistyped(typed, word);
      return (isWord ? BELIEF.startOfAnother : BELIEF.unfinished) * nearness(typed, word);
    });
    if (!found.length) {
      const asLong = this.#spellings.filter(({ length }) => Math.abs(length - typed.length) < 2);
      found = this.#believed(asLong, (word) => ifMistyped(typed, word) * BELIEF.wrongFirstLetter);
    }
    /** @type {Senses} */
    const guesses = new Map();
    for (const { term, belief } of found) {
      // A guess is worth less again when there is a better one.
      if (guesses.size < MOST_GUESSES && !guesses.has(term)) guesses.set(term, belief ** 2 / found[0].belief);
    }
    this.#guessed.set(typed, guesses);
    return guesses;
  }

  /**
   * @param {string[]} words
   * @param {(word: string) => number} believe
   */
  #believed(words, believe) {
    const found = [];
    for (const word of words) {
      const belief = believe(word);
      const term = belief ? this.#words.get(word) : undefined;
      if (term !== undefined)
        found.push({ term, belief: belief * (this.terms[term].titles.length ? 1 : BELIEF.inNoName) });
    }
    return found.sort((a, b) => b.belief - a.belief);
  }
}

/**
 * @param {string} typed
 * @param {string} word
 */
const nearness = (typed, word) => Math.min(1, typed.length / word.length) ** 0.25;

/**
 * A doubled letter is the commonest thing to get wrong.
 * @param {string} word
 */
const undoubled = (word) => word.replace(/(.)\1/g, "$1");

/**
 * @param {string} typed
 * @param {string} word
 */
function ifMistyped(typed, word) {
  const allowed = typosAllowed(typed);
  if (!allowed || !mayBeMistyped(typed, word)) return 0;
  if (undoubled(word).startsWith(undoubled(typed))) return BELIEF.unfinished * nearness(typed, word) ** 2;
  const { whole, start } = typos(typed, word);
  /** @param {number} edits */
  const within = (edits) => (edits > allowed ? 0 : BELIEF.eachFurtherTypo ** (edits - 1));
  const unfinished = typed.length > 4 ? within(start) * nearness(typed, word) : 0;
  return Math.max(BELIEF.mistyped * within(whole), BELIEF.mistypedAndUnfinished * unfinished);
}
