// The search panel. Names answer as soon as they arrive, and the whole ranking once the index has.
import { all, announce, button, closeButton, el, fill, one } from "../dom.js";
import { byName, ruleSetsIn } from "../ranking/names.js";
import { rank } from "../ranking/rank.js";
import { config, t } from "../site.js";
import { drawHits, hitLink } from "./hits.js";
import { lifted, watchPresses } from "./pressing.js";
import { rememberGame, ruleSetOf, scope, scopeControls } from "./scope.js";
import { namesOf, vocabularyOf } from "./shelves.js";
import { styled } from "./styles.js";

/** @import {Named, Shelf} from "../ranking/types.js" */

const box = /** @type {HTMLInputElement} */ (one('[data-rb="search"]'));
const controls = el("div", { class: "rb-line" });
const list = el("div");
const panel = el(
  "section",
  { class: "rb-found md-typeset", "aria-label": t("Search results"), hidden: true, onclick: keepForBack },
  controls,
  list,
);
/** @type {{query: string, hits: Promise<Named[]>} | undefined} the search on show, or on its way */
let current;

one(".rb-top").after(panel);
watchPresses(panel);
addEventListener("rb-arrive", hide);
// Going back to another place on the same page is no arrival.
addEventListener("hashchange", () => {
  hide();
  box.value = history.state?.query ?? "";
  open();
});
addEventListener("keydown", (event) => {
  if (panel.hidden || document.querySelector("dialog:modal")) return;
  if (event.key === "Escape") close();
  const stops = [box, ...all(".rb-hit, .rb-main", list)];
  const at = stops.indexOf(/** @type {HTMLElement} */ (event.target));
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || at < 0) return;
  event.preventDefault();
  stops[at + step]?.focus();
});

function hide() {
  current = undefined;
  fill(controls);
  fill(list);
  panel.hidden = true;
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
  const query = box.value.trim();
  if (query !== current?.query) search(query);
}

/** Enter rolls dice and opens a page that was named. For a question, it uncovers the answer. */
export async function submit() {
  open();
  const asked = current;
  const [first] = (await asked?.hits) ?? [];
  if (!asked || asked !== current) return;
  const top = list.querySelector(".rb-hit, .rb-main");
  if (!(top instanceof HTMLElement)) return;
  const isNamed = first && byName(asked.query, [first]).length > 0;
  if (isNamed || top.matches(".rb-main")) top.click();
  else top.focus();
}

/** @param {string} query */
function search(query) {
  /** @type {typeof current} */
  const mine = { query, hits: Promise.resolve().then(() => answer(query, () => current === mine)) };
  if (!query && current?.query) history.replaceState({ ...history.state, query, found: 0 }, "");
  if (!query) hide();
  current = mine;
}

/**
 * @param {string} query
 * @param {() => boolean} isWanted
 */
async function answer(query, isWanted) {
  const { game, games } = await scope();
  const indexed = Promise.all(games.map(vocabularyOf));
  const shelves = await Promise.all(games.map(shelfOf));
  await styled;
  if (!query || !isWanted()) return [];
  if (!controls.firstChild) drawControls(game, shelves[0]);
  const isReady = await Promise.race([indexed, new Promise((go) => setTimeout(go))]);
  if (isWanted() && (!isReady || isDice(query))) {
    const named = rank(query, shelves);
    const links = named.map((one) => hitLink(one, games.length > 1));
    const waiting = !isDice(query) && el("p", { class: "rb-note" }, t("Searching the text…"));
    show(query, [...links, waiting], Boolean(waiting));
    if (!waiting) return named;
  }
  const vocabularies = await indexed;
  await lifted();
  if (!isWanted()) return [];
  shelves.forEach((shelf, n) => (shelf.vocabulary = shelf.names.length ? vocabularies[n] : undefined));
  const hits = rank(query, shelves);
  const words = hits.length ? t("{count} results", { count: hits.length }) : t("Nothing found here.");
  const faults = shelves.filter(({ vocabulary }) => !vocabulary).map(unreached);
  const none = !hits.length && !faults.length;
  show(query, [...faults, none && el("p", {}, words), ...drawHits(hits, query, shelves)], false);
  announce(faults[0]?.firstChild?.textContent ?? words);
  if (game) rememberGame(game);
  if (none) elsewhere(query, games).then((others) => isWanted() && list.append(...others));
  return hits;
}

/**
 * @param {string} game
 * @returns {Promise<Shelf>}
 */
async function shelfOf(game) {
  const names = (await namesOf(game)) ?? [];
  return { game, names, ruleSet: ruleSetOf(game, ruleSetsIn(names)) };
}

const searchAgain = () => search(box.value.trim());

/**
 * @param {string} game
 * @param {Shelf} shelf
 */
function drawControls(game, { names }) {
  fill(controls, game && scopeControls(game, ruleSetsIn(names), searchAgain), closeButton(close));
}

/**
 * Only decides whether to offer a roll, by a pattern that the core gave the build.
 * @param {string} query
 */
const isDice = (query) => new RegExp(config.dice, "i").test(query.replaceAll(" ", ""));

/**
 * @param {string} query
 * @param {import("../dom.js").Child[]} rows
 * @param {boolean} isBusy
 */
function show(query, rows, isBusy) {
  const roll = async () => (await import("../views/tray/tray.js")).rollDice(query);
  const offer = button(t("Roll {dice}", { dice: query }), roll, { class: "rb-main", "data-rb": "roll" });
  fill(list, isDice(query) && offer, rows).setAttribute("aria-busy", `${isBusy}`);
  panel.hidden = false;
  panel.scrollTop = history.state?.query?.trim() === query ? history.state.found : 0;
}

/** @param {Shelf} shelf */
function unreached({ game, names }) {
  const values = { game: config.games[game].name };
  const words = names.length
    ? t("The text of {game} couldn't be reached, so only its names were searched.", values)
    : t("{game} couldn't be reached, and isn't saved on this device, so it wasn't searched.", values);
  return el("p", { class: "rb-unreached" }, el("span", {}, words), button(t("Try again"), searchAgain));
}

/**
 * Names in the games that weren't searched.
 * @param {string} query
 * @param {string[]} searched
 */
async function elsewhere(query, searched) {
  const others = Object.keys(config.games).filter((game) => !searched.includes(game));
  const hits = rank(query, await Promise.all(others.map(shelfOf))).slice(0, 10);
  const links = hits.map((named) => hitLink(named, true));
  return links.length ? [el("h2", {}, t("In other games")), ...links] : [];
}
