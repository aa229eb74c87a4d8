// Search's two files for a game, and what the ranking makes of them. Nothing in this folder touches
// the page, because `rulebinder search` runs the same code.

/** `names.json` has one for each document: a list, an entry or a chapter's section. */
export type NameRow = [
  name: string,
  address: string,
  where: string,
  rank: number,
  aliases: string[],
  ruleSets: string[],
];

/** Pairs of a number, as its step from the one before, and a strength out of 100. */
export type Postings = number[];

/** `search.json` */
export interface SavedIndex {
  /** A term is a stem, or a phrase of stems. Its rarity is 0 for a word that only asks. */
  terms: [
    term: string,
    words: string,
    rarity: number,
    texts: Postings,
    titles: Postings,
    related: Postings,
  ][];
  /** For each name and each author's question: twice its document's number, plus 1 for a question. */
  titles: number[];
  /** For each document, how likely it is to answer a question that doesn't name it. */
  weights: number[];
  /** What the stemmer cuts from a word, and what it puts there. */
  endings: [string, string][];
}

export interface Named {
  game: string;
  id: number;
  name: string;
  url: string;
  /** The `id` of its page: its own, or for a section its chapter's, which its sections follow. */
  top: number;
  where: string;
  rank: number;
  ruleSets: string[];
  /** Its name and aliases, folded. */
  keys: string[];
  /** Its keys with no spaces, to rule most names out quickly. */
  letters: string;
  /** It keeps its place, which the index counts on, but is never found. */
  isHidden?: boolean;
}

/** A game to search. Until its index arrives, only its names answer. */
export interface Shelf {
  game: string;
  names: Named[];
  vocabulary?: import("./vocabulary.js").Vocabulary;
  ruleSet?: string;
}

/** What one word of a query may mean: terms by number, each with how far it is believed, up to 1. */
export type Senses = Map<number, number>;

export interface Hit {
  named: Named;
  score: number;
}
