// Makes the site follow this device's house rules. Only a device that has some loads this.
import { effect, signal, untracked } from "@preact/signals-core";
import { banner, button, dismiss, one } from "../dom.js";
import { go, redraw } from "../navigation.js";
import { houseRules } from "../play/rules-version.js";
import { changePreference, preference } from "../preferences.js";
import { RulesError, useEdition } from "../python/client.js";
import { config, currentGame, fetched, house, LoadError, sitePath, siteUrl, t } from "../site.js";
import { ready } from "../state/device.js";
import { Edition } from "./edition.js";
import { keyOf, setsInPlay } from "./sets.js";

const GAMES = Object.keys(config.games);
// For so long a page waits out of sight. After that the book's shows, under a notice.
const BRIEF = 600;
// The next edit often comes at once, and shouldn't wait behind the rest of the last one.
const PAUSE = 500;

/** @type {Map<string, Edition>} */
const editions = new Map();
/** @type {Set<Edition>} */
const working = new Set();
/** @type {WeakMap<Element, string>} the text of each page that came from an edition */
const drawnFrom = new WeakMap();
let holds = 0;
let waits = 0;

/** By set, why it is left out. */
export const broken = signal(/** @type {import("./edition.js").Progress["broken"]} */ ({}));

/** @param {string} game */
export const addressOfHouse = (game) => siteUrl(`${game}/about/house-rules/`);

/**
 * Nothing, if the game has no house rules in play.
 * @param {string} game
 */
async function editionOf(game) {
  await loaded;
  let edition = editions.get(game);
  if (!edition && houseRules.peek()[game]) {
    edition = new Edition(game, setsInPlay(game));
    editions.set(game, edition);
    takeUp(edition);
  }
  await edition?.opened;
  return edition;
}

/** @param {Edition} edition */
async function takeUp(edition) {
  try {
    await withNotice(edition.opened);
  } catch (error) {
    if (editions.get(edition.game) === edition) editions.delete(edition.game);
    return warn(edition.game, unreached(error));
  }
  if (editions.get(edition.game) !== edition) return;
  const sets = setsInPlay(edition.game);
  const others = Object.entries(broken.value).filter(([id]) => !sets.some((set) => set.id === id));
  broken.value = { ...Object.fromEntries(others), ...edition.progress.broken };
  const names = sets.filter(({ id }) => id in edition.progress.broken).map(({ name }) => name);
  dismiss("house");
  if (names.length && !one(".rb-house"))
    warn(
      edition.game,
      t("{names} no longer fits the game, so it isn't in play.", { names: names.join(", ") }),
    );
  finish(edition);
}

/** @param {Edition} edition */
async function finish(edition) {
  if (working.has(edition)) return;
  working.add(edition);
  try {
    await edition.opened;
    await new Promise((resume) => setTimeout(resume, PAUSE));
    while (!edition.isWhole && !holds && !edition.isOutdated) await edition.work();
  } catch {
    // Each page that is opened asks for itself, and reports a failure then.
  } finally {
    working.delete(edition);
  }
}

/** @param {unknown} error */
const unreached = (error) =>
  `${t("Your house rules couldn't be applied.")} ${/** @type {Error} */ (error).message}`;

/** @type {(game: string, words: string) => unknown} */
const warn = (game, words) =>
  one(".rb-top") &&
  banner(
    "house",
    words,
    button(t("See why"), () => [dismiss("house"), go(addressOfHouse(game))]),
  );

/** @type {<Value>(waited: Promise<Value>) => Promise<Value>} */
async function withNotice(waited) {
  const say = () => one(".rb-top") && !holds && banner("house-wait", t("Applying your house rules…"));
  const timer = setTimeout(say, BRIEF);
  waits++;
  try {
    return await waited;
  } finally {
    clearTimeout(timer);
    if (!--waits) dismiss("house-wait");
  }
}

/**
 * @param {string} address from the site's root
 * @returns {Promise<import("./wire.js").Printed | undefined>}
 */
async function printedAt(address) {
  // These must open even when the rules can't be applied.
  if (/\/about\/(house-rules|gaps)\/$/.test(address)) return;
  const game = address ? address.split("/")[0] : GAMES.length === 1 ? GAMES[0] : "";
  const edition = await editionOf(game).catch(() => undefined);
  const printed = edition
    ?.printedAt(address)
    .then((found) => (edition.isOutdated ? printedAt(address) : found));
  const isQuiet = !printed || address.endsWith("search.json"); // names answer in the meantime
  return (isQuiet ? printed : withNotice(printed))?.catch((error) => {
    warn(game, unreached(error));
    // A page is better than none, but the book's index wouldn't match the edition's names.
    if (address.endsWith(".json")) throw new LoadError(unreached(error));
    return undefined;
  });
}

/** @param {string} url */
function addressOf(url) {
  const path = sitePath(url)
    .split(/[?#]/)[0]
    .replace(/index\.html$/, "");
  return new URLSearchParams(`path=${path.replace(/[+&]/g, encodeURIComponent)}`).get("path") ?? "";
}

/** @param {string} path */
export async function fileAt(path) {
  const printed = await printedAt(path);
  return printed && JSON.parse(printed.text ?? "");
}

/** @param {string} url */
export async function pageAt(url) {
  const { text, title = "" } = (await printedAt(addressOf(url))) ?? {};
  if (text === undefined) return;
  // The build's own templates wrote this, so what a house rule says is text in it.
  const page = new DOMParser().parseFromString(
    `<!doctype html><div class="md-content md-typeset" id="rb-main">${text}</div>`,
    "text/html",
  );
  page.title = title;
  drawnFrom.set(one("#rb-main", page), text);
  return page;
}

/**
 * A roll by the book would be a wrong one, so it fails if the house rules do.
 * @param {string} game
 */
export async function beforeAsking(game) {
  try {
    useEdition(game, (await editionOf(game))?.pack ?? "");
  } catch (error) {
    throw new RulesError({ message: unreached(error), canRetry: true });
  }
}

/** Before the page's scripts start on it. */
export async function showFirst() {
  const found = pageAt(location.href);
  const page = await Promise.race([found, new Promise((late) => setTimeout(late, BRIEF, null))]);
  if (page === null) found.then(showChanges);
  if (!page) return;
  document.title = page.title;
  one("#rb-main").replaceWith(one("#rb-main", page));
}

/** Draws the page again if house rules have changed it. */
export async function showChanges() {
  const main = one("#rb-main");
  if (holds || !main) return;
  const printed = await printedAt(addressOf(location.href));
  if (!holds && main.isConnected && printed?.text !== drawnFrom.get(main)) await redraw();
}

/**
 * While somebody types, the press is theirs, and the page under them stays as it is.
 * @returns {(isLeaving?: boolean) => unknown} lets go
 */
export function hold() {
  const rules = houseRules.peek();
  holds++;
  return (isLeaving) => {
    holds--;
    editions.forEach(finish);
    // Its forms, results and pinned cards may follow the change even where its own text doesn't.
    const isStale = rules !== houseRules.peek() && !one(".rb-house");
    return isLeaving || (isStale ? redraw() : showChanges());
  };
}

/** @param {Record<string, string>} keys */
function follow(keys) {
  const changed = GAMES.filter((game) => (keys[game] ?? "") !== (houseRules.value[game] ?? ""));
  const hasAny = Object.keys(keys).length > 0;
  // The head of each page reads this, since the store would answer too late.
  if (hasAny !== Boolean(preference("house"))) changePreference("house", () => hasAny);
  for (const edition of editions.values()) edition.isOutdated = changed.includes(edition.game);
  for (const game of changed) editions.delete(game);
  if (!changed.length) return false;
  for (const path of [...fetched.keys()]) if (changed.includes(path.split("/")[0])) fetched.delete(path);
  houseRules.value = keys;
  dismiss("house");
  dispatchEvent(new Event("rb-rules"));
  return changed.includes(currentGame());
}

const loaded = ready.then(() => {
  let isFirst = true;
  effect(() => {
    const keys = GAMES.map((game) => [game, keyOf(setsInPlay(game))]).filter(([, key]) => key);
    if (untracked(() => follow(Object.fromEntries(keys))) && !isFirst) showChanges();
    isFirst = false;
  });
});

house.rules ??= Promise.resolve({ fileAt, pageAt, beforeAsking, showFirst, showChanges });
