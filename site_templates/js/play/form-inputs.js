// A form's boxes, in their groups. They always show what will be rolled.
import { el } from "../dom.js";
import { t } from "../site.js";
import { control } from "./controls.js";
import { defaultOf, FormValues } from "./form-values.js";

/** @import {Input, Query} from "../types.js" */
/** @import {Control} from "./controls.js" */

export class FormInputs {
  element = el("div", { class: "rb-inputs" });
  /** @type {Map<string, Control>} */
  controls = new Map();
  /** @type {Map<string, {fold: HTMLDetailsElement, inside: HTMLElement, gist: HTMLElement}>} */
  folds = new Map();

  /**
   * @param {string} target
   * @param {Input[]} inputs
   * @param {(input: Input, value: string) => void} typed called after the player changes a box
   * @param {() => Query} [extra] what else each roll sends
   */
  constructor(target, inputs, typed, extra) {
    this.inputs = inputs;
    this.values = new FormValues(target, inputs, () => this.draw(), extra);
    for (const input of inputs) {
      const made = control(input, defaultOf(input));
      this.controls.set(input.name, made);
      made.element.addEventListener("input", () => {
        const value = made.get();
        this.values.change(input, value);
        typed(input, value);
      });
      made.element.addEventListener("focusout", () => setTimeout(() => this.draw()));
      this.holderOf(input).append(made.element);
    }
    this.element.append(...[...this.folds.values()].map(({ fold }) => fold));
  }

  /**
   * The first input's group stays in view. Each other one folds away until it is used.
   * @param {Input} input
   */
  holderOf({ group }) {
    if (!group || group === this.inputs[0].group) return this.element;
    const [inside, gist] = [el("div", { class: "rb-inputs" }), el("small", { class: "rb-gist" })];
    const fold = el("details", { class: "rb-span" }, el("summary", {}, group, " ", gist), inside);
    const found = this.folds.get(group) ?? { fold, inside, gist };
    this.folds.set(group, found);
    return found.inside;
  }

  /** @param {Query} query */
  load(query) {
    this.values.load(query);
    for (const input of this.inputs) {
      const given = this.values.given.get(input.name) ?? defaultOf(input);
      const fold = this.controls.get(input.name)?.element.closest("details:not(.rb-embed, .rb-card)");
      if (given !== defaultOf(input)) fold?.setAttribute("open", "");
    }
  }

  draw() {
    for (const input of this.inputs) this.drawBox(input);
    for (const [group, { fold, gist }] of this.folds) {
      const inUse = this.inputs.filter(
        (one) => one.group === group && !this.values.worked.get(one.name)?.idle,
      );
      fold.hidden = !inUse.length;
      gist.textContent = inUse.flatMap((input) => this.gistOf(input)).join(" · ");
    }
  }

  /** @param {Input} input */
  drawBox(input) {
    const { element, box, get, set } = /** @type {Control} */ (this.controls.get(input.name));
    const { by, idle } = this.values.worked.get(input.name) ?? {};
    const shown = this.values.shown(input);
    // A box that is being cleared, to type something else, isn't filled in under the finger.
    const isBeingCleared =
      box === document.activeElement &&
      box.matches("[autocomplete]") &&
      this.values.given.get(input.name) === "";
    const value = isBeingCleared && by !== "set_by" ? "" : shown;
    if (value !== get()) set(value);
    box.setAttribute("placeholder", shown ?? "…");
    element.hidden = Boolean(idle);
    element.classList.toggle("rb-worked-out", Boolean(by));
    for (const part of element.querySelectorAll("input, select, button"))
      part.toggleAttribute("disabled", by === "set_by" && !input.set_by?.length);
  }

  /**
   * What a folded group must still say: any value but a plain default, and a person's figures.
   * @param {Input} input
   */
  gistOf(input) {
    const value = this.values.shown(input) ?? "…";
    if (value === defaultOf(input) && !(input.personal && input.default)) return [];
    if (input.type === "flag" && value === "yes") return [t(input.label)];
    const words = input.options?.find(([id]) => id === value)?.[1] ?? value;
    return [`${t(input.label)} ${words || "—"}`];
  }
}
