// Where the site lives, and its words.
import { runsIos } from "./apple.js";
import config from "./config.js";

export { config };
export const isSavingData = () => /** @type {any} */ (navigator).connection?.saveData;
export const root = new URL("../../", import.meta.url);
/** The build fills this in. It ends the address of every script and style sheet. */
const scriptStamp = "?rb=VERSION";
/** The version of the whole site, which ends the address of every other file that a page depends on. */
export const stamp = stampOf(document) ?? scriptStamp;
export const isIos = runsIos(navigator.maxTouchPoints > 1);

/**
 * An address inside the site. Paths also come from imported files, so any other gives the root.
 * @param {string} path
 */
export function siteUrl(path) {
  if (/^\w[\w/-]*$/.test(path)) return root.href + path; // a result has hundreds, and `URL` is slow
  try {
    const { href } = new URL(path, root);
    return href.startsWith(root.href) ? href : root.href;
  } catch {
    return root.href;
  }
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

/** Its message names the cause, for the player. */
export class LoadError extends Error {}

/**
 * @param {string} url
 * @param {number} [status] none if the host never answered
 */
export const loadError = (url, status) =>
  new LoadError(
    status
      ? t("The host answered {status} for {file}.", { status, file: sitePath(url).split("?")[0] })
      : t("There is no signal, or the site can't be reached. Check your connection."),
  );

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function fetchOk(url, options) {
  const response = await fetch(url, options).catch(() => null);
  if (!response?.ok) throw loadError(url, response?.status);
  return response;
}

/**
 * Why a script didn't load, which browsers don't say.
 * @param {string} url
 * @returns {Promise<string>}
 */
export async function scriptFault(url) {
  try {
    const type = (await fetchOk(url)).headers.get("Content-Type") ?? "";
    if (/(java|ecma)script/.test(type)) return t("Reload the page to try again.");
    return t('The host sends scripts as "{type}", and must send them as text/javascript.', { type });
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
}

/** @type {Map<string, Promise<any>>} */
export const fetched = new Map();

/** Once this device has house rules, they have their say on each page, file and roll. */
export const house = { rules: /** @type {Promise<import("./types.js").Following> | null} */ (null) };

/**
 * A JSON file of the site, fetched once. A failure is a `LoadError`, and is tried again next time.
 * @param {string} path
 */
export function siteJson(path) {
  let answer = fetched.get(path);
  if (!answer) {
    const url = siteUrl(path) + stamp;
    checkStamp();
    const own = () =>
      fetchOk(url).then((response) => response.json().catch(() => Promise.reject(loadError(url))));
    answer = house.rules?.then(async ({ fileAt }) => (await fileAt(path)) ?? own()) ?? own();
    answer.catch(() => fetched.delete(path));
    fetched.set(path, answer);
  }
  return answer;
}

/** @param {Document} page */
function scriptStampOf(page) {
  const script = page.querySelector('script[src*="rb/main.js"]')?.getAttribute("src");
  return script ? new URL(script, root).search : undefined;
}

/**
 * An earlier release's page has only the stamp of its scripts, and one that house rules made has none.
 * @param {Document} page
 */
export function stampOf(page) {
  return page.querySelector('meta[name="rb-stamp"]')?.getAttribute("content") ?? scriptStampOf(page);
}

/** @type {Promise<unknown> | null} */
let checking = null;

/** A host answers an old stamp with new files, so this goes with each fetch of data. */
export function checkStamp() {
  checking ??= fetchOk(siteUrl("assets/rb/stamp.txt") + stamp, { cache: "no-store" })
    .then((response) => response.text())
    .then((latest) => latest.startsWith("?") && latest !== stamp && catchUp())
    .catch(() => {})
    .finally(() => (checking = null));
}

/** Whatever a reload would lose cancels the event. */
export function reloadIfSafe() {
  if (dispatchEvent(new Event("rb-reload", { cancelable: true }))) location.reload();
}

/** Reload a page that a deploy has outdated, and only once, since the host may send it again. */
function catchUp() {
  if (history.state?.outdated === stamp) return;
  history.replaceState({ ...history.state, outdated: stamp }, "");
  reloadIfSafe();
}

/** @type {string[] | undefined} */
let spoilers;

/**
 * Whether it is for the GM alone, on a device that hides such things. spoilers.css lists them.
 * @param {string} address a target, or a path in the site
 */
export function isSpoiler(address) {
  const html = document.documentElement;
  if (!html.dataset.players) return false;
  spoilers ??=
    getComputedStyle(html)
      .getPropertyValue("--rb-spoilers")
      .match(/[^\s"]+/g) ?? [];
  return spoilers.some((one) =>
    [one, encodeURI(one)].some((path) => `${address.split(/[?#]/)[0]}/`.startsWith(`${path}/`)),
  );
}

// An old page that imports a new script gets a second copy of this one.
if ((scriptStampOf(document) ?? scriptStamp) !== scriptStamp) catchUp();
