// A game's terms, and which of them a typed word may be. Python stemmed every word that is here.
import { mayBeMistyped, typos, typosAllowed } from "./spelling.js";

/** @import {Postings, SavedIndex, Senses} from "./types.js" */

/** How far each guess at a word is believed. */
export const BELIEF = { finished: 0.9, longer: 0.35, mistyped: 0.75, mistypedStart: 0.55, firstLetter: 0.7 };
const MOST_GUESSES = 12;
const LONGEST_PHRASE = 4;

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
  /** @type {Map<string, Senses>} */
  #guessed = new Map();

  /** @param {SavedIndex} index */
  constructor(index) {
    this.index = index;
    this.terms = index.terms.map(([stem, words, rarity, texts, titles, related], number) => {
      this.#stems.set(stem, number);
      if (words) for (const word of words.split(" ")) this.#words.set(word, number);
      return { stem, rarity: rarity / 100, texts, titles, related };
    });
    this.phrases = this.terms.flatMap(({ stem }, term) =>
      stem.includes(" ") ? [{ term, parts: stem.split(" ").map((part) => this.#stems.get(part) ?? -1) }] : [],
    );
  }

  /** @param {string} word */
  has(word) {
    return this.#words.has(word);
  }

  /**
   * The term of a word as it is spelt, which may be a form that the game never uses.
   * @param {string} word
   */
  termOf(word) {
    let term = this.#words.get(word);
    for (const [cut, put] of term === undefined ? [["", ""], ...this.index.endings] : []) {
      const kept = word.length - cut.length;
      if (kept > 2 && word.endsWith(cut)) term ??= this.#stems.get(word.slice(0, kept) + put);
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
   * @param {string} word
   * @param {boolean} isLast the last word may not be finished yet
   * @returns {Senses}
   */
  sensesOf(word, isLast) {
    const key = `${word} ${isLast}`;
    const senses = this.#guessed.get(key) ?? this.#guess(word, isLast);
    this.#guessed.set(key, senses);
    return senses;
  }

  /**
   * The two terms of names that a word such as "longsword" is made of, if it is.
   * @param {string} word
   */
  halvesOf(word) {
    for (let at = 3; at <= word.length - 3; at++) {
      const halves = [this.#words.get(word.slice(0, at)) ?? -1, this.termOf(word.slice(at)) ?? -1];
      if (halves.every((half) => this.terms[half]?.titles.length)) return halves;
    }
    return [];
  }

  /**
   * @param {string} typed
   * @param {boolean} isLast
   */
  #guess(typed, isLast) {
    const own = this.termOf(typed);
    const isWord = this.#words.has(typed);
    /** @type {Senses} */
    const guesses = new Map();
    for (const [word, term] of isWord && !isLast ? [] : this.#words) {
      let belief = 0;
      if (word.startsWith(typed)) belief = (isWord ? BELIEF.longer : BELIEF.finished) * nearness(typed, word);
      else if (!isWord && typosAllowed(typed) && mayBeMistyped(typed, word)) belief = ifMistyped(typed, word);
      if (belief > (guesses.get(term) ?? 0)) guesses.set(term, belief);
    }
    // Of guesses that are equally near, a word of some name is the likelier.
    const likeliest = [...guesses]
      .map(([term, belief]) => [term, belief * (this.terms[term].titles.length ? 1 : 0.8)])
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_GUESSES);
    const doubt = own === undefined || isWord ? 1 : 0.7;
    /** @type {Senses} */
    const senses = new Map(
      likeliest.map(([term, belief]) => [term, belief * doubt * (belief / likeliest[0][1])]),
    );
    return own === undefined ? senses : senses.set(own, 1);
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
  if (word[0] !== typed[0] && Math.abs(word.length - typed.length) > 1) return 0;
  if (undoubled(word).startsWith(undoubled(typed))) return BELIEF.finished * nearness(typed, word) ** 2;
  const { whole, start } = typos(typed, word);
  /** @param {number} edits */
  const within = (edits) => (edits > typosAllowed(typed) ? 0 : 0.7 ** (edits - 1));
  const cutOff = word[0] === typed[0] && typed.length > 4 ? within(start) * nearness(typed, word) : 0;
  const belief = Math.max(BELIEF.mistyped * within(whole), BELIEF.mistypedStart * cutOff);
  return word[0] === typed[0] ? belief : belief * BELIEF.firstLetter;
}
