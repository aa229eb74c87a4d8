// Which rules a game is played by just now, so that what was worked out under others is done again.
import { signal } from "@preact/signals-core";
import { stamp } from "../site.js";

/** The hash of each game's house rules, where it has any. */
export const houseRules = signal(/** @type {Record<string, string>} */ ({}));

/** @param {string} game */
export const rulesVersion = (game) =>
  `${stamp} ${houseRules.value[game] ?? ""}${document.documentElement.dataset.players ? " players" : ""}`;
