// Which games and rule sets are searched, and the controls that choose them.
import { button, el } from "../dom.js";
import { changePreference, preference } from "../preferences.js";
import { config, currentGame, t } from "../site.js";

/** @typedef {{game?: string, ruleSets?: Record<string, string>}} Remembered */

/** @returns {Remembered} */
const remembered = () => preference("search") ?? {};
const GAMES = Object.keys(config.games);
let everywhere = false;

/** `game` is the one that the reader is at, if any, and `games` are those to search. */
export async function scope() {
  const game = currentGame() || (document.querySelector(".rb-screen") ? await gameInPlay() : "");
  return { game, games: game && !everywhere ? [game] : [...new Set([game || GAMES[0], ...GAMES])] };
}

/** That of the campaign on the GM screen, or else the one last searched. */
async function gameInPlay() {
  const kept = await (await import("../views/screen/pins.js")).gameOnScreen();
  return [remembered().game ?? "", kept].filter((game) => GAMES.includes(game)).at(-1) ?? "";
}

/** @param {string} game */
export function rememberGame(game) {
  if (GAMES.length > 1 && remembered().game !== game)
    changePreference("search", (kept) => ({ ...kept, game }));
}

/**
 * The player's, unless the game has it no longer.
 * @param {string} game
 * @param {string[]} ruleSets
 */
export const ruleSetOf = (game, ruleSets) => ruleSets.find((name) => name === remembered().ruleSets?.[game]);

/**
 * @param {string} game
 * @param {string[]} ruleSets
 * @param {() => void} changed
 */
export function scopeControls(game, ruleSets, changed) {
  const own = currentGame() ? t("This game") : config.games[game].name;
  const widths = [own, t("All games")].map((words, wide) => {
    const choose = () => {
      everywhere = Boolean(wide);
      widths.forEach((one, n) => one.setAttribute("aria-pressed", `${n === wide}`));
      changed();
    };
    return button(words, choose, { "aria-pressed": `${everywhere === Boolean(wide)}` });
  });
  const onchange = () => {
    changePreference("search", (kept) => ({
      ...kept,
      ruleSets: { ...kept?.ruleSets, [game]: select.value },
    }));
    changed();
  };
  const select = el(
    "select",
    { "aria-label": t("Rule set"), onchange },
    el("option", { value: "" }, t("All rules")),
    ruleSets.map((name) => el("option", { selected: name === ruleSetOf(game, ruleSets) }, name)),
  );
  return [...(GAMES.length > 1 ? widths : []), ruleSets.length > 1 && select];
}
