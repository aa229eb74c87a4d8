// Undo, for any change to any kind of data: an entry holds each record before and after it.
import { FIGHT_HISTORY, JOURNAL } from "./kinds.js";
import { Refusal } from "./records.js";

/** @import {Draft} from "./records.js" */
/** @import {JournalEntry} from "./types.js" */

/**
 * Notes what the draft has written so far, if anything.
 * @param {Draft} draft
 * @param {string} id
 * @param {string} words say what was done
 * @returns {JournalEntry | undefined}
 */
export function addToJournal(draft, id, words) {
  const entry = { words, writes: draft.writes };
  if (!entry.writes.length) return undefined;
  draft.put(JOURNAL, id, entry);
  return entry;
}

/**
 * Later changes to other parts of a record stay. If one touched the same value, nothing is undone.
 * @param {Draft} draft
 * @param {string} id
 * @param {JournalEntry} entry
 */
export function undoEntry(draft, id, { writes }) {
  const refuse = () => {
    throw new Refusal();
  };
  for (const { key, before, after } of writes) draft.replay({ key, before: after, after: before }, refuse);
  for (const kind of [JOURNAL, FIGHT_HISTORY]) draft.remove(kind, id);
}
