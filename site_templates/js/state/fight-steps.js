// The steps of a fight, kept small, so that it can go back as far as its sheets can. All of it is pure.
import { fingerprint } from "./fingerprint.js";
import { FIGHT_STEPS, FIGHTS, HISTORY, JOURNAL } from "./kinds.js";
import { dataOf, Refusal } from "./records.js";

/** @import {Draft, Reader} from "./records.js" */
/** @import {FightStep, JournalEntry} from "./types.js" */

/**
 * Notes a change that is in the journal, if it started or changed a fight.
 * @type {(draft: Draft, change: string, entry?: JournalEntry) => void}
 */
export function noteStep(draft, change, entry) {
  const written = entry?.writes.find(({ after }) => after?.kind === FIGHTS.name);
  if (!entry || !written?.after) return;
  const before = dataOf(written.before);
  draft.put(FIGHT_STEPS, change, {
    campaign: written.after.id,
    words: entry.words,
    ...(before && { before: { fight: before.fight, news: before.news } }),
    after: fingerprint(dataOf(written.after).fight),
    sheets: entry.writes.flatMap(({ after }) => (after?.kind === HISTORY.name ? dataOf(after).sheet : [])),
  });
}

/** @param {Reader} records @param {string} campaign */
const stepsIn = (records, campaign) =>
  records.all(FIGHT_STEPS).filter(({ data }) => data.campaign === campaign);

/** @type {(draft: Draft, campaign: string) => void} */
export function dropFight(draft, campaign) {
  for (const { id } of stepsIn(draft, campaign)) draft.remove(FIGHT_STEPS, id);
  draft.remove(FIGHTS, campaign);
}

/** @type {(records: Reader, step: FightStep) => boolean} */
export function isLatest(records, { campaign, after }) {
  const kept = records.get(FIGHTS, campaign);
  return Boolean(kept && fingerprint(kept.fight) === after);
}

/** @type {(records: Reader, change: string, step: FightStep) => boolean} */
const isWhole = (records, change, { sheets }) =>
  sheets.every((id) => records.get(HISTORY, `${change} ${id}`));

/**
 * What Undo takes back next, where the journal has nothing: a step, or a later change to a fighter's sheet.
 * @type {(records: Reader, campaign: string) => {id: string, words: string} | undefined}
 */
export function lastStep(records, campaign) {
  const last = stepsIn(records, campaign).at(-1);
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
 * @type {(draft: Draft, change: string, step: FightStep) => void}
 */
export function takeBackStep(draft, change, step) {
  if (!isWhole(draft, change, step)) throw new Refusal();
  // With no `of`, the core is asked for the view.
  if (step.before) draft.edit(FIGHTS, step.campaign, (kept) => Object.assign(kept, step.before, { of: "" }));
  else draft.remove(FIGHTS, step.campaign);
  for (const kind of [FIGHT_STEPS, JOURNAL]) draft.remove(kind, change);
}
