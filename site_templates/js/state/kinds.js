// Every kind of data that the store keeps. To add one, export its declaration from here.
import { campaignOfRoll } from "./owners.js";
import { giveIdsToParts, partFigures, sayEachChange } from "./migrations.js";
import {
  isCampaign,
  isCard,
  isFight,
  isFightChange,
  isHistoryEntry,
  isJournalEntry,
  isKeptSheet,
  isLogged,
  isObject,
  isWaitingTap,
} from "./shapes.js";

/** @import {Logged, Query, Result} from "../types.js" */
/** @import {CachedView, Campaign, Card, HistoryEntry, JournalEntry, KeptSheet, Kind} from "./types.js" */

/** @type {Kind<Omit<Campaign, "id">>} A game's first campaign has the game's id, and needs no record. */
export const CAMPAIGNS = { name: "campaigns", fits: isCampaign };

/** @type {Kind<KeptSheet>} Under the sheet's own id. */
export const SHEETS = { name: "sheets", fits: isKeptSheet };

/** @type {Kind<CachedView>} How each sheet last looked, so that it paints before Python is up. */
export const VIEWS = { name: "views", fits: isObject, migrations: [partFigures], minor: true, isCache: true };

/** @type {Kind<HistoryEntry> & {most: number}} */
export const HISTORY = {
  name: "history",
  fits: isHistoryEntry,
  migrations: [sayEachChange],
  most: 50,
  groupOf: ({ sheet }) => sheet,
  minor: true,
};

/** @type {Kind<{changes: import("../wire.js").Change[]}>} Taps that a page left before the core answered. */
export const TAPS = { name: "taps", fits: isWaitingTap };

/** @type {Kind<import("./types.js").KeptFight>} A campaign's fight, under the campaign's id. */
export const FIGHTS = { name: "fights", fits: isFight };

/** @type {Kind<import("./types.js").FightChange>} Under the id of the change, which it outlasts in the journal. */
export const FIGHT_HISTORY = {
  name: "fight-steps",
  fits: isFightChange,
  most: 200,
  groupOf: ({ campaign }) => campaign,
  minor: true,
};

/** @type {Kind<Card>} The GM screen's pinned pages and results. */
export const CARDS = { name: "screen", fits: isCard, migrations: [giveIdsToParts] };

/** @type {Kind<Record<string, {stamp: string, result: Result}>>} What a pinned page's forms last gave. */
export const RESULTS = { name: "results", fits: isObject, minor: true, isCache: true };

/** @type {Kind<Logged> & {most: number}} */
export const ROLLS = { name: "log", fits: isLogged, most: 100, groupOf: campaignOfRoll, minor: true };

/** @type {Kind<Record<string, import("../wire.js").Given>>} What was last typed in a form, under its tool's address. */
export const INPUTS = { name: "inputs", fits: isObject, minor: true };

/** @type {Kind<Query>} A game's answers to gaps, under its id. */
export const ANSWERS = { name: "answers", fits: isObject, minor: true };

/** @type {Kind<import("./types.js").HouseRules>} A set of house rules. */
export const HOUSE_RULES = {
  name: "house-rules",
  fits: (set) => isObject(set) && [set.game, set.name, set.overlay].every((part) => typeof part === "string"),
};

/** @type {Kind<JournalEntry>} */
export const JOURNAL = { name: "journal", fits: isJournalEntry, most: 30, minor: true };

/** @type {Kind<number>} The number of a tab's last saved change, so that none is made twice. */
export const RECEIPTS = { name: "receipts", fits: Number.isInteger, most: 100, minor: true };

/** @type {Kind<object>} Each item of version 1's localStorage, as it was when last copied. */
export const COPIED = { name: "copied", fits: isObject, minor: true };
