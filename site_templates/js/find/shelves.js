// Fetching a game's search files.
import { readNames } from "../ranking/names.js";
import { Vocabulary } from "../ranking/vocabulary.js";
import { siteJson } from "../site.js";

/**
 * @template Read
 * @param {string} file
 * @param {(game: string, saved: any) => Read} read
 * @returns {(game: string) => Promise<Read | undefined>} nothing if the file can't be reached now
 */
function readOnce(file, read) {
  /** @type {Map<string, Read>} */
  const known = new Map();
  return async (game) => {
    const saved = await siteJson(`${game}/${file}`).catch(() => null);
    if (saved && !known.has(game)) known.set(game, read(game, saved));
    return known.get(game);
  };
}

export const namesOf = readOnce("names.json", readNames);
export const vocabularyOf = readOnce("search.json", (_, index) => new Vocabulary(index));
