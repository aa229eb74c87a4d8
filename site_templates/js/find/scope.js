// Which games and rule sets are searched.
import { changePreference, preference } from "../preferences.js";
import { config, currentGame } from "../site.js";

/** @typedef {{game?: string, ruleSets?: Record<string, string>}} Remembered */

/** @returns {Remembered} */
const remembered = () => preference("search") ?? {};
const GAMES = Object.keys(config.games);

/**
 * `game` is the one that the reader is at, if any, and `games` are those to search.
 * @param {boolean} isEverywhere
 */
export async function scope(isEverywhere) {
  const game = currentGame() || (document.querySelector(".rb-screen") ? await gameInPlay() : "");
  return { game, games: game && !isEverywhere ? [game] : [...new Set([game || GAMES[0], ...GAMES])] };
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

/** @type {(game: string, ruleSet: string) => unknown} */
export const rememberRuleSet = (game, ruleSet) =>
  changePreference("search", (kept) => ({ ...kept, ruleSets: { ...kept?.ruleSets, [game]: ruleSet } }));
