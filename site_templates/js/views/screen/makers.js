// The pages that make each game's sheets. The build writes them into the screen's page.
import { one } from "../../dom.js";

/** @typedef {{name: string, url: string, several?: boolean}} Page */

/**
 * Nothing, for a game that has no sheets.
 * @param {string} game
 * @returns {{generators: Page[], lists: Page[]} | undefined}
 */
export const makersOf = (game) => new Map(JSON.parse(one(".rb-screen")?.dataset.makers ?? "[]")).get(game);
