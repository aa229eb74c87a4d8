// What each campaign holds.
import { gameOf } from "./cards.js";
import { CAMPAIGNS, CARDS, ROLLS, SHEETS } from "./kinds.js";
import { campaignOfCard, campaignOfRoll, gameOfRoll } from "./owners.js";

/** @import {Reader} from "./records.js" */
/** @import {Campaign} from "./types.js" */

/**
 * One that has no record is known by what it holds, and has no name. So nothing is ever out of
 * reach, even if it was added just as another tab deleted its campaign.
 * @param {Reader} records
 * @returns {Campaign[]}
 */
export function campaignsIn(records) {
  const found = new Map(records.all(CAMPAIGNS).map(({ id, data }) => [id, { ...data, id }]));
  /** @type {(id: string, game: string) => unknown} */
  const note = (id, game) => found.has(id) || found.set(id, { id, game, name: "" });
  for (const { data } of records.all(SHEETS)) note(data.campaign, data.sheet.game);
  for (const { data } of records.all(CARDS)) note(campaignOfCard(data), gameOf(data));
  for (const { data } of records.all(ROLLS)) {
    const id = campaignOfRoll(data);
    if (id) note(id, gameOfRoll(data) || id);
  }
  return [...found.values()];
}

/** @param {Reader} records @param {string} campaign */
export const sheetsIn = (records, campaign) =>
  records.all(SHEETS).filter(({ data }) => data.campaign === campaign);

/** @param {Reader} records @param {string} campaign */
export const cardsIn = (records, campaign) =>
  records.all(CARDS).filter(({ data }) => campaignOfCard(data) === campaign);

/**
 * Dice of no campaign show in the log of each game's first.
 * @param {Reader} records
 * @param {Campaign} [campaign]
 */
export function rollsIn(records, campaign) {
  const owners = [campaign?.id, campaign?.id === campaign?.game && ""];
  return records.all(ROLLS).filter(({ data }) => owners.includes(campaignOfRoll(data)));
}
