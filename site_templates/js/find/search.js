// Searching. Names answer as soon as they arrive, and the whole ranking once the index has.
import { announce, one } from "../dom.js";
import { byName, ruleSetsIn } from "../ranking/names.js";
import { rank } from "../ranking/rank.js";
import { config } from "../site.js";
import { draw, inWords, panel, stops } from "./panel.js";
import { lifted } from "./pressing.js";
import { rememberGame, rememberRuleSet, ruleSetOf, scope } from "./scope.js";
import { namesOf, vocabularyOf } from "./shelves.js";
import { styled } from "./styles.js";

/** @import {Shelf} from "../ranking/types.js" */
/** @import {Actions, Found} from "./panel.js" */

const MOST_ELSEWHERE = 10;
const box = /** @type {HTMLInputElement} */ (one('[data-rb="search"]'));
/** @type {{query: string, done: Promise<void>} | undefined} the search on show, or on its way */
let current;
/** @type {Found | undefined} all that the panel shows */
let found;
let isEverywhere = false;

const again = () => search(box.value.trim());
/** @type {Actions} */
const ACTIONS = {
  again,
  close,
  widen(isWide) {
    isEverywhere = isWide;
    show(found && { ...found, isEverywhere });
    again();
  },
  chooseRuleSet(game, ruleSet) {
    rememberRuleSet(game, ruleSet);
    again();
  },
};

panel.addEventListener("click", keepForBack);
addEventListener("rb-arrive", hide);
// Going back to another place on the same page is no arrival.
addEventListener("hashchange", () => {
  hide();
  box.value = history.state?.query ?? "";
  open();
});
addEventListener("keydown", (event) => {
  if (!found || document.querySelector("dialog:modal")) return;
  if (event.key === "Escape") close();
  const order = [box, ...stops()];
  const at = order.indexOf(/** @type {HTMLElement} */ (event.target));
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by || at < 0) return;
  event.preventDefault();
  order[at + by]?.focus();
});

/** @param {Found} [next] */
function show(next) {
  const before = found;
  draw((found = next), before, ACTIONS);
  if (next && next.hits !== before?.hits)
    panel.scrollTop = history.state?.query?.trim() === next.query ? history.state.found : 0;
}

function hide() {
  current = undefined;
  show();
}

function close() {
  if (panel.contains(document.activeElement)) one("#rb-main h1")?.focus({ preventScroll: true });
  box.value = "";
  open();
}

/** Not at each keystroke, since Safari limits how often the history may change. */
function keepForBack() {
  if (current) history.replaceState({ ...history.state, query: box.value, found: panel.scrollTop }, "");
}

/** Search for what is in the box, unless that is on show already. */
export function open() {
  if (box.value.trim() !== current?.query) again();
}

/** Enter rolls dice and opens a page that was named. For a question, it uncovers the answer. */
export async function submit() {
  open();
  const asked = current;
  await asked?.done;
  if (!found || asked !== current) return;
  const [top] = stops();
  if (found.isDice || byName(found.query, found.hits.slice(0, 1)).length) top.click();
  else top?.focus();
}

/** @param {string} query */
function search(query) {
  /** @type {typeof current} */
  const mine = { query, done: Promise.resolve().then(() => answer(query, () => current === mine)) };
  if (!query && current?.query) history.replaceState({ ...history.state, query, found: 0 }, "");
  if (!query) hide();
  current = mine;
}

/**
 * @param {string} query
 * @param {() => boolean} isWanted
 */
async function answer(query, isWanted) {
  const { game, games } = await scope(isEverywhere);
  const indexed = Promise.all(games.map(vocabularyOf));
  const named = await Promise.all(games.map(shelfOf));
  await styled;
  if (!query || !isWanted()) return;
  // It only decides whether to offer a roll, by a pattern that the core gave the build.
  const isDice = new RegExp(config.dice, "i").test(query.replaceAll(" ", ""));
  const ruleSets = ruleSetsIn(named[0].names);
  /** @type {(shelves: Shelf[], depth: Found["depth"]) => Found} */
  const foundOn = (shelves, depth) => {
    const hits = rank(query, shelves);
    return { query, isDice, game, ruleSets, isEverywhere, shelves, hits, depth, elsewhere: [] };
  };
  const isReady = await Promise.race([indexed, new Promise((go) => setTimeout(go))]);
  if (isWanted() && isDice) return show(foundOn(named, "names"));
  if (isWanted() && !isReady) show(foundOn(named, "waiting"));
  const vocabularies = await indexed;
  await lifted();
  if (!isWanted()) return;
  const shelves = named.map((shelf, n) =>
    shelf.names.length ? { ...shelf, vocabulary: vocabularies[n] } : shelf,
  );
  const whole = foundOn(shelves, "text");
  show(whole);
  announce(inWords(whole));
  if (game) rememberGame(game);
  if (!whole.hits.length && shelves.every(({ vocabulary }) => vocabulary))
    hitsElsewhere(query, games).then((elsewhere) => isWanted() && show({ ...whole, elsewhere }));
}

/**
 * @param {string} game
 * @returns {Promise<Shelf>}
 */
async function shelfOf(game) {
  const names = (await namesOf(game)) ?? [];
  return { game, names, ruleSet: ruleSetOf(game, ruleSetsIn(names)) };
}

/**
 * @param {string} query
 * @param {string[]} searched
 */
async function hitsElsewhere(query, searched) {
  const others = Object.keys(config.games).filter((game) => !searched.includes(game));
  return rank(query, await Promise.all(others.map(shelfOf))).slice(0, MOST_ELSEWHERE);
}
