// Every kind of data that the store keeps. To add one, export its declaration from here.
import { giveIdsToParts } from "./migrations.js";
import { isCard, isJournalEntry, isLogged, isObject } from "./shapes.js";

/** @import {Logged, Query} from "../types.js" */
/** @import {Card, JournalEntry, Kind} from "./types.js" */

/** @type {Kind<Card>} The GM screen. A pin's id is its address. */
export const CARDS = { name: "screen", fits: isCard, migrations: [giveIdsToParts] };

/** @type {Kind<Logged> & {most: number}} */
export const ROLLS = { name: "log", fits: isLogged, most: 100, minor: true };

/** @type {Kind<Record<string, import("../wire.js").Given>>} What was last typed in a form, under its tool's address. */
export const INPUTS = { name: "inputs", fits: isObject, minor: true };

/** @type {Kind<Query>} A game's answers to gaps, under its id. */
export const ANSWERS = { name: "answers", fits: isObject, minor: true };

/** @type {Kind<JournalEntry>} */
export const JOURNAL = { name: "journal", fits: isJournalEntry, most: 30, minor: true };

/** @type {Kind<number>} The number of a tab's last saved change, so that none is made twice. */
export const RECEIPTS = { name: "receipts", fits: Number.isInteger, most: 100, minor: true };

/** @type {Kind<object>} Each item of version 1's localStorage, as it was when last copied. */
export const COPIED = { name: "copied", fits: isObject, minor: true };
