// Changes to a kept result. Each is made to the stored card, and never writes back a copy of it,
// so that it can't undo what another tab did.
import { offerUndo } from "../notices.js";
import { ask } from "../python/client.js";
import { t } from "../site.js";
import { wordsOf } from "./drawing.js";
import { changeScreen, screenItems } from "./pins.js";

/** @import {Field, Kept, Line, Reading, Valued} from "../types.js" */
/** @typedef {[field: number, line?: number]} Place */

/** @param {Field | Line} part */
export const labelOf = ({ label }) => (typeof label === "string" ? label : wordsOf(label));

/**
 * The part that was at `index`, which another tab may have moved by removing one above it.
 * @template {Field | Line} Part
 * @param {Part[]} parts
 * @param {number} index
 * @param {string} label
 */
const refind = (parts, index, label) =>
  [parts[index], ...parts].find((part) => part && labelOf(part) === label);

/**
 * Until the core has read a value, its text stands as typed, and no number is taken from it.
 * @param {Valued} valued
 * @param {string} text
 */
export function setText(valued, text) {
  setValue(valued, { value: [{ text }], typed: text });
  valued.unread = { text, step: 0 };
}

/**
 * The number moves at once, and the core then writes it as the value was written.
 * @param {Valued} valued
 * @param {number} step
 */
export function stepNumber(valued, step) {
  const { text, step: earlier } = valued.unread ?? { text: wordsOf(valued.value), step: 0 };
  const isBare = text === `${valued.number}` && !earlier && !valued.unit;
  const number = (valued.number ?? 0) + step;
  setValue(valued, { value: [{ text: `${number}` }], typed: `${number}`, number });
  if (!isBare) valued.unread = { text, step: earlier + step };
}

/**
 * @param {Valued} valued
 * @param {Reading} reading
 */
function setValue(valued, { typed, ...read }) {
  Object.assign(valued, { number: undefined, unread: undefined }, read);
  if (valued.tap?.input) valued.tap.inputs[valued.tap.input] = typed;
}

export class KeptCard {
  /** Whether the change being saved leaves every box of the editor as it stands. */
  onlyRewording = false;
  #reading = false;

  /** @param {Kept} kept as last drawn */
  constructor(kept) {
    this.kept = kept;
  }

  /** @param {(kept: Kept) => unknown} alter */
  change(alter) {
    const { id } = this.kept;
    changeScreen((items) => {
      const stored = items.find((item) => item.id === id);
      if (stored?.type === "result") alter(stored);
      return items;
    });
  }

  /** @param {() => void} change */
  reword(change) {
    const stored = screenItems().find(({ id }) => id === this.kept.id);
    this.onlyRewording = JSON.stringify(stored) === JSON.stringify(this.kept);
    change();
    this.onlyRewording = false;
  }

  /**
   * @param {Place} place
   * @param {(part: any, siblings: any[]) => unknown} alter gets a field or a line
   */
  changePart([field, line], alter) {
    const seen = this.kept.fields[field];
    const fieldLabel = seen.label;
    const lineLabel = line === undefined || !seen.lines ? "" : labelOf(seen.lines[line]);
    this.change(({ fields }) => {
      const found = refind(fields, field, fieldLabel);
      const part = line === undefined ? found : refind(found?.lines ?? [], line, lineLabel);
      if (part) alter(part, line === undefined ? fields : (found?.lines ?? []));
    });
  }

  /** @param {Place} place */
  remove([field, line]) {
    const { label, lines = [] } = this.kept.fields[field];
    let removed = line === undefined ? this.kept.fields[field] : lines[line];
    this.changePart(
      [field, line],
      (part, siblings) => ([removed] = siblings.splice(siblings.indexOf(part), 1)),
    );
    /** @param {Kept} kept */
    const restore = ({ fields }) => {
      const siblings = line === undefined ? fields : (refind(fields, field, label) ?? fields[field])?.lines;
      siblings?.splice(line ?? field, 0, /** @type {any} */ (structuredClone(removed)));
    };
    offerUndo(t("Removed: {name}", { name: labelOf(removed) }), () => this.change(restore));
  }

  /** Has the core read whatever was typed or stepped. What it can't reach now waits in the card. */
  async readValues() {
    if (this.#reading) return;
    this.#reading = true;
    try {
      for (let next; (next = partsOf(this.kept).find(({ unread }) => unread));) {
        const { unread, unit } = next;
        /** @type {Reading} */
        const reading = await ask({ op: "value", ...unread, unit });
        /** @param {Valued} part */
        const isSame = (part) =>
          part.unit === unit && part.unread?.text === unread?.text && part.unread?.step === unread?.step;
        /** @param {Kept} kept */
        const settle = (kept) => {
          for (const part of partsOf(kept).filter(isSame)) setValue(part, reading);
        };
        const settleStored = () => this.change(settle);
        if (unread?.step) settleStored();
        else this.reword(settleStored);
        settle(this.kept); // which matters if the card has since been removed
      }
    } catch {
      // The next change, or the next visit, tries again.
    }
    this.#reading = false;
  }
}

/**
 * @param {Kept} kept
 * @returns {Valued[]}
 */
const partsOf = ({ fields }) => fields.flatMap((field) => [field, ...(field.lines ?? [])]);
