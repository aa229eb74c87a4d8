// Campaigns as a file. Format 1 was the GM screen's cards and log, and format 2 adds the rest.
// Both hold each kind in its version 1, and are brought up to date as stored records are.
import { cardsIn, rollsIn, sheetsIn } from "./belonging.js";
import { CAMPAIGNS, CARDS, FIGHTS, HISTORY, HOUSE_RULES, ROLLS, SHEETS } from "./kinds.js";
import { parseWithoutNulls, upToDate } from "./migrations.js";
import { campaignOfCard } from "./owners.js";
import { isText } from "./shapes.js";
import { oldItems } from "./version-1.js";

/** @import {Logged} from "../types.js" */
/** @import {Reader} from "./records.js" */
/** @import {Campaign, Card, HistoryEntry, KeptSheet, Kind, Unreadable} from "./types.js" */

/**
 * @typedef {object} Backup
 * @property {Campaign[]} campaigns none in format 1
 * @property {KeptSheet[]} sheets
 * @property {HistoryEntry[]} history
 * @property {{campaign: string, fight: object}[]} fights
 * @property {[id: string, card: Card][]} cards
 * @property {Logged[]} rolls
 * @property {[id: string, set: import("./types.js").HouseRules][]} houseRules
 * @property {boolean} isWhole
 */

const FORMAT = 2;

/** Its message is the name of the file's part that is at fault. */
export class DamagedPart extends Error {}

/** @type {(parts: any[]) => object[]} */
const withoutIds = (parts) =>
  parts.map((part) => ({ ...part, id: undefined, lines: part.lines && withoutIds(part.lines) }));

/** @param {Card} card */
export const inVersion1 = (card) =>
  card.type === "pin" ? card : { ...card, fields: withoutIds(card.fields) };

/**
 * @param {Reader} records
 * @param {Campaign[]} campaigns
 * @param {Unreadable[]} unreadable
 */
export function backupText(records, campaigns, unreadable) {
  const sheets = campaigns.flatMap(({ id }) => sheetsIn(records, id));
  const sheetIds = new Set(sheets.map(({ id }) => id));
  const cardIds = new Set(campaigns.flatMap(({ id }) => cardsIn(records, id)).map(({ id }) => id));
  const owners = campaigns.length ? campaigns : [undefined];
  const rollIds = new Set(owners.flatMap((campaign) => rollsIn(records, campaign)).map(({ id }) => id));
  return JSON.stringify({
    rulebinder: "screen",
    format: FORMAT,
    campaigns,
    sheets: sheets.map(({ data }) => data),
    history: records.all(HISTORY).flatMap(({ data }) => (sheetIds.has(data.sheet) ? data : [])),
    fights: campaigns
      .map(({ id }) => ({ campaign: id, fight: records.get(FIGHTS, id) }))
      .filter(({ fight }) => fight),
    screen: records
      .all(CARDS)
      .flatMap(({ id, data }) => (cardIds.has(id) ? { id, ...inVersion1(data) } : [])),
    log: records.all(ROLLS).flatMap(({ id, data }) => (rollIds.has(id) ? data : [])),
    house_rules: records
      .all(HOUSE_RULES)
      .flatMap(({ id, data }) => (campaigns.some(({ game }) => game === data.game) ? { id, ...data } : [])),
    unreadable: unreadable.length
      ? Object.fromEntries(unreadable.map(({ name, text }) => [name, text]))
      : undefined,
  });
}

/** @param {any} file */
export const isBackup = (file) => file?.rulebinder === "screen" || file?.screen !== undefined;

/** @param {any} file */
export const isNewer = (file) => file.format > FORMAT;

/**
 * All of it, or else it throws a `DamagedPart`.
 * @param {any} file
 * @returns {Backup}
 */
export function readBackup(file) {
  if (![1, FORMAT].includes(file.format)) throw new DamagedPart("format");
  /** @type {(name: string, kind: Kind, list: unknown) => [string, any][]} */
  const released = (name, kind, list) => {
    const { items, isWhole } = oldItems(kind, parseWithoutNulls(JSON.stringify(list ?? null)));
    if (!isWhole) throw new DamagedPart(name);
    return items.map(([id, item]) => [id, upToDate(kind, 1, item)]);
  };
  /** @type {(name: string, read: (item: any) => unknown) => any[]} */
  const listed = (name, read) => {
    const list = file.format === 1 ? [] : file[name];
    const items = Array.isArray(list) && list.map((item) => item && read(item));
    if (!items || !items.every(Boolean)) throw new DamagedPart(name);
    return items;
  };
  const campaigns = listed("campaigns", (one) => isText(one.id) && upToDate(CAMPAIGNS, 1, one));
  const isListed = (/** @type {unknown} */ campaign) => campaigns.some(({ id }) => id === campaign);
  const cards = released("screen", CARDS, file.screen);
  if (file.format > 1 && !cards.every(([, card]) => isListed(campaignOfCard(card))))
    throw new DamagedPart("screen");
  return {
    campaigns,
    sheets: listed("sheets", (kept) => isListed(kept.campaign) && upToDate(SHEETS, 1, kept)),
    history: listed("history", (entry) => upToDate(HISTORY, 1, entry)),
    fights: listed("fights", ({ campaign, fight }) => {
      const read = isListed(campaign) && upToDate(FIGHTS, 1, fight);
      return read && { campaign, fight: read };
    }),
    cards,
    rolls: released("log", ROLLS, file.log ?? []).map(([, roll]) => roll),
    houseRules: file.house_rules
      ? listed("house_rules", ({ id, ...set }) => {
          const read = isText(id) && upToDate(HOUSE_RULES, 1, set);
          return read && [id, read];
        })
      : [],
    isWhole: !file.unreadable,
  };
}
