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

export const READING = { halves: 0.7, joined: 0.9, phrase: 0.6, inPhrase: 0.8, rarer: 0.5 };
const MOST_WORDS = 24;
const WIDEST_GAP = 2;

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
    const trust = spans.some(({ places }) => places.includes(at)) ? READING.inPhrase : 1;
    for (const [term, belief] of asks[at] && words.length > 1 ? [] : own)
      meanings[at].push(...withRelated(term, belief, trust, vocabulary));
  }
  for (const { term, belief, places } of spans) {
    const telling = places.filter((at) => !asks[at]);
    const shared = telling.length ? telling : places.slice(0, 1);
    const size = 1 + READING.phrase * (shared.length - 1);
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
  each(related, (other, strength) => {
    // A rare synonym says little more than the common word that was typed.
    const excess = Math.max(0, terms[other].rarity - rarity);
    const worth = belief * strength * part * (terms[other].rarity - excess * (1 - READING.rarer));
    meanings.push({ term: other, belief: belief * strength, worth });
  });
  return meanings;
}

/**
 * The thesaurus's phrases in a query. Other words may come between: "knock the guard out".
 * @param {Senses[]} senses
 * @param {boolean[]} asks
 * @param {Vocabulary} vocabulary
 */
function* phrasesIn(senses, asks, { phrases, terms }) {
  for (const { term, parts } of phrases) {
    const places = [senses.findIndex((one) => (one.get(parts[0]) ?? 0) > 0.5)];
    if (places[0] < 0) continue;
    for (const part of parts.slice(1)) {
      const last = places[places.length - 1];
      const isParticle = terms[part].rarity < 0.25 && !asks[last];
      const reaches = (/** @type {number} */ at) =>
        at === last + 1 ||
        (at > last &&
          at <= last + 1 + WIDEST_GAP &&
          (isParticle || (!asks[last] && !asks.slice(last + 1, at).includes(false))));
      places.push(senses.findIndex((one, at) => reaches(at) && (one.get(part) ?? 0) > 0.5));
      if (places.includes(-1)) break;
    }
    if (places.includes(-1)) continue;
    yield { term, places, belief: Math.min(...places.map((at, n) => senses[at].get(parts[n]) ?? 0)) };
  }
}

/**
 * Two words that the game writes as one: "cross bow".
 * @param {string[]} words
 * @param {boolean[]} asks
 * @param {Vocabulary} vocabulary
 */
function* joinedWords(words, asks, vocabulary) {
  for (let at = 1; at < words.length; at++) {
    const isPair = !asks[at - 1] && !asks[at] && words[at].length > 1;
    const term = isPair ? vocabulary.termOf(words[at - 1] + words[at]) : undefined;
    if (term !== undefined && term !== vocabulary.termOf(words[at - 1]))
      yield { term, places: [at - 1, at], belief: READING.joined };
  }
}
