// Where the site lives, and its words.
import config from "./config.js";

export { config };
export const root = new URL("../../", import.meta.url);

/**
 * An address inside the site. Paths also come from imported files, so any other gives the root.
 * @param {string} path
 */
export function siteUrl(path) {
  const url = URL.canParse(path, root) ? new URL(path, root).href : "";
  return url.startsWith(root.href) ? url : root.href;
}

/** @param {string} url */
export const sitePath = (url) => url.slice(root.href.length);

/**
 * The interface's words, in the author's language.
 * @param {string} english
 * @param {Record<string, string | number>} [values]
 */
export function t(english, values = {}) {
  const words = Object.hasOwn(config.words, english) ? config.words[english] : english;
  return words.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** The id of this page's game, or of the only game that there is. */
export function currentGame() {
  const ids = Object.keys(config.games);
  const own = document.querySelector(".rb-page")?.getAttribute("data-game");
  return own ?? (ids.length === 1 ? ids[0] : "");
}

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/**
 * A JSON file of the site, fetched once. A failure is tried again next time.
 * @param {string} path
 */
export function siteJson(path) {
  let answer = fetched.get(path);
  if (!answer) {
    answer = fetch(siteUrl(path)).then((response) => response.json());
    answer.catch(() => fetched.delete(path));
    fetched.set(path, answer);
  }
  return answer;
}
