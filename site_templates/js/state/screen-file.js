// The GM screen and the log as a file. It holds version 1 of each, so any release can import it.
import { CARDS, ROLLS } from "./kinds.js";
import { parseWithoutNulls, upToDate } from "./migrations.js";
import { newId } from "./records.js";
import { oldItems } from "./version-1.js";

/** @import {Logged} from "../types.js" */
/** @import {Draft, Reader} from "./records.js" */
/** @import {Card, Kind, Unreadable} from "./types.js" */
/** @typedef {{cards: Card[], rolls: Logged[], isWhole: boolean}} ScreenFile */

const FORMAT = 1;

/** @type {(parts: any[]) => object[]} */
const withoutIds = (parts) =>
  parts.map((part) => ({ ...part, id: undefined, lines: part.lines && withoutIds(part.lines) }));

/** @param {Card} card */
const inVersion1 = (card) => (card.type === "pin" ? card : { ...card, fields: withoutIds(card.fields) });

/**
 * @param {Reader} records
 * @param {Unreadable[]} unreadable
 */
export function screenFileText(records, unreadable) {
  const file = {
    rulebinder: "screen",
    format: FORMAT,
    screen: records.all(CARDS).map(({ id, data }) => ({ id, ...inVersion1(data) })),
    log: records.all(ROLLS).map(({ data }) => data),
    unreadable: unreadable.length
      ? Object.fromEntries(unreadable.map(({ name, text }) => [name, text]))
      : undefined,
  };
  return JSON.stringify(file);
}

/**
 * @param {string} text
 * @returns {ScreenFile | "newer" | "damaged"}
 */
export function readScreenFile(text) {
  /** @type {(kind: Kind, list: unknown) => any[]} */
  const read = (kind, list) => {
    const { items, isWhole } = oldItems(kind, list);
    if (!isWhole) throw new TypeError();
    return items.map(([, item]) => upToDate(kind, FORMAT, item));
  };
  try {
    const { format, screen, log = [], unreadable } = parseWithoutNulls(text);
    if (format !== FORMAT) return format > FORMAT ? "newer" : "damaged";
    return { cards: read(CARDS, screen), rolls: read(ROLLS, log), isWhole: !unreadable };
  } catch {
    return "damaged";
  }
}

/**
 * A kept result that differs from its namesake comes in beside it. Gives the number added.
 * @param {Draft} draft
 * @param {Card[]} cards
 */
export function addCards(draft, cards) {
  /** @param {Card} card */
  const content = (card) => (card.type === "pin" ? card.url : JSON.stringify(inVersion1(card)));
  const own = draft.all(CARDS);
  const known = new Set(own.map(({ data }) => content(data)));
  for (const card of cards.filter((card) => !known.has(content(card)))) {
    const id = card.type === "pin" ? card.url : newId();
    if (!draft.record(CARDS, id)) draft.put(CARDS, id, card);
  }
  return draft.all(CARDS).length - own.length;
}

/**
 * Rolls from a file go before this device's own, and only where there is room.
 * @param {Draft} draft
 * @param {Logged[]} rolls
 */
export function addEarlierRolls(draft, rolls) {
  const own = draft.all(ROLLS);
  const known = new Set(own.map(({ data }) => JSON.stringify(data)));
  const fresh = rolls.filter((roll) => !known.has(JSON.stringify(roll)));
  const fitting = fresh.slice(Math.max(0, fresh.length - (ROLLS.most - own.length)));
  const first = (own[0]?.place ?? 0) - fitting.length;
  fitting.forEach((roll, n) => draft.put(ROLLS, newId(), roll, first + n));
  return { added: fitting.length, leftOut: fresh.length - fitting.length };
}
