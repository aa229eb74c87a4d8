// The changes to a fight, kept small, so that it can go back as far as its sheets can. All of it is pure.
import { fingerprint } from "./fingerprint.js";
import { FIGHT_HISTORY, FIGHTS, HISTORY, JOURNAL } from "./kinds.js";
import { dataOf, Refusal } from "./records.js";

/** @import {Draft, Reader} from "./records.js" */
/** @import {FightChange, JournalEntry} from "./types.js" */

/**
 * Notes a change that is in the journal, if it started or changed a fight.
 * @type {(draft: Draft, change: string, entry?: JournalEntry) => void}
 */
export function noteFightChange(draft, change, entry) {
  const written = entry?.writes.find(({ after }) => after?.kind === FIGHTS.name);
  if (!entry || !written?.after) return;
  const before = dataOf(written.before);
  draft.put(FIGHT_HISTORY, change, {
    campaign: written.after.id,
    words: entry.words,
    ...(before && { before: { fight: before.fight, news: before.news } }),
    after: fingerprint(dataOf(written.after).fight),
    sheets: entry.writes.flatMap(({ after }) => (after?.kind === HISTORY.name ? dataOf(after).sheet : [])),
  });
}

/** @param {Reader} records @param {string} campaign */
const changesIn = (records, campaign) =>
  records.all(FIGHT_HISTORY).filter(({ data }) => data.campaign === campaign);

/** @type {(draft: Draft, campaign: string) => void} */
export function dropFight(draft, campaign) {
  for (const { id } of changesIn(draft, campaign)) draft.remove(FIGHT_HISTORY, id);
  draft.remove(FIGHTS, campaign);
}

/** @type {(records: Reader, made: FightChange) => boolean} */
export function isLatest(records, { campaign, after }) {
  const kept = records.get(FIGHTS, campaign);
  return Boolean(kept && fingerprint(kept.fight) === after);
}

/** @type {(records: Reader, change: string, made: FightChange) => boolean} */
const isWhole = (records, change, { sheets }) =>
  sheets.every((id) => records.get(HISTORY, `${change} ${id}`));

/**
 * What Undo takes back next, where the journal has nothing: a change to the fight, or a later one to a fighter's sheet.
 * @type {(records: Reader, campaign: string) => {id: string, words: string} | undefined}
 */
export function lastFightChange(records, campaign) {
  const last = changesIn(records, campaign).at(-1);
  if (!last || !isLatest(records, last.data)) return undefined;
  const fighters = records.get(FIGHTS, campaign)?.fight.fighters.map(({ id }) => id) ?? [];
  const later = records
    .all(HISTORY)
    .findLast(({ place, data }) => place > last.place && fighters.includes(data.sheet));
  if (later) return { id: later.data.change, words: later.data.words };
  return isWhole(records, last.id, last.data) ? { id: last.id, words: last.data.words } : undefined;
}

/**
 * The fight's part. It is refused if a sheet's history no longer has that sheet's part.
 * @type {(draft: Draft, change: string, made: FightChange) => void}
 */
export function takeBackFightChange(draft, change, made) {
  if (!isWhole(draft, change, made)) throw new Refusal();
  // With no `of`, the core is asked for the view.
  if (made.before) draft.edit(FIGHTS, made.campaign, (kept) => Object.assign(kept, made.before, { of: "" }));
  else draft.remove(FIGHTS, made.campaign);
  for (const kind of [FIGHT_HISTORY, JOURNAL]) draft.remove(kind, change);
}
