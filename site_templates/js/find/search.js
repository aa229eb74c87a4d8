// The search panel: names as you type, then full text.
import { all, announce, button, closeButton, el, fill, one } from "../dom.js";
import { config, currentGame, siteUrl, t } from "../site.js";
import { byName, namesOf } from "./names.js";

// Only decides whether to offer a roll. The core reads the dice.
const LOOKS_LIKE_DICE = /^(?=.*d\s*[\d%f(])(?=.*[\d%]|df$)[\d\s()+\-−*x×/%!<>=dfkhlro]+$/i;
const box = /** @type {HTMLInputElement} */ (one('[data-rb="search"]'));
const panel = el("section", {
  class: "rb-found md-typeset",
  "aria-label": t("Search results"),
  hidden: true,
});
let everywhere = false;
let latest = 0;

one(".rb-top").after(panel);
addEventListener("rb-arrive", () => {
  latest++;
  fill(panel).hidden = true;
});
addEventListener("keydown", (event) => {
  const stops = [box, ...all("a, .rb-main", panel)];
  const at = stops.indexOf(/** @type {HTMLElement} */ (event.target));
  if (panel.hidden || document.querySelector("dialog:modal")) return;
  if (event.key === "Escape") close();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || at < 0) return;
  event.preventDefault();
  stops[at + step]?.focus();
});

function close() {
  box.value = "";
  open();
}

export async function openFirst() {
  await showNames(++latest);
  panel
    .querySelector(".rb-main, a")
    ?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}

export async function open() {
  const mine = ++latest;
  const shown = await showNames(mine);
  if (!shown) return;
  const { query, games, links, list } = shown;
  // Names must paint before the larger index is fetched and parsed.
  await new Promise((resolve) => setTimeout(resolve, 60));
  const { byText } = await import("./full-text.js");
  const found = mine === latest ? (await Promise.all(games.map((game) => byText(query, game)))).flat() : [];
  if (mine !== latest) return;
  for (const { named, snippet } of found.sort((a, b) => b.score - a.score).slice(0, 40)) {
    if (!links.has(named)) links.set(named, list.appendChild(resultLink(named, games)));
    links.get(named)?.append(snippet());
  }
  const others = Object.keys(config.games).filter((game) => !games.includes(game));
  const elsewhere = links.size ? [] : byName(query, (await Promise.all(others.map(namesOf))).flat(), "");
  if (mine !== latest) return;
  const words = links.size ? t("{count} results", { count: links.size }) : t("Nothing found here.");
  if (!links.size)
    fill(
      list,
      el("p", {}, words),
      elsewhere.slice(0, 10).map((named) => resultLink(named, [])),
    );
  announce(words);
}

/** @param {number} mine */
async function showNames(mine) {
  const query = box.value.trim();
  const game = currentGame();
  const games = game && !everywhere ? [game] : Object.keys(config.games);
  const loading = Promise.all(games.map(namesOf));
  if (!query) return void (fill(panel).hidden = true);
  const names = (await loading).flat();
  if (mine !== latest) return;
  const best = byName(query, names, game).slice(0, 25);
  const links = new Map(best.map((named) => [named, resultLink(named, games)]));
  const list = el("div", {}, [...links.values()]);
  const roll = async () => (await import("../play/tray.js")).rollDice(query);
  const offer = button(t("Roll {dice}", { dice: query }), roll, { class: "rb-main", "data-rb": "roll" });
  fill(panel, scopes(game), LOOKS_LIKE_DICE.test(query) && offer, list).hidden = false;
  return { query, games, links, list };
}

/** @param {string} game */
function scopes(game) {
  /**
   * @param {string} words
   * @param {boolean} wide
   */
  const scope = (words, wide) => {
    const choose = () => {
      everywhere = wide;
      box.focus();
      open();
    };
    return button(words, choose, { "aria-pressed": `${everywhere === wide}` });
  };
  const several = game && Object.keys(config.games).length > 1;
  const choices = several ? [scope(t("This game"), false), scope(t("All games"), true)] : [];
  return el("div", { class: "rb-line" }, choices, el("span", { style: "flex:1" }), closeButton(close));
}

/**
 * @param {import("./names.js").Named} named
 * @param {string[]} games those searched
 */
function resultLink(named, games) {
  const where = [named.where, games.length !== 1 && config.games[named.game].name]
    .filter(Boolean)
    .join(" · ");
  const attributes = { href: siteUrl(named.url), "data-rb": "search-result", "data-game": named.game };
  return el("a", attributes, el("b", {}, named.name), " ", el("small", {}, where));
}
