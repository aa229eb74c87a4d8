// Comparing words as people type them.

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

/**
 * Chinese and Japanese have no spaces, so each character counts as a word, as in the index.
 * @param {string} text
 */
export const wordsOf = (text) =>
  fold(text.replace(/[\u3040-\u30ff\u3400-\u9fff]/g, " $& "))
    .split(" ")
    .filter(Boolean);

/** @param {string} typed */
export const typosAllowed = (typed) => (typed.length < 4 ? 0 : typed.length < 8 ? 1 : 2);

/**
 * Edits between `typed` and the whole of `word`, and between it and the nearest start of `word`.
 * A swap of two letters counts as one.
 * @param {string} typed
 * @param {string} word
 */
export function typos(typed, word) {
  let [older, above, row] = [[0], [0], [0]];
  for (let j = 1; j <= word.length; j++) row[j] = j;
  for (let i = 1; i <= typed.length; i++) {
    older = above;
    above = row;
    row = [i];
    for (let j = 1; j <= word.length; j++) {
      const differs = typed[i - 1] === word[j - 1] ? 0 : 1;
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + differs);
      const swapped = i > 1 && j > 1 && typed[i - 1] === word[j - 2] && typed[i - 2] === word[j - 1];
      if (swapped) row[j] = Math.min(row[j], older[j - 2] + 1);
    }
  }
  return { whole: row[word.length], start: Math.min(...row) };
}

/**
 * False if `word` has too few of the letters typed, which is far quicker to count than typos.
 * @param {string} typed
 * @param {string} word
 */
export function mayBeMistyped(typed, word) {
  let spare = typosAllowed(typed);
  if (typed.length - word.length > spare) return false;
  for (let at = 0; at < typed.length && spare >= 0; at++) if (!word.includes(typed[at])) spare--;
  return spare >= 0;
}
