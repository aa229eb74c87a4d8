// Reading a query: what each of its words may mean in a game.
import { wordsOf } from "./spelling.js";
import { each } from "./vocabulary.js";

/** @import {Senses} from "./types.js" */
/** @import {Vocabulary} from "./vocabulary.js" */

/**
 * A term that a word may stand for. `worth` is what finding it adds to a score. A phrase's
 * words each have their part of it, in `belief` too.
 * @typedef {{term: number, belief: number, worth: number}} Meaning
 */

/** What each of these counts for, beside a word as it was typed. */
const READING = { halves: 0.7, joined: 0.9, furtherWordOfPhrase: 0.8, aloneInPhrase: 0.6, rarerSynonym: 0.5 };
const MOST_WORDS = 24;
const WIDEST_GAP = 2;
// A guess believed less than this makes no phrase and has no synonyms.
const SURE = 0.5;
// The rarity of words such as "out" and "up".
const WEAK = 0.25;

/**
 * For each word that says something, its meanings.
 * @param {string} text
 * @param {Vocabulary} vocabulary
 */
export function readQuery(text, vocabulary) {
  const { terms } = vocabulary;
  const words = wordsOf(text.slice(0, 300)).slice(0, MOST_WORDS);
  const senses = words.map((word, at) => vocabulary.sensesOf(word, at === words.length - 1));
  const asks = words.map((word) => terms[vocabulary.termOf(word) ?? -1]?.rarity === 0);
  const spans = [...phrasesIn(senses, asks, vocabulary), ...joinedWords(words, asks, vocabulary)];
  /** @type {Meaning[][]} */
  const meanings = words.map(() => []);
  for (const [at, own] of senses.entries()) {
    // "Saving throw" is not much about throwing.
    const trust = spans.some(({ places }) => places.includes(at)) ? READING.aloneInPhrase : 1;
    for (const [term, belief] of asks[at] && words.length > 1 ? [] : own)
      meanings[at].push(...withRelated(term, belief, trust, vocabulary));
  }
  for (const { term, belief, places } of spans) {
    const telling = places.filter((at) => !asks[at]);
    const shared = telling.length ? telling : places.slice(0, 1);
    const size = 1 + READING.furtherWordOfPhrase * (shared.length - 1);
    const parts = withRelated(term, belief, size / shared.length, vocabulary);
    for (const at of shared) meanings[at].push(...parts);
  }
  for (const word of words) {
    const isUnused = !terms[vocabulary.termOf(word) ?? -1]?.titles.length;
    for (const term of isUnused ? vocabulary.halvesOf(word) : [])
      meanings.push([{ term, belief: 1, worth: terms[term].rarity * READING.halves }]);
  }
  return { meanings: meanings.filter(({ length }) => length), isQuestion: asks.includes(true) };
}

/**
 * A term, and those that the thesaurus leads to from it.
 * @param {number} term
 * @param {number} belief
 * @param {number} part
 * @param {Vocabulary} vocabulary
 */
function withRelated(term, belief, part, { terms }) {
  const { rarity, related } = terms[term];
  const meanings = [{ term, belief, worth: belief * part * rarity }];
  each(belief > SURE ? related : [], (other, strength) => {
    // A rare synonym says little more than the common word that was typed.
    const excess = Math.max(0, terms[other].rarity - rarity);
    const worth = belief * strength * part * (terms[other].rarity - excess * (1 - READING.rarerSynonym));
    meanings.push({ term: other, belief: belief * strength, worth });
  });
  return meanings;
}

/**
 * The thesaurus's phrases in a query.
 * @param {Senses[]} senses
 * @param {boolean[]} asks
 * @param {Vocabulary} vocabulary
 */
function* phrasesIn(senses, asks, { phrases, terms }) {
  /**
   * @param {number} at
   * @param {number} part
   */
  const belief = (at, part) => senses[at].get(part) ?? 0;
  /**
   * Words that only ask may come between a phrase's own, and any before a weak one: "knock the
   * guard out".
   * @param {number} last
   * @param {number} part
   */
  const placeAfter = (last, part) => {
    const end = Math.min(senses.length, last + 2 + (asks[last] ? 0 : WIDEST_GAP));
    for (let at = last + 1; at < end; at++) {
      if (belief(at, part) > SURE) return at;
      if (!asks[at] && terms[part].rarity > WEAK) break;
    }
    return -1;
  };
  for (const [start, own] of senses.entries()) {
    const starts = [...own].filter(([, believed]) => believed > SURE);
    for (const { term, parts } of starts.flatMap(([first]) => phrases.get(first) ?? [])) {
      const places = [start];
      for (const part of parts.slice(1)) places.push(placeAfter(places[places.length - 1], part));
      if (!places.includes(-1))
        yield { term, places, belief: Math.min(...places.map((at, n) => belief(at, parts[n]))) };
    }
  }
}

/**
 * Two words that the game writes as one: "cross bow", or "counter a spell".
 * @param {string[]} words
 * @param {boolean[]} asks
 * @param {Vocabulary} vocabulary
 */
function* joinedWords(words, asks, vocabulary) {
  const telling = [...words.keys()].filter((at) => !asks[at]);
  for (let n = 1; n < telling.length; n++) {
    const places = telling.slice(n - 1, n + 1);
    const term = vocabulary.termOf(places.map((at) => words[at]).join(""));
    if (term !== undefined && term !== vocabulary.termOf(words[places[0]]))
      yield { term, places, belief: READING.joined };
  }
}
