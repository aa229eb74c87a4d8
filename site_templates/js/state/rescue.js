// A page that is closing can't wait for a transaction, but it can write to localStorage. It leaves
// its unsaved changes there, and the next tab to look makes them.
import { RECEIPTS } from "./kinds.js";
import { isUnreadable } from "./records.js";
import { isListOf, isText, isWrites } from "./shapes.js";

/** @import {Draft, Reader} from "./records.js" */
/** @import {Batch} from "./types.js" */
/** @typedef {{tab: string, batches: Batch[]}} Rescue */

const FORMAT = 1;

/** @param {Rescue} rescue */
export const rescueText = (rescue) => JSON.stringify({ format: FORMAT, data: rescue });

/** @param {any} batch */
const isBatch = ({ upTo, writes }) =>
  Number.isInteger(upTo) &&
  isWrites(writes) &&
  isListOf(writes, ({ before, after }) => !isUnreadable(before) && !isUnreadable(after));

/**
 * @param {string} text
 * @returns {Rescue | undefined}
 */
export function readRescue(text) {
  try {
    const { format, data } = JSON.parse(text);
    return format === FORMAT && isText(data.tab) && isListOf(data.batches, isBatch) ? data : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(records: Reader, rescue: Rescue) => Batch[]} */
export const stillUnsaved = (records, { tab, batches }) =>
  batches.filter(({ upTo }) => upTo > (records.get(RECEIPTS, tab) ?? 0));

/**
 * Where another tab changed the very same value, the rescued change counts as the later one.
 * @type {(draft: Draft, rescue: Rescue) => void}
 */
export function finishRescue(draft, rescue) {
  for (const { upTo, writes } of stillUnsaved(draft, rescue)) {
    for (const write of writes) draft.replay(write, (wanted) => wanted);
    draft.put(RECEIPTS, rescue.tab, upTo);
  }
}
