// A tap on a sheet may wait seconds for Python to start. If the page is left meanwhile, the tap is
// stored, and whichever tab first has the core's answer makes it, once.
import { store } from "../state/device.js";
import { TAPS } from "../state/kinds.js";
import { newId } from "../state/records.js";

/** @import {Change} from "../wire.js" */
/** @import {Reader} from "../state/records.js" */

/** @type {Map<string, WaitingTap>} */
const waiting = new Map();

export class WaitingTap {
  /** The store then has its outcome, and sees to that by itself. */
  isAnswered = false;

  /**
   * @param {Change[]} changes
   * @param {string} [storedAs] if a page has left it
   */
  constructor(changes, storedAs) {
    this.changes = changes;
    this.id = storedAs ?? newId();
    this.isStored = this.wasLeft = Boolean(storedAs);
    waiting.set(this.id, this);
  }

  /**
   * Whether another tab has made it.
   * @param {Reader} records
   */
  isTaken(records) {
    return this.isStored && !records.get(TAPS, this.id);
  }

  /** @param {boolean} [isUnreached] the core, so that a tap which was left waits for the next page */
  end(isUnreached) {
    if (isUnreached && this.wasLeft) return;
    waiting.delete(this.id);
    if (store.now.get(TAPS, this.id)) store.change((draft) => draft.remove(TAPS, this.id));
  }
}

/** Those that are stored, and that this page isn't making yet. */
export const leftTaps = () =>
  store.now.all(TAPS).flatMap(({ id, data }) => (waiting.has(id) ? [] : new WaitingTap(data.changes, id)));

function storeTaps() {
  for (const tap of waiting.values()) {
    if (tap.isStored || tap.isAnswered) continue;
    tap.isStored = true;
    store.change((draft) => draft.put(TAPS, tap.id, { changes: tap.changes }));
  }
}

// They capture, to come before the store's own listeners, which rescue what is unsaved.
addEventListener("pagehide", storeTaps, true);
addEventListener("visibilitychange", () => document.hidden && storeTaps(), true);
