// One entry's gaps. Each value is saved as its box is left, so there is no Save to forget.
import { signal } from "@preact/signals-core";
import { formFor, save } from "../../house/saving.js";
import { html, when } from "../view.js";
import { Filling, holdsGap } from "./filling.js";
import { formView, troublesView } from "./parts.js";

export class GapForm {
  isSaving = signal(false);
  fault = signal("");
  #saved = 0;
  /** @type {Promise<void> | undefined} */
  #saving;

  /** @type {(target: string, afterSaving?: () => unknown) => Promise<GapForm>} */
  static open = async (target, afterSaving) =>
    new GapForm(target, await formFor(target, "gaps"), afterSaving);

  /**
   * @param {string} target
   * @param {import("../../house/wire.js").EntryForm} form
   * @param {() => unknown} [afterSaving]
   */
  constructor(target, form, afterSaving) {
    this.target = target;
    this.form = form;
    this.afterSaving = afterSaving;
    this.filling = new Filling(form, (isFinished) => isFinished && this.save());
  }

  get hasGaps() {
    return holdsGap(this.form.root);
  }

  get isWrong() {
    return Boolean(this.fault.value) || this.filling.troubles.value.some(({ trouble }) => trouble.is_error);
  }

  /** What is typed during one save goes in the next. */
  save() {
    return (this.#saving ??= this.#saveAll().finally(() => (this.#saving = undefined)));
  }

  async #saveAll() {
    while (this.#saved !== this.filling.edits) {
      const [edits, place] = [this.filling.edits, this.filling.awaitingTroubles()];
      [this.isSaving.value, this.fault.value] = [true, ""];
      try {
        const { troubles } = await save(this.target.split("/")[0], this.form, true);
        // A box that is being typed in isn't wrong yet.
        if (edits === this.filling.edits) place(troubles);
        this.#saved = edits;
        this.afterSaving?.();
      } catch (error) {
        this.fault.value = /** @type {Error} */ (error).message;
        break;
      }
    }
    this.isSaving.value = false;
  }

  view() {
    return html`${formView(this.filling, true)} ${troublesView(this.filling.troublesAt(this.form.root))}
    ${when(this.fault.value, () => html`<p class="rb-trouble" role="alert">${this.fault.value}</p>`)}`;
  }
}
