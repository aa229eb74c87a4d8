// Keeping, rerolling and setting a generator's fields.
import { button, el, iconButton } from "../dom.js";
import { t } from "../site.js";
import { control } from "./controls.js";

/** @import {Field, Input, Query, Result} from "../types.js" */

const ICONS = {
  keep: "M6 11h12v9H6zM9 11V7a3 3 0 0 1 6 0v4",
  reroll: "M19 12a7 7 0 1 1-2.3-5.2M18 3v4.5h-4.5",
  set: "m5 19 1-4L16 5l3 3L9 18z",
};

export class FieldChoices {
  seed = "";
  /** @type {Map<string, number>} */
  rerolls = new Map();
  retrying = false;

  /**
   * @param {Query} given
   * @param {Input[]} inputs the tool's own, which are not fields
   * @param {() => void} rerun
   */
  constructor(given, inputs, rerun) {
    const isField = (/** @type {string} */ name) =>
      !/^(_|q$|seed$)|\//.test(name) && !inputs.some((input) => input.name === name);
    /** A kept field is one set to the value that it has. */
    this.set = new Map(Object.entries(given).filter(([name]) => isField(name)));
    this.rerun = rerun;
  }

  /** @returns {Query} */
  query() {
    const rerolls = [...this.rerolls].map(([name, count]) => `${name}.${count}`).join(",");
    return {
      ...Object.fromEntries(this.set),
      ...(this.seed && { seed: this.seed }),
      ...(rerolls && { _reroll: rerolls }),
    };
  }

  /** @param {string} seed */
  startAgain(seed) {
    if (!this.retrying || !this.seed) {
      this.seed = seed;
      this.rerolls.clear();
    }
    this.retrying = false;
  }

  /** The roll stopped to ask for a value, and should go on with the same dice. */
  keepSeed() {
    this.retrying = true;
  }

  /** @param {Result} result */
  follow({ seed, query, fields }) {
    this.seed = seed;
    const rerolls = [...(query._reroll ?? "").matchAll(/([^,.]+)\.(\d+)/g)];
    this.rerolls = new Map(rerolls.map(([, name, count]) => [name, Number(count)]));
    for (const name of this.set.keys()) {
      if (!fields.some((field) => field.name === name && field.choice?.set)) this.set.delete(name);
    }
  }

  /** Which field's button has the focus, to give it back after a redraw. */
  focused() {
    const active = document.activeElement;
    const name = active?.closest("[data-field]")?.getAttribute("data-field");
    return name ? { name, label: active?.getAttribute("aria-label") } : null;
  }

  /**
   * @param {HTMLElement} scope
   * @param {ReturnType<FieldChoices["focused"]>} focused
   */
  refocus(scope, focused) {
    const row = focused && scope.querySelector(`[data-field="${CSS.escape(focused.name)}"] > .rb-controls`);
    const buttons = [...(row?.querySelectorAll("button") ?? [])];
    (buttons.find((one) => one.ariaLabel === focused?.label) ?? buttons.at(-1))?.focus({
      preventScroll: true,
    });
  }

  /**
   * @param {Field} field
   * @param {HTMLElement} row
   */
  controlsFor({ name = "", label, choice }, row) {
    if (!choice) return null;
    const reroll = iconButton(t("Reroll {label}", { label }), ICONS.reroll, () => {
      this.set.delete(name);
      this.rerolls.set(name, (this.rerolls.get(name) ?? 0) + 1);
      this.rerun();
    });
    if (choice.type === "record") return el("span", { class: "rb-controls" }, reroll);
    const keep = iconButton(t("Keep {label}", { label }), ICONS.keep, () => {
      if (!this.set.delete(name)) this.set.set(name, choice.typed);
      keep.ariaPressed = `${this.set.has(name)}`;
    });
    keep.ariaPressed = `${this.set.has(name)}`;
    const edit = iconButton(t("Set {label}", { label }), ICONS.set, () => this.edit(choice, row));
    return el("span", { class: "rb-controls" }, keep, reroll, edit);
  }

  /**
   * @param {NonNullable<Field["choice"]>} choice
   * @param {HTMLElement} row
   */
  edit(choice, row) {
    const open = row.querySelector(":scope > .rb-inputs");
    if (open) return open.remove();
    const shown = choice.options
      ? choice.typed
      : choice.typed.replace(/\[\[[^|\]]*\|([^\]]*)\]\]|\*\*/g, "$1");
    const { element, get } = control(choice, shown);
    const apply = () => {
      this.set.set(choice.name, get());
      this.rerun();
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      apply();
    };
    row.append(el("div", { class: "rb-inputs", onkeydown }, element, button(t("Set"), apply)));
    /** @type {HTMLElement} */ (element.querySelector("input, select")).focus();
  }
}
