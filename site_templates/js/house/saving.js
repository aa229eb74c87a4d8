// Asking the press for a form, and keeping in the store what it makes of one.
import { askToPersist } from "../offline/persistence.js";
import { ready, store } from "../state/device.js";
import { ANSWERS, HOUSE_RULES } from "../state/kinds.js";
import { Refusal } from "../state/records.js";
import { changeWithUndo } from "../views/undo.js";
import { beforeAsking, broken } from "./following.js";
import { askPress } from "./press.js";
import { forPress, gapsFirst, newSet, putSet, setsOf } from "./sets.js";

/** @import {HouseSet} from "./sets.js" */
/** @import {EntryForm, FormMessage, Saved} from "./wire.js" */

/** @type {Map<string, HouseSet>} those that a first save would make, by game and purpose */
const unborn = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let unsaved = 0;

for (const type of ["rb-reload", "beforeunload"])
  addEventListener(type, (event) => unsaved && event.preventDefault());

/**
 * Where a change goes unless the player says otherwise: never into a set that somebody sent.
 * @param {string} game
 * @param {boolean} holdsGaps
 */
function usualSet(game, holdsGaps) {
  const sets = setsOf(game);
  const own = sets.findLast(
    (set) => set.isOn && !broken.peek()[set.id] && !set.wasSent && Boolean(set.holdsGaps) === holdsGaps,
  );
  const key = `${game} ${holdsGaps}`;
  if (sets.some(({ id }) => id === unborn.get(key)?.id)) unborn.delete(key);
  return (
    own ?? unborn.get(key) ?? /** @type {HouseSet} */ (unborn.set(key, newSet(game, holdsGaps)).get(key))
  );
}

/**
 * Those that a change can go in, and that it is checked against.
 * @param {string} game
 * @param {string} [mended] counts even if it is broken
 */
export function openSets(game, mended) {
  const on = setsOf(game).filter(({ id, isOn }) => isOn && (id === mended || !broken.peek()[id]));
  const usual = [true, false].map((holdsGaps) => usualSet(game, holdsGaps));
  return [...on, ...usual.filter(({ id }) => !on.some((set) => set.id === id))].sort(gapsFirst);
}

/**
 * An empty set changes nothing, and leaving it out lets the press reuse its work.
 * @type {(game: string, set?: string) => import("./wire.js").Asked}
 */
export const askedOf = (game, set) => ({
  game,
  sets: forPress(openSets(game, set).filter(({ id, overlay }) => id === set || overlay !== "{}")),
});

/**
 * @param {string} target
 * @param {FormMessage["purpose"]} purpose
 * @param {{pasted?: string, set?: string}} [more]
 */
export async function formFor(target, purpose, { pasted, set } = {}) {
  const game = target.split("/")[0];
  await moveAnswers(game);
  const chosen = set ?? usualSet(game, purpose === "gaps").id;
  return askPress("form", {
    ...askedOf(game, chosen),
    set: chosen,
    is_chosen: Boolean(set),
    target,
    purpose,
    pasted,
  });
}

/** @param {string} game */
export const warmUp = (game) => askPress("warm", askedOf(game)).catch(() => {});

/** @type {(game: string, form: EntryForm) => Promise<Saved>} */
export const check = (game, form) => askPress("save", { ...askedOf(game, form.set), form });

/**
 * @param {string} game
 * @param {EntryForm} form
 * @param {boolean} [keepsSound] the values that fit are kept, even if others don't
 */
export const save = (game, form, keepsSound = false) =>
  rewrite(game, form.set, (asked) => askPress("save", { ...asked, form, keeps_sound: keepsSound }));

/** @type {(target: string, set: string, words: string) => Promise<Saved>} */
export const drop = (target, set, words) =>
  rewrite(target.split("/")[0], set, (asked) => askPress("drop", { ...asked, set, target }), words);

/** @type {Map<string, string>} by game, the answers that were last found not to fit */
const unmovable = new Map();

/**
 * Answers that were typed into tools become the book's values, and so show on pages too.
 * @param {string} game
 */
export async function moveAnswers(game) {
  await ready;
  // Nothing may be saved before it is known which sets are broken.
  if (!unmovable.has(game)) await beforeAsking(game).catch(() => {});
  if (!unmovable.has(game)) unmovable.set(game, "{}");
  const left = () => store.now.get(ANSWERS, game) ?? {};
  const answers = Object.fromEntries(Object.entries(left()).map(([path, text]) => [path, `${text}`]));
  if (JSON.stringify(left()) === unmovable.get(game)) return;
  const set = usualSet(game, true).id;
  /** @type {string[]} */
  let moved = [];
  await rewrite(
    game,
    set,
    async (asked) => {
      const { overlay, paths } = await askPress("answers", { ...asked, set, answers });
      moved = paths;
      return { overlay: paths.length ? overlay : undefined };
    },
    undefined,
    (draft) =>
      draft.edit(ANSWERS, game, (kept) => {
        for (const path of moved) if (`${kept[path]}` === answers[path]) delete kept[path];
      }),
  );
  unmovable.set(game, JSON.stringify(left()));
}

/**
 * One at a time, and again if another tab has changed the set meanwhile.
 * @template {{overlay?: string}} Answer
 * @param {string} game
 * @param {string} id
 * @param {(asked: import("./wire.js").Asked) => Promise<Answer>} ask
 * @param {string} [words] offer Undo
 * @param {import("../state/store.js").Change} [also]
 * @returns {Promise<Answer>}
 */
function rewrite(game, id, ask, words, also) {
  async function attempt() {
    for (;;) {
      const set = openSets(game, id).find((one) => one.id === id);
      const answer = await ask(askedOf(game, id));
      const { overlay } = answer;
      if (!set || overlay === undefined || (overlay === set.overlay && !also)) return answer;
      const change = (/** @type {import("../state/records.js").Draft} */ draft) => {
        const stored = draft.get(HOUSE_RULES, id);
        if ((stored?.overlay ?? "{}") !== set.overlay) throw new Refusal();
        putSet(draft, { ...set, ...stored, overlay });
        also?.(draft);
      };
      if (set.overlay === "{}") askToPersist();
      if ((await (words ? changeWithUndo(words, change) : store.change(change))) !== "refused") return answer;
      if (store.now.get(HOUSE_RULES, id)?.overlay === set.overlay) return { ...answer, overlay: undefined };
    }
  }
  unsaved++;
  const done = queue.then(attempt).finally(() => unsaved--);
  queue = done.catch(() => {});
  return done;
}
