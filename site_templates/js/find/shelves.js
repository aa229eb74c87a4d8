// Fetching a game's search files.
import { readNames } from "../ranking/names.js";
import { Vocabulary } from "../ranking/vocabulary.js";
import { isSpoiler, siteJson } from "../site.js";

/**
 * @template Read
 * @param {string} file
 * @param {(game: string, saved: any) => Read} read
 * @returns {(game: string) => Promise<Read | undefined>} nothing if the file can't be reached now
 */
function readOnce(file, read) {
  /** @type {WeakMap<object, Read>} by the file, which house rules can replace */
  const known = new WeakMap();
  return async (game) => {
    const saved = await siteJson(`${game}/${file}`).catch(() => null);
    if (saved && !known.has(saved)) known.set(saved, read(game, saved));
    return known.get(saved);
  };
}

export const namesOf = readOnce("names.json", (game, rows) =>
  readNames(game, rows).map((named) => (isSpoiler(named.url) ? { ...named, isHidden: true } : named)),
);
export const vocabularyOf = readOnce("search.json", (_, index) => new Vocabulary(index));
