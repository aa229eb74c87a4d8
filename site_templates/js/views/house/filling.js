// A form that is being filled in: its parts, which change in place, and what is wrong with them.
import { signal } from "@preact/signals-core";

/** @import {EntryForm, Part, Trouble} from "../../house/wire.js" */

let lastId = 0;
/** @type {WeakMap<Part, string>} */
const ids = new WeakMap();

/** @param {Part} part */
export const idOf = (part) =>
  ids.get(part) ?? /** @type {string} */ (ids.set(part, `rb-part-${++lastId}`).get(part));

/** @type {(part: Part) => boolean} */
export const holdsGap = (part) => Boolean(part.gap) || (part.parts ?? []).some(holdsGap);

export class Filling {
  /** Goes up when parts are added or removed. */
  shape = signal(0);
  troubles = signal(/** @type {{trouble: Trouble, parts: Part[]}[]} */ ([]));
  /** @type {WeakSet<Part>} */
  touched = new WeakSet();
  edits = 0;

  /**
   * @param {EntryForm} form
   * @param {(isFinished: boolean) => unknown} changed `isFinished` once the player has left the box
   */
  constructor(form, changed) {
    this.form = form;
    this.changed = changed;
  }

  /** @type {(part: Part, to: Partial<Part>, isFinished?: boolean) => void} */
  change(part, to, isFinished = false) {
    Object.assign(part, to);
    this.touched.add(part);
    this.edits++;
    if (to.parts) this.shape.value++;
    this.changed(isFinished);
  }

  /**
   * For an answer about the form as it is now. Parts may come and go before that answer does.
   * @returns {(troubles: Trouble[], isShown?: (part: Part) => boolean) => void}
   */
  awaitingTroubles() {
    const shape = this.shape.peek();
    return (troubles, isShown = () => true) => {
      const placed = troubles.map((trouble) => {
        const parts = [this.form.root];
        for (const at of shape === this.shape.peek() ? (trouble.at ?? []) : [])
          parts.unshift(parts[0].parts?.[at] ?? parts[0]);
        return { trouble, parts };
      });
      this.troubles.value = placed.filter(({ parts }) => isShown(parts[0]));
    };
  }

  /** @param {Part} part */
  troublesAt(part) {
    return this.troubles.value.flatMap(({ trouble, parts }) => (parts[0] === part ? trouble : []));
  }

  /** @param {Part} part */
  isTroubled(part) {
    return this.troubles.value.some(({ parts }) => parts.includes(part));
  }
}
