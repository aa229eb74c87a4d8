// Which campaign each thing belongs to. A game's first campaign has the game's own id, and takes
// whatever names no campaign, as all of version 1's data does.
import { gameOf } from "./cards.js";

/** @import {Logged} from "../types.js" */
/** @import {Card} from "./types.js" */

/** @param {Logged} roll */
export const gameOfRoll = ({ again }) => ("target" in again ? again.target.split("/")[0] : "");

/** @param {Card} card */
export const campaignOfCard = (card) => card.campaign ?? gameOf(card);

/**
 * Empty for plain dice that were rolled outside any campaign.
 * @param {Logged} roll
 */
export const campaignOfRoll = (roll) => roll.campaign ?? gameOfRoll(roll);

/** @type {(campaign: string, url: string) => string} */
export const pinId = (campaign, url) => (url.startsWith(`${campaign}/`) ? url : `${campaign} ${url}`);

/**
 * @template {object} Thing
 * @param {Thing} thing
 * @param {string} campaign
 * @param {string} usual where it would belong anyway
 * @returns {Thing}
 */
export const placed = (thing, campaign, usual) => ({
  ...thing,
  campaign: campaign === usual ? undefined : campaign,
});
