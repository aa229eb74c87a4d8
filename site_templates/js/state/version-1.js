// Version 1 kept each kind under one key of localStorage. Those keys are copied and never altered,
// since a tab that was open before the site's update may still write to them.
import { ANSWERS, CARDS, COPIED, INPUTS, ROLLS } from "./kinds.js";
import { merge, same } from "./merge.js";
import { parseWithoutNulls, uniqueNames, upToDate } from "./migrations.js";
import { isUnreadable, keyOf } from "./records.js";
import { isObject, isText } from "./shapes.js";

/** @import {Draft} from "./records.js" */
/** @import {Kind} from "./types.js" */
/** @typedef {[id: string, data: any][]} Items */

/** @type {(data: any) => Items} */
const byKey = (data) => Object.entries(isObject(data) ? data : null);

/** @type {Map<Kind, (data: any) => Items>} Each throws if its data is of another shape. */
export const OLD_KEYS = new Map([
  [/** @type {Kind} */ (CARDS), (cards) => cards.map((/** @type {any} */ { id, ...card }) => [id, card])],
  [ROLLS, (rolls) => rolls.map((/** @type {unknown} */ roll) => [JSON.stringify(roll), roll])],
  [INPUTS, byKey],
  [ANSWERS, byKey],
]);

/**
 * The sound items in what a key or a file holds, still in version 1.
 * @param {Kind} kind
 * @param {unknown} data
 * @returns {{items: Items, isWhole: boolean}}
 */
export function oldItems(kind, data) {
  try {
    const all = OLD_KEYS.get(kind)?.(data) ?? [];
    const sound = all.filter(([id, item]) => isText(id) && upToDate(kind, 1, item) !== undefined);
    const unique = uniqueNames();
    return { items: sound.map(([id, item]) => [unique(id), item]), isWhole: sound.length === all.length };
  } catch {
    return { items: [], isWhole: false };
  }
}

/**
 * @param {Kind} kind
 * @param {string} text
 */
export function readOldKey(kind, text) {
  try {
    const { format, data } = parseWithoutNulls(text);
    return oldItems(kind, format === 1 ? data : null);
  } catch {
    return oldItems(kind, null);
  }
}

/**
 * Takes only what an old tab has added or edited since the last copy. So what was removed here
 * stays removed, and where both edited one value, the edit made here stands.
 * @type {(draft: Draft, kind: Kind, items: Items) => void}
 */
export function copyOldItems(draft, kind, items) {
  for (const [id, item] of items) {
    const key = keyOf({ kind: kind.name, id });
    const copied = draft.get(COPIED, key);
    if (same(copied, item) || isUnreadable(draft.record(kind, id))) continue;
    const [base, wanted] = [copied, item].map((data) => data && upToDate(kind, 1, data));
    const merged = merge(base, wanted, draft.get(kind, id), (_, present) => present);
    if (merged !== undefined) draft.put(kind, id, merged);
    draft.put(COPIED, key, item);
  }
}
