// The one path by which a sheet is read and changed. The core works out each change from the stored
// sheets, and its answer is stored only if they are still the same. Otherwise it is asked again.
import { computed, effect, signal } from "@preact/signals-core";
import { toast } from "../notices.js";
import { ask, RulesError } from "../python/client.js";
import { t } from "../site.js";
import { sheetsIn } from "../state/belonging.js";
import { ready, store } from "../state/device.js";
import { noteFightChange } from "../state/fight-history.js";
import { fingerprint } from "../state/fingerprint.js";
import { addToJournal } from "../state/journal.js";
import { JOURNAL, SHEETS, TAPS, VIEWS } from "../state/kinds.js";
import { keyOf, newId, Refusal } from "../state/records.js";
import { noteFilled } from "../state/remembered.js";
import { rememberAnswer, rememberedAnswers } from "../state/remembered.js";
import { dropSheet, historyIn, isStale, undoOnSheets, without, writeCommit } from "../state/sheets.js";
import { changeWithUndo } from "../views/undo.js";
import { campaignFor, switchTo } from "./campaigns.js";
import { rulesVersion } from "./rules-version.js";
import { answersFor, isAnswer, withAnswers } from "./sheet-gaps.js";
import { steady } from "./steady.js";
import { leftTaps, WaitingTap } from "./waiting-taps.js";

/** @import {ReadonlySignal} from "@preact/signals-core" */
/** @import {Change, Changed, Living, SheetFile, SheetView} from "../wire.js" */
/** @import {Commit} from "../state/sheets.js" */
/** @import {Kind} from "../state/types.js" */
/** @typedef {{campaign: string, sheet: SheetFile, view?: SheetView, fault?: unknown}} Shown */

const MOST_TRIES = 20;

/**
 * One signal for each id, so that a change to one sheet draws no other.
 * @template Value
 * @param {(id: string) => ReadonlySignal<Value>} make
 * @returns {(id: string) => Value}
 */
function forEachId(make) {
  const signals = new Map();
  return (id) => (signals.get(id) ?? signals.set(id, make(id)).get(id)).value;
}

/** The ids of a campaign's sheets, in order. */
export const sheetsOf = forEachId((campaign) =>
  steady(() => sheetsIn(store.now, campaign).map(({ id }) => id)),
);

/** @type {Map<string, string>} what each sheet's view was last asked for, so that it is asked once */
const asked = new Map();
const faults = signal(/** @type {Record<string, unknown>} */ ({}));

/** A sheet with its cached view. One that is missing or outdated is fetched from the core. */
export const living = forEachId((id) => {
  const kept = computed(() => store.now.get(SHEETS, id));
  const cached = computed(() => store.now.get(VIEWS, id));
  const fault = computed(() => faults.value[id]);
  return computed(() => {
    if (!kept.value) return undefined;
    const { sheet } = kept.value;
    const { of, rules, view } = cached.value ?? {};
    const isCurrent = of === fingerprint(sheet) && rules === rulesVersion(sheet.game);
    const wanted = `${fingerprint(sheet)} ${rulesVersion(sheet.game)}`;
    // Another tab may hold other rules, and the two mustn't take turns for ever.
    const isAnswered = asked.get(id) === wanted && (of === fingerprint(sheet) || fault.value);
    if (!isCurrent && !isAnswered) queueMicrotask(() => refreshView(id));
    return /** @type {Shown} */ ({ ...kept.value, view, fault: isCurrent ? undefined : fault.value });
  });
});

/** @type {Set<string>} */
const refreshing = new Set();

/**
 * It writes only the view, so looking at a sheet never changes it.
 * @param {string} id
 */
export async function refreshView(id) {
  const sheet = store.now.get(SHEETS, id)?.sheet;
  if (!sheet) return;
  const [of, rules] = [fingerprint(sheet), rulesVersion(sheet.game)];
  const job = `${id} ${of} ${rules}`;
  if (refreshing.has(job)) return;
  refreshing.add(job);
  asked.set(id, `${of} ${rules}`);
  try {
    const { view } = await ask({ op: "sheet_view", target: sheet.game, sheet });
    store.takeIn((draft) => {
      const latest = draft.get(SHEETS, id)?.sheet;
      if (latest && fingerprint(latest) === of) draft.put(VIEWS, id, { of, rules, view });
    });
    if (faults.value[id]) faults.value = { ...faults.value, [id]: undefined };
  } catch (fault) {
    faults.value = { ...faults.value, [id]: fault };
  }
  refreshing.delete(job);
}

/** @type {Set<string>} */
const warmed = new Set();

/**
 * The core is slow over a sheet that is new to it, so it reads one that is in view
 * ahead of the first tap.
 * @param {string} id
 */
export function warmSheet(id) {
  if (warmed.has(id)) return;
  warmed.add(id);
  const read = () => {
    const sheet = store.now.get(SHEETS, id)?.sheet;
    if (sheet && !queued.value) ask({ op: "sheet_view", target: sheet.game, sheet }).catch(() => {});
  };
  requestAnimationFrame(() => setTimeout(read));
}

/** @type {Promise<unknown>} */
let queue = ready;
const queued = signal(0);
/** Whether a tap is still waiting for the core. */
export const isWorking = computed(() => queued.value > 0);
addEventListener("rb-reload", (event) => isWorking.value && event.preventDefault());

/**
 * @template Answer
 * @param {() => Answer | Promise<Answer>} job runs once those before it have ended
 */
function inTurn(job) {
  queued.value++;
  const done = queue.then(job).finally(() => queued.value--);
  queue = done.catch(() => {});
  return done;
}

/**
 * Stores what the core answers, with its entry in the journal, in one transaction.
 * @param {() => Promise<Commit>} work reads the store and asks the core. It runs again if that goes stale.
 * @param {WaitingTap} [tap] that asked for it
 * @returns {Promise<{id: string, changed: Changed[]}>} `id` is for `undo`
 */
export async function commitLivings(work, tap) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    // The next tap waits for the core, but not for the disk.
    const { saving, ...made } = await inTurn(async () => save(await withKnownAnswers(await work()), tap));
    if ((await saving) !== "refused") return made;
    if (tap) tap.isAnswered = false;
  }
  throw new RulesError({ message: t("That couldn't be stored on this device. Nothing was changed.") });
}

/** @param {Commit} commit */
async function withKnownAnswers(commit) {
  /** @type {Parameters<typeof withAnswers>[2]} */
  const change = async ({ sheet }, changes) =>
    (await ask({ op: "sheet_change", target: sheet.game, sheets: [sheet], changes })).sheets[0];
  const livings = commit.livings.map((one) => withAnswers(one, rememberedAnswers(one.sheet.game), change));
  return { ...commit, livings: await Promise.all(livings) };
}

/**
 * The same answer, for each other sheet of the campaign that asks for it.
 * @param {Change} answer
 */
function sharedAnswer({ sheet, path, value }) {
  const others = sheetsOf(store.now.get(SHEETS, sheet)?.campaign ?? "").filter((id) => id !== sheet);
  return others.flatMap((id) => answersFor(id, store.now.get(VIEWS, id)?.view, { [path[0]]: value }));
}

/**
 * @param {Commit} commit
 * @param {WaitingTap} [tap]
 */
function save(commit, tap) {
  if (tap) tap.isAnswered = true;
  const game = commit.livings[0]?.sheet.game ?? "";
  const occasion = { id: newId(), time: Date.now(), rules: rulesVersion(game) };
  const campaign = commit.campaign ?? campaignFor(game).id;
  // A change that waits for room on a full disk has been shown as made, so it can't be refused later.
  let isPromised = false;
  const saving = store.change((draft) => {
    if (tap?.isTaken(draft)) return;
    if (!isPromised && isStale(draft, commit)) throw new Refusal();
    writeCommit(draft, { ...commit, campaign }, occasion);
    try {
      commit.alsoInDraft?.(draft);
    } catch (error) {
      if (!isPromised || !(error instanceof Refusal)) throw error;
    }
    noteFightChange(draft, occasion.id, addToJournal(draft, occasion.id, commit.words));
    if (tap) draft.remove(TAPS, tap.id); // after the journal, or an undo would bring it back
  });
  saving.then(() => (isPromised = true));
  return { saving, id: occasion.id, changed: commit.changed ?? [] };
}

/** @param {string} id */
export function storedSheet(id) {
  const kept = store.now.get(SHEETS, id);
  if (!kept) throw new RulesError({ message: t("That sheet is no longer on this device.") });
  return kept.sheet;
}

/**
 * It rejects with a `RulesError` if the core refuses or can't be reached, and nothing changes.
 * @param {Change[]} changes
 */
export const applyChanges = async (changes) => (changes.length ? makeTap(new WaitingTap(changes)) : []);

/** @param {WaitingTap} tap */
async function makeTap(tap) {
  const answers = tap.changes.filter(isAnswer);
  const changes = [...tap.changes, ...answers.flatMap(sharedAnswer)];
  const work = async () => {
    const before = [...new Set(changes.map(({ sheet }) => sheet))].map(storedSheet);
    const { game } = before[0];
    const { sheets, changed } = await ask({ op: "sheet_change", target: game, sheets: before, changes });
    for (const { path, value } of answers) await rememberAnswer(game, path[0], `${value ?? ""}`);
    return { before, livings: sheets, changed, words: changed.map((one) => one.words).join("; "), cause: "" };
  };
  try {
    const { changed } = await commitLivings(work, tap);
    tap.end();
    return changed;
  } catch (error) {
    tap.end(!(error instanceof RulesError) || error.fault.canRetry);
    throw error;
  }
}

function makeLeftTaps() {
  for (const tap of leftTaps())
    makeTap(tap).catch(({ message }) =>
      toast(t("An earlier change wasn't made. {reason}", { reason: message })),
    );
}
ready.then(() => effect(() => void (store.now.all(TAPS).length && queueMicrotask(makeLeftTaps))));

/**
 * Gives their ids. One whose id is taken gets another, so it never replaces a sheet in play.
 * @param {string} game
 * @param {Living[]} livings
 * @param {Partial<Pick<Commit, "words" | "campaign" | "alsoInDraft">>} [options]
 */
export async function addSheets(game, livings, { words, campaign, alsoInDraft } = {}) {
  await ready;
  campaign ??= campaignFor(game).id;
  const isFirst = !sheetsOf(campaign).length;
  words ??= t("Added: {name}", { name: livings.map(({ sheet }) => sheet.name).join(", ") });
  /** @type {Living[]} */
  let added = [];
  await commitLivings(async () => {
    added = livings.map(({ sheet, view }) => ({
      sheet: store.now.record(SHEETS, sheet.id) ? { ...sheet, id: newId() } : sheet,
      view,
    }));
    return { livings: added, words, campaign, alsoInDraft };
  });
  switchTo(campaign);
  noteFilled(...livings.flatMap(({ view }) => view.tools.map(({ target }) => target)));
  import("../views/screen/backup.js").then(({ guardScreen }) => guardScreen(isFirst));
  return added.map(({ sheet }) => sheet.id);
}

/** @param {string} id */
export function removeSheet(id) {
  const name = store.now.get(SHEETS, id)?.sheet.name ?? "";
  return changeWithUndo(t("Removed: {name}", { name }), (draft) => dropSheet(draft, id));
}

/** @type {(id: string, campaign: {id: string, name: string}) => void} */
export function moveSheet(id, campaign) {
  changeWithUndo(t("Moved to {name}", { name: campaign.name }), (draft) =>
    draft.edit(SHEETS, id, (kept) => (kept.campaign = campaign.id)),
  );
  switchTo(campaign.id);
}

/** A sheet's changes, the newest first. Each `id` is for `undo`. */
export const historyOf = forEachId((id) =>
  steady(() => {
    const sheet = store.now.get(SHEETS, id)?.sheet;
    return historyIn(store.now, id)
      .reverse()
      .map(({ data }) => {
        const { change, words, said, time } = data;
        return { id: change, words, said, time, canUndo: Boolean(sheet && without(sheet, data)) };
      });
  }),
);

/**
 * The latest change in the journal that wrote any of these records.
 * @param {[Kind, string][]} records each a kind and an id
 */
export function lastChangeTo(records) {
  const keys = new Set(records.map(([kind, id]) => keyOf({ kind: kind.name, id })));
  const entries = store.now
    .all(JOURNAL)
    .filter(({ data }) => data.writes.some((write) => keys.has(write.key)));
  const last = entries.at(-1);
  return last && { id: last.id, words: last.data.words };
}

/**
 * Whether it was undone. If not, the player is told.
 * @param {string} change
 */
export async function undo(change) {
  const { saving } = await inTurn(() => ({ saving: store.change((draft) => undoOnSheets(draft, change)) }));
  if ((await saving) !== "refused") return true;
  toast(t("That can't be undone, because it has been changed since."));
  return false;
}
