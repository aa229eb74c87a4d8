// Finding entries by name: exact first, then by their start, then with a typo.
import { siteJson } from "../site.js";

/** @typedef {{game: string, id: number, name: string, url: string, where: string, rank: number, aliases: string[], keys: string[]}} Named */

/** @type {Record<string, string>} */
const PLAIN = {
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  þ: "th",
  ł: "l",
  ß: "ss",
  ς: "σ",
  "'": "",
  "’": "",
};

/**
 * Words without case, accents or punctuation. It must agree with the core's `slugify`.
 * @param {string} text
 */
export function fold(text) {
  // Nearly every name takes this path, which is several times as fast.
  if (/^[ -&(-~]*$/.test(text))
    return text
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, " ")
      .trim();
  return text
    .toLowerCase()
    .replace(/[æœøđðþłßς'’]/g, (letter) => PLAIN[letter])
    .normalize("NFKD")
    .replace(/(?<=[a-z])[\u0300-\u036f]+/g, "")
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .normalize("NFC")
    .trim();
}

/** @type {Map<string, Named[]>} */
const known = new Map();

/**
 * Empty for a game that can't be reached, such as one not saved.
 * @param {string} game
 * @returns {Promise<Named[]>}
 */
export async function namesOf(game) {
  /** @type {[string, string, string, number, string[]][] | null} */
  const rows = await siteJson(`${game}/names.json`).catch(() => null);
  if (rows && !known.has(game)) {
    const named = rows.map(([name, address, where, rank, aliases], id) => {
      const keys = [name, ...aliases].map(fold);
      return { game, id, name, url: `${game}/${address}`, where, rank, aliases, keys };
    });
    known.set(game, named);
  }
  return known.get(game) ?? [];
}

/**
 * Edits between `typed` and the nearest start of `word`. A swap of two letters counts as one.
 * @param {string} typed
 * @param {string} word
 */
function typos(typed, word) {
  const rows = [Array.from({ length: word.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= typed.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= word.length; j++) {
      const differs = Number(typed[i - 1] !== word[j - 1]);
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + differs);
      const swapped = i > 1 && j > 1 && typed[i - 1] === word[j - 2] && typed[i - 2] === word[j - 1];
      if (swapped) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
  }
  return Math.min(...rows[typed.length]);
}

/**
 * Each is one typo at least, and they are far quicker to count.
 * @param {string} typed
 * @param {string} word
 */
function lettersLacking(typed, word) {
  let lacking = 0;
  for (const letter of typed) if (!word.includes(letter)) lacking++;
  return Math.max(lacking, typed.length - word.length);
}

/**
 * Lower is nearer, and `Infinity` is no match.
 * @param {string} query
 * @param {string} key
 */
function distance(query, key) {
  if (key === query) return 0;
  if (key.replaceAll(" ", "") === query.replaceAll(" ", "")) return 1;
  if (key.startsWith(query)) return 2;
  if (key.startsWith(query.replaceAll(" ", ""))) return 2.75;
  if (query.split(" ").every((typed) => ` ${key}`.includes(` ${typed}`))) return 3;
  return key.includes(query) && (query.length > 2 || /[^ -~]/.test(query)) ? 4 : Infinity;
}

/**
 * @param {string} query
 * @param {string} key
 */
function distanceWithTypos(query, key) {
  let total = 5;
  for (const typed of query.split(" ")) {
    const allowed = typed.length < 4 ? 0 : typed.length < 8 ? 1 : 2;
    const words = key.split(" ").filter((word) => lettersLacking(typed, word) <= allowed);
    const least = Math.min(...words.map((word) => typos(typed, word)));
    if (least > allowed) return Infinity;
    total += least;
  }
  // People seldom mistype the first letter.
  return total + Number(key[0] !== query[0]) / 10 + Math.abs(key.length - query.length) / 1000;
}

/**
 * @param {string} text
 * @param {Named[]} names
 * @param {string} game wins ties
 */
export function byName(text, names, game) {
  const query = fold(text.slice(0, 80));
  /** @param {(query: string, key: string) => number} measure */
  const matches = (measure) =>
    names
      .map((named) => ({
        named,
        far: Math.min(...named.keys.map((key, n) => measure(query, key) + (n ? 0.5 : 0))),
      }))
      .filter(({ far }) => far < Infinity);
  let found = query ? matches(distance) : [];
  if (query && found.length < 3)
    found = matches((q, key) => Math.min(distance(q, key), distanceWithTypos(q, key)));
  const typed = text.trim().toLowerCase();
  /** @param {Named} named */
  const order = (named) => [
    Number(named.name.toLowerCase() !== typed),
    Number(named.game !== game),
    named.rank,
    named.name.length,
  ];
  return found
    .map(({ named, far }) => ({ named, keys: [far, ...order(named)] }))
    .sort((a, b) => a.keys.map((key, n) => key - b.keys[n]).find(Boolean) ?? 0)
    .map(({ named }) => named);
}
