// The search panel, drawn from one value. Only the parts that differ from the last are drawn again.
import { all, button, closeButton, el, fill, one } from "../dom.js";
import { config, currentGame, siteUrl, t } from "../site.js";
import { watchPresses } from "./pressing.js";

/** @import {Named, Shelf} from "../ranking/types.js" */
/**
 * @typedef {object} Found
 * @property {string} query
 * @property {boolean} isDice
 * @property {string} game the one that the reader is at, if any
 * @property {string[]} ruleSets that game's
 * @property {boolean} isEverywhere
 * @property {Shelf[]} shelves those searched, that game's first
 * @property {Named[]} hits
 * @property {"names" | "waiting" | "text"} depth what was searched; "waiting" is names, with text to come
 * @property {Named[]} elsewhere names in the games that weren't searched
 */
/**
 * @typedef {object} Actions
 * @property {(isEverywhere: boolean) => unknown} widen
 * @property {(game: string, ruleSet: string) => unknown} chooseRuleSet
 * @property {() => unknown} again
 * @property {() => unknown} close
 */

// So that pages aren't fetched for hits that the next keystroke replaces.
const PAUSE = 150;
const controls = el("div", { class: "rb-line" });
const list = el("div");
export const panel = el(
  "section",
  { class: "rb-found md-typeset", "aria-label": t("Search results"), hidden: true },
  controls,
  list,
);
one(".rb-top").after(panel);
watchPresses(panel);

/** What the arrow keys move among. */
export const stops = () => all(".rb-hit, .rb-main", list);

/**
 * @param {Found | undefined} found nothing while the panel is closed
 * @param {Found | undefined} before
 * @param {Actions} actions
 */
export function draw(found, before, actions) {
  panel.hidden = !found;
  if (!found) return [controls, list].forEach((part) => fill(part));
  if (!before) fill(controls, found.game && scopeView(found, actions), closeButton(actions.close));
  all("[aria-pressed]", controls).forEach(
    (width, n) => (width.ariaPressed = `${found.isEverywhere === Boolean(n)}`),
  );
  if (found.hits !== before?.hits) fill(list, rowsView(found, actions));
  list.ariaBusy = `${found.depth === "waiting"}`;
  if (found.elsewhere.length && found.elsewhere !== before?.elsewhere)
    list.append(el("h2", {}, t("In other games")), ...found.elsewhere.map((named) => hitView(named, true)));
}

/** @type {(found: Found, actions: Actions) => import("../dom.js").Child[]} */
function scopeView({ game, ruleSets, shelves }, { widen, chooseRuleSet }) {
  const widths = [currentGame() ? t("This game") : config.games[game].name, t("All games")].map((words, n) =>
    button(words, () => widen(n > 0), { "aria-pressed": "false" }),
  );
  const select = el(
    "select",
    { "aria-label": t("Rule set"), onchange: () => chooseRuleSet(game, select.value) },
    el("option", { value: "" }, t("All rules")),
    ruleSets.map((name) => el("option", { selected: name === shelves[0].ruleSet }, name)),
  );
  return [...(Object.keys(config.games).length > 1 ? widths : []), ruleSets.length > 1 && select];
}

/** @type {(found: Found, actions: Actions) => import("../dom.js").Child[]} */
function rowsView(found, { again }) {
  const { query, isDice, shelves, hits, depth } = found;
  const roll = async () => (await import("../views/tray/tray.js")).rollDice(query);
  const offer =
    isDice && button(t("Roll {dice}", { dice: query }), roll, { class: "rb-main", "data-rb": "roll" });
  const links = hits.map((named) => hitView(named, shelves.length > 1));
  if (depth !== "text")
    return [offer, ...links, depth === "waiting" && el("p", { class: "rb-note" }, t("Searching the text…"))];
  const faults = faultsOf(found).map((words) =>
    el("p", { class: "rb-unreached" }, el("span", {}, words), button(t("Try again"), again)),
  );
  if (!hits.length) return [offer, ...faults, !faults.length && el("p", {}, inWords(found))];
  return [offer, ...faults, links[0], answerView(found, links), ...links.slice(1)];
}

/**
 * A hit's words come from its own page, so the index need carry no text, and they are put in later.
 * @type {(found: Found, links: HTMLElement[]) => HTMLElement}
 */
function answerView(found, links) {
  const { game } = found.hits[0];
  const answer = el("div", { class: "rb-hit-answer", "data-rb": "search-answer", "data-game": game });
  const quote = async () => (await import("./answer.js")).quoteHits(found, answer, links);
  setTimeout(() => answer.isConnected && quote(), PAUSE);
  return answer;
}

/** @type {(named: Named, sayGame: boolean) => HTMLElement} */
const hitView = ({ game, name, url, where, ruleSets }, sayGame) =>
  el(
    "a",
    { class: "rb-hit", href: siteUrl(url), "data-rb": "search-result", "data-game": game },
    el("b", {}, name),
    " ",
    el("small", {}, [where, ...ruleSets].filter(Boolean).join(" · ")),
    " ",
    sayGame && el("small", { class: "rb-badge" }, config.games[game].name),
  );

/** @param {Found} found */
const faultsOf = ({ shelves }) =>
  shelves
    .filter(({ vocabulary }) => !vocabulary)
    .map(({ game, names }) => {
      const values = { game: config.games[game].name };
      return names.length
        ? t("The text of {game} couldn't be reached, so only its names were searched.", values)
        : t("{game} couldn't be reached, and isn't saved on this device, so it wasn't searched.", values);
    });

/**
 * How a search of the text turned out.
 * @param {Found} found
 */
export const inWords = (found) =>
  faultsOf(found)[0] ??
  (found.hits.length ? t("{count} results", { count: found.hits.length }) : t("Nothing found here."));
