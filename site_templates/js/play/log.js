// The rolls that each campaign remembers.
import { currentGame } from "../site.js";
import { rollsIn } from "../state/belonging.js";
import { ready, store } from "../state/device.js";
import { ROLLS } from "../state/kinds.js";
import { gameOfRoll } from "../state/owners.js";
import { campaignFor, currentCampaign } from "./campaigns.js";

/** @import {Logged} from "../types.js" */

export const MOST_LOGGED = ROLLS.most;

/** @param {string} game none, away from every game's pages */
const campaignAt = (game) => (game ? campaignFor(game) : currentCampaign.value);

/** The oldest comes first. */
export const loggedRolls = () =>
  rollsIn(store.now, campaignAt(currentGame())).map(({ id, data }) => ({ ...data, id }));

/**
 * @param {Logged} roll
 * @param {string} id
 */
export async function addToLog(roll, id) {
  const game = gameOfRoll(roll) || currentGame();
  await ready;
  const campaign = campaignAt(game)?.id;
  store.change((draft) => draft.put(ROLLS, id, { ...roll, campaign }));
}

export function clearLog() {
  const campaign = campaignAt(currentGame());
  store.change((draft) => rollsIn(draft, campaign).forEach(({ id }) => draft.remove(ROLLS, id)));
}
