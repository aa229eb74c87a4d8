// Keeping, rerolling and setting a generator's fields.
import { button, el, iconButton } from "../dom.js";
import { t } from "../site.js";
import { control, remark } from "./controls.js";
import { isGapPath } from "./gap-answers.js";

/** @import {Field, Input, Query, Result} from "../types.js" */

const ICONS = {
  keep: "M6 11h12v9H6zM9 11V7a3 3 0 0 1 6 0v4",
  reroll: "M19 12a7 7 0 1 1-2.3-5.2M18 3v4.5h-4.5",
  set: "m5 19 1-4L16 5l3 3L9 18z",
};

/**
 * @param {Query} query
 * @param {(name: string) => boolean} wanted
 */
const only = (query, wanted) => Object.fromEntries(Object.entries(query).filter(([name]) => wanted(name)));

/** @param {string} words */
const refusal = (words) => el("p", { class: "rb-mark rb-refusal" }, words);

export class FieldChoices {
  /** @type {Query} what gives the sheet in view. A kept field is in it, with the value that it has. */
  query = {};
  /** @type {Set<string>} fields that stay as they are on this sheet, but not on the next */
  unlocked = new Set();
  /** @type {Map<string, string>} the label of each field that a sheet has had */
  labels = new Map();
  /** @type {Record<string, string>} */
  refused = {};

  /**
   * @param {Input[]} inputs the tool's own, which are not fields
   * @param {object} tool
   * @param {(query: Query, setting?: string) => Promise<string | void>} tool.rerun gives the reason if `setting` is refused
   * @param {(query: Query) => void} tool.locksChanged
   */
  constructor(inputs, tool) {
    this.inputs = inputs;
    this.tool = tool;
  }

  isField = (/** @type {string} */ name) =>
    !/^(_|q$|seed$)/.test(name) && !isGapPath(name) && !this.inputs.some((input) => input.name === name);

  isLocked = (/** @type {string} */ name) =>
    name in this.query && this.isField(name) && !this.unlocked.has(name);

  /** @param {Query} query */
  load(query) {
    this.query = only(query, (name) => !isGapPath(name) && name !== "_data");
    this.unlocked.clear();
  }

  /**
   * A query's seed, rerolls and fields, to use again with what the form now holds.
   * @param {Query} query
   */
  choicesIn(query) {
    return only(query, (name) => this.isField(name) || ["seed", "_reroll", "_set"].includes(name));
  }

  /**
   * @param {string} seed
   * @returns {Query}
   */
  nextSheet(seed) {
    const kept = only(this.query, this.isLocked);
    const _set = Object.keys(kept).join(",");
    return { ...kept, seed, ...(_set && { _set }) };
  }

  /** @param {Result} result */
  follow({ query, fields, refused = {} }) {
    const choices = fields.flatMap(({ choice }) => (choice && choice.type !== "record" ? [choice] : []));
    for (const { name, label } of choices) this.labels.set(name, label);
    const isStray = (/** @type {string} */ name) => this.isField(name) && !this.labels.has(name);
    this.query = {
      _set: "-",
      ...only(query, (name) => !isGapPath(name) && !isStray(name) && name !== "_dice"),
    };
    this.unlocked = new Set([...this.unlocked].filter((name) => name in query));
    this.refused = refused;
    // Thrown dice can't be used again out of turn, so what they gave is held instead.
    for (const { name, typed } of query._dice ? choices.filter(({ name }) => !(name in query)) : []) {
      this.query[name] = typed;
      this.unlocked.add(name);
    }
  }

  /**
   * The sheet's query with one field's part in it replaced. That field comes last, so it is the
   * one to be refused if it doesn't fit with the others.
   * @param {string} name
   * @param {Query} part
   */
  changed(name, part) {
    return { ...only(this.query, (other) => other !== name && other !== "_data"), ...part };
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
      const _reroll = `${this.query._reroll ?? ""},${name}.${choice.rerolls + 1}`;
      this.query = this.changed(name, { _reroll });
      this.tool.rerun(this.query);
    });
    if (choice.type === "record") return el("span", { class: "rb-controls" }, reroll);
    if (name in this.refused && this.isLocked(name))
      row.append(refusal(t("{reason} It was rolled instead.", { reason: this.refused[name] })));
    const edit = iconButton(t("Set {label}", { label }), ICONS.set, () => this.edit(choice, row));
    return el("span", { class: "rb-controls" }, this.lock(name, choice.typed, row), reroll, edit);
  }

  /**
   * A row for each kept field that this sheet lacks, so that its lock is still in reach.
   * @param {Field[]} fields
   */
  drawMissing(fields) {
    const isShown = (/** @type {string} */ name) =>
      fields.some((field) => field.name === name && field.choice);
    const missing = Object.keys(this.query).filter((name) => this.isLocked(name) && !isShown(name));
    return missing.map((name) => {
      const label = el("span", { class: "rb-label" }, this.labels.get(name));
      const row = el("div", { class: "rb-field", "data-field": name }, label);
      const lock = el("span", { class: "rb-controls" }, this.lock(name, this.query[name], row));
      row.append(lock, refusal(t("This is kept, but has no place on this sheet.")));
      return row;
    });
  }

  /**
   * @param {string} name
   * @param {string} typed
   * @param {HTMLElement} row
   */
  lock(name, typed, row) {
    const lock = iconButton(t("Keep {label}", { label: this.labels.get(name) ?? name }), ICONS.keep, () => {
      if (!this.isLocked(name)) {
        this.query[name] = typed;
        this.unlocked.delete(name);
      } else if (this.query._set.split(",").includes(name)) this.unlocked.add(name);
      else delete this.query[name];
      lock.ariaPressed = `${this.isLocked(name)}`;
      row.querySelector(":scope > .rb-refusal")?.remove();
      this.tool.locksChanged(this.query);
    });
    lock.ariaPressed = `${this.isLocked(name)}`;
    return lock;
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
    const made = control(choice, shown);
    const apply = async () => {
      const { name } = choice;
      const wasUnlocked = this.unlocked.delete(name);
      const isEmpty = !made.get().trim() && !choice.many && choice.type !== "map";
      const reason = isEmpty
        ? t("Give a value for {label}.", { label: choice.label })
        : await this.tool.rerun(this.changed(name, { [name]: made.get() }), name);
      if (reason) remark(made, reason).scrollIntoView({ block: "nearest" });
      if (reason && wasUnlocked) this.unlocked.add(name);
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      apply();
    };
    row.append(el("div", { class: "rb-inputs", onkeydown }, made.element, button(t("Set"), apply)));
    made.box.focus();
  }
}
