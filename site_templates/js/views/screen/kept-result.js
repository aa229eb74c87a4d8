// What a player can do to a kept result. Each change finds its part by id in the stored card, and
// never writes back a copy, so it can't undo what another tab did.
import { signal } from "@preact/signals-core";
import { ask } from "../../python/client.js";
import { t } from "../../site.js";
import { partAt, partsOf, removePart, settleValue } from "../../state/cards.js";
import { store } from "../../state/device.js";
import { CARDS } from "../../state/kinds.js";
import { wordsOf } from "../result/parts.js";
import { changeWithUndo } from "../undo.js";

/** @import {PartPath} from "../../state/cards.js" */
/** @import {CardField, CardLine, KeptCard, Kind} from "../../state/types.js" */

const KEPT = /** @type {Kind<KeptCard>} */ (CARDS);

/** @param {CardField | CardLine} part */
export const labelOf = ({ label }) => (typeof label === "string" ? label : wordsOf(label));

export class KeptResult {
  /** The box being typed in keeps its text as typed, however the core writes it. */
  typing = signal({ box: "", text: "" });
  #isReading = false;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  get #card() {
    return store.now.get(KEPT, this.id);
  }

  /** @param {PartPath} path */
  part(path) {
    return this.#card && partAt(this.#card, path);
  }

  /** @param {(card: KeptCard) => unknown} alter */
  edit(alter) {
    store.change((draft) => draft.edit(KEPT, this.id, alter));
  }

  /**
   * @param {PartPath} path
   * @param {(part: any) => unknown} alter gets a field or a line
   */
  editPart(path, alter) {
    this.edit((card) => {
      const part = partAt(card, path);
      if (part) alter(part);
    });
  }

  /**
   * @param {PartPath} path
   * @param {string} name
   */
  remove(path, name) {
    changeWithUndo(t("Removed: {name}", { name }), (draft) =>
      draft.edit(KEPT, this.id, (card) => removePart(card, path)),
    );
  }

  /**
   * Typed dice become chips, once the core has found them.
   * @param {PartPath} path
   * @param {string} text
   */
  async setNote(path, text) {
    this.editPart(path, (line) => (line.note = [{ text }]));
    const read = await ask({ op: "value", text }).catch(() => null);
    if (read) this.editPart(path, (line) => wordsOf(line.note) === text && (line.note = read.value));
  }

  /** Has the core read whatever was typed or stepped. What it can't reach now waits in the card. */
  async readValues() {
    if (this.#isReading) return;
    this.#isReading = true;
    try {
      for (let part; (part = this.#card && partsOf(this.#card).find(({ unread }) => unread));) {
        const asked = part;
        const { text = "", step: by } = asked.unread ?? {};
        const reading = await ask({ op: "value", text, by, unit: asked.unit });
        this.edit((card) => settleValue(card, asked, reading));
        if (this.#card && partsOf(this.#card).includes(asked)) break; // the store refused it
      }
    } catch {
      // The next change, or the next visit, tries again.
    }
    this.#isReading = false;
  }
}
