// Writing sheets into a draft, each with its cached view and its history. All of it is pure.
import { isLatest, takeBackFightChange } from "./fight-history.js";
import { fingerprint } from "./fingerprint.js";
import { undoEntry } from "./journal.js";
import { FIGHT_HISTORY, FIGHTS, HISTORY, JOURNAL, SHEETS, VIEWS } from "./kinds.js";
import { differing, merge, same } from "./merge.js";
import { Refusal } from "./records.js";

/** @import {Changed, Living, SheetFile} from "../wire.js" */
/** @import {Draft, Reader} from "./records.js" */
/** @import {HistoryEntry} from "./types.js" */

/**
 * What the core made of some sheets.
 * @typedef {object} Commit
 * @property {SheetFile[]} [before] the sheets that the core was given
 * @property {Living[]} livings
 * @property {Changed[]} [changed]
 * @property {string} words say what was done
 * @property {string} [cause] stands for them in a sheet's history, before that sheet's own changes
 * @property {string} [campaign] where new sheets go
 * @property {(draft: Draft) => unknown} [alsoInDraft] throws a `Refusal` if it rests on something stale
 */

/**
 * Whether a sheet has changed or gone since the core was given it, or a new one's id has been taken.
 * @type {(records: Reader, commit: Commit) => boolean}
 */
export const isStale = (records, { before = [], livings }) =>
  [...before, ...livings.map(({ sheet }) => sheet)].some(
    ({ id }) =>
      !same(
        records.get(SHEETS, id)?.sheet,
        before.find((sheet) => sheet.id === id),
      ),
  );

/**
 * A stale commit is merged, and counts as the later change.
 * @param {Draft} draft
 * @param {Commit} commit
 * @param {{id: string, time: number, rules: string}} occasion
 */
export function writeCommit(
  draft,
  { before = [], livings, changed = [], words, cause = words, campaign },
  occasion,
) {
  for (const { sheet: after, view } of livings) {
    const { id } = after;
    const kept = draft.get(SHEETS, id);
    const given = before.find((sheet) => sheet.id === id);
    if (given && (!kept || same(given, after))) continue;
    const sheet = merge(given, after, kept?.sheet, (wanted) => wanted);
    draft.put(SHEETS, id, { campaign: campaign ?? sheet.game, ...kept, sheet });
    draft.put(VIEWS, id, { of: fingerprint(after), rules: occasion.rules, view });
    const own = changed.filter((one) => one.sheet === id);
    if (kept)
      writeHistory(draft, kept.sheet, sheet, {
        change: occasion.id,
        time: occasion.time,
        words,
        said: [cause, own.map(({ what }) => what).join("; ")].filter(Boolean).join(". ") || words,
        changed: own,
      });
  }
}

/**
 * @param {Draft} draft
 * @param {SheetFile} before
 * @param {SheetFile} after
 * @param {Omit<HistoryEntry, "sheet">} entry
 */
export function writeHistory(draft, before, after, entry) {
  const parts = { before: differing(before, after), after: differing(after, before) };
  draft.put(HISTORY, `${entry.change} ${after.id}`, { ...entry, sheet: after.id, ...parts });
}

/** @param {Reader} records @param {string} id */
export const historyIn = (records, id) => records.all(HISTORY).filter(({ data }) => data.sheet === id);

/** @type {(draft: Draft, id: string) => void} */
export function dropSheet(draft, id) {
  for (const entry of historyIn(draft, id)) draft.remove(HISTORY, entry.id);
  draft.remove(VIEWS, id);
  draft.remove(SHEETS, id);
}

/**
 * The sheet with one change taken back, or nothing if the same value has changed since.
 * @type {(sheet: SheetFile, entry: HistoryEntry) => SheetFile | undefined}
 */
export function without(sheet, { before = {}, after = {} }) {
  let clashes = false;
  const earlier = merge(after, before, sheet, () => (clashes = true));
  return clashes ? undefined : earlier;
}

/**
 * The journal takes back all that a change wrote. Once it has let go, the histories of the
 * fight and the sheets do so together.
 *
 * A sheet's history can take a blow back after the fight has moved on or ended. The fight's own part
 * then stays, so that its changes still undo in turn.
 * @type {(draft: Draft, change: string) => void}
 */
export function undoOnSheets(draft, change) {
  const [entry, made] = [draft.get(JOURNAL, change), draft.get(FIGHT_HISTORY, change)];
  const ofFight = entry?.writes.filter(({ after }) => after?.kind === FIGHTS.name) ?? [];
  const hasMovedOn = ofFight.some(({ after }) => after && !same(draft.get(FIGHTS, after.id), after.data));
  if (entry && !hasMovedOn) return undoEntry(draft, change, entry);
  if (made && isLatest(draft, made)) {
    takeBackFightChange(draft, change, made);
    if (made.sheets.length) undoInHistories(draft, change);
    return;
  }
  undoInHistories(draft, change);
  if (made) draft.put(FIGHT_HISTORY, change, { ...made, sheets: [] });
  if (entry) draft.put(JOURNAL, change, { ...entry, writes: ofFight });
}

/** @type {(draft: Draft, change: string) => void} */
function undoInHistories(draft, change) {
  const parts = draft.all(HISTORY).filter(({ data }) => data.change === change);
  if (!parts.length) throw new Refusal();
  for (const { id, data } of parts) {
    const kept = draft.get(SHEETS, data.sheet);
    const sheet = kept && without(kept.sheet, data);
    if (!sheet) throw new Refusal();
    draft.put(SHEETS, data.sheet, { ...kept, sheet });
    draft.remove(HISTORY, id);
  }
}
