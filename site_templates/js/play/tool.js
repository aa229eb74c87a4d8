// A tool's or a table's form, and its result.
import { all, announce, button, el, fill, one } from "../dom.js";
import { setQuery } from "../navigation.js";
import { newSeed, RulesError } from "../python/client.js";
import { openSheet } from "../sheet.js";
import { siteJson, t } from "../site.js";
import { change, read } from "../store.js";
import { control } from "./controls.js";
import { drawFault, drawFields, drawOutcome, drawWaiting, drawWorking } from "./drawing.js";
import { FieldChoices } from "./field-choices.js";
import { rememberAnswers, run } from "./running.js";
import { record } from "./tray.js";

/** @import {Drawn, Form, Input, Query, Result} from "../types.js" */

/** @type {WeakMap<Element, Promise<Tool>>} */
const tools = new WeakMap();

/**
 * @param {string} target
 * @param {string} settings as JSON
 */
const emptyForm = (target, settings) =>
  el(
    "form",
    { class: "rb-tool", "data-target": target, "data-settings": settings },
    el("button", { class: "rb-main", "data-rb": "roll" }, t("Roll")),
  );

/** @param {HTMLElement} element a form, or a closed `details` that gets one when opened */
export function mount(element) {
  if (element instanceof HTMLFormElement) return void toolOf(element).catch(() => {});
  const { tool = "", settings = "{}" } = element.dataset;
  const open = () => mount(element.insertBefore(emptyForm(tool, settings), element.lastElementChild));
  if (element.hasAttribute("open")) open();
  else element.addEventListener("toggle", open, { once: true });
}

/** @param {HTMLFormElement} form */
export async function submit(form) {
  form.querySelector(":scope > .rb-result")?.remove();
  const waiting = form.appendChild(drawWaiting());
  try {
    const tool = await toolOf(form);
    waiting.remove();
    tool.roll();
  } catch (error) {
    fill(
      waiting,
      drawFault(error, () => submit(form)),
    ).removeAttribute("aria-busy");
  }
}

/**
 * For a tap whose tool needs more than the tap could give.
 * @param {string} target
 * @param {Query} query
 */
export async function openInSheet(target, query) {
  const form = emptyForm(target, JSON.stringify(query));
  openSheet((await toolOf(form)).declared.name, [form]);
  submit(form);
}

/** @param {HTMLFormElement} form */
function toolOf(form) {
  const target = form.dataset.target ?? "";
  const tool =
    tools.get(form) ??
    siteJson(`${target.split("/")[0]}/forms.json`).then((all) => new Tool(form, target, all[target]));
  tools.set(form, tool);
  tool.catch(() => tools.delete(form));
  return tool;
}

class Tool {
  /** @type {Map<string, import("./controls.js").Control>} */
  controls = new Map();
  inputs = el("div", { class: "rb-inputs" });
  out = el("div");
  odds = el("div");
  thrown = el("input", {
    inputmode: "tel",
    placeholder: "3 4 6",
    "aria-label": t("Dice I threw"),
    autocomplete: "off",
  });
  latest = 0;

  /**
   * @param {HTMLFormElement} form
   * @param {string} target
   * @param {Form} declared
   */
  constructor(form, target, declared) {
    this.form = form;
    this.target = target;
    this.declared = declared;
    this.isOwnPage = form.closest("#rb-main .rb-entry")?.getAttribute("data-target") === target;
    const link = Object.fromEntries(this.isOwnPage ? new URLSearchParams(location.search) : []);
    const isResult = "_v" in link || "seed" in link;
    /** @type {Query} */
    const settings = JSON.parse(form.dataset.settings ?? "{}");
    // A link or a chapter states its whole case, so nothing remembered may leak into it.
    const fresh = isResult || declared.type === "table" || Object.keys(settings).length > 0;
    const given = { ...(fresh ? {} : read("inputs")?.[target]), ...settings, ...link };
    this.choices = new FieldChoices(given, declared.inputs, () => this.show(this.query()));
    this.build(given);
    if (isResult) this.show(link);
    else if (declared.type === "calculator" && this.isOwnPage && !this.isSavingData)
      this.show(this.query(), true);
  }

  get isSavingData() {
    return Boolean(/** @type {any} */ (navigator).connection?.saveData);
  }

  /** @param {Query} given */
  build(given) {
    const { type, inputs } = this.declared;
    const options = el("div", { class: "rb-inputs" });
    // The first input's group stays in view. Each other one folds away until it is used.
    const groups = new Map([
      [inputs[0]?.group, this.inputs],
      [undefined, this.inputs],
    ]);
    for (const input of inputs) {
      const group = groups.get(input.group) ?? el("div", { class: "rb-inputs" });
      groups.set(input.group, group);
      const isRare = type === "table" && !(input.name === "modifier" && "modified" in this.form.dataset);
      (isRare ? options : group).append(this.add(input, `${given[input.name] ?? input.default ?? ""}`));
    }
    const changed = this.values();
    for (const [name, group] of groups) {
      const open = inputs.some((input) => input.group === name && input.name in changed);
      if (group !== this.inputs)
        this.inputs.append(el("details", { class: "rb-span", open }, el("summary", {}, name), group));
    }
    const main = one(".rb-main", this.form);
    if (type === "calculator") main.textContent = t("Work it out");
    if (type === "generator") main.textContent = t("Generate");
    options.append(el("label", { class: "rb-span" }, t("The faces that you threw, in order"), this.thrown));
    const odds = el("details", { ontoggle: () => this.showOdds() }, el("summary", {}, t("Odds")), this.odds);
    const summary = el("summary", {}, type === "table" ? t("Options") : t("Use real dice"));
    const more = type !== "calculator" && el("details", {}, summary, options);
    this.form.noValidate = true;
    main.before(this.inputs);
    main.after(this.out, el("div", { class: "rb-more" }, more, type === "check" && odds));
    this.inputs.addEventListener("input", () => {
      if (type === "calculator") this.show(this.query(), true);
      this.showOdds();
    });
  }

  /**
   * @param {Input} input
   * @param {string} value
   */
  add(input, value) {
    const made = control(input, value);
    this.controls.set(input.name, made);
    return made.element;
  }

  /** The inputs that differ from their defaults, which keeps links short. */
  values() {
    const defaults = new Map(
      this.declared.inputs.map((input) => [input.name, input.default ?? (input.type === "flag" ? "no" : "")]),
    );
    const values = [...this.controls].map(([name, { get }]) => [name, get()]);
    return Object.fromEntries(values.filter(([name, value]) => value !== (defaults.get(name) ?? "")));
  }

  query() {
    return { ...this.values(), ...this.choices.query() };
  }

  roll() {
    this.choices.startAgain(newSeed());
    const dice = this.thrown.value.trim();
    this.show({ ...this.query(), ...(dice && { _dice: dice }) });
  }

  /**
   * @param {Query} query
   * @param {boolean} [live] as the player types, so the page must stay still
   */
  async show(query, live = false) {
    const mine = ++this.latest;
    const { type } = this.declared;
    const focused = this.choices.focused();
    const old = this.out.querySelector(".rb-result");
    if (old && type !== "check") old.removeAttribute("data-rb");
    else fill(this.out, drawWaiting());
    try {
      /** @type {Result} */
      const result = await run("run", this.target, { seed: newSeed(), ...query });
      if (type === "check" || type === "table") record(result, this.values());
      if (mine !== this.latest) return;
      this.choices.follow(result);
      for (const input of result.answered) this.askFor(input, result.query[input.name]);
      fill(this.out, this.draw(result));
      this.choices.refocus(this.out, focused);
      this.thrown.value = "";
      this.light(result.rows);
      announce(result.text.slice(0, 400));
      this.remember();
      if (this.isOwnPage && type === "generator" && this.form.isConnected) setQuery(result.query);
      if (!live && !focused)
        this.out.firstElementChild?.firstElementChild?.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (mine === this.latest) this.fail(error, query);
    }
  }

  /**
   * @param {unknown} error
   * @param {Query} query
   */
  fail(error, query) {
    const needs = error instanceof RulesError ? error.fault.needs : undefined;
    if (!needs)
      return void fill(
        this.out,
        drawFault(error, () => this.show(query)),
      );
    this.choices.keepSeed();
    this.askFor(needs, "")?.querySelector("input, select")?.scrollIntoView({ block: "nearest" });
    const words = t(
      "Our source doesn't give this value: {label}. Enter it above, and it will be remembered.",
      { label: needs.label },
    );
    fill(this.out, el("p", { class: "rb-mark", role: "alert" }, words));
  }

  /**
   * @param {Input} gap
   * @param {string} value
   */
  askFor(gap, value) {
    if (this.controls.has(gap.name)) return null;
    const element = this.inputs.appendChild(this.add(gap, value));
    element.classList.add("rb-span");
    return element;
  }

  remember() {
    const values = Object.entries(this.values());
    const isGap = (/** @type {[string, unknown]} */ [name]) => name.includes("/");
    rememberAnswers(this.target, Object.fromEntries(values.filter(isGap)));
    const inputs = Object.fromEntries(values.filter((value) => !isGap(value)));
    if (this.declared.type !== "table") change("inputs", (all = {}) => ({ ...all, [this.target]: inputs }));
  }

  /** @param {Result} result */
  draw(result) {
    const keep = button(t("Pin"), async () => {
      if ((await import("./pins.js")).keepResult(result))
        Object.assign(keep, { textContent: t("Pinned"), disabled: true });
    });
    const copy = button(t("Copy"), async () => (await import("./copy.js")).copyResult(result));
    return el(
      "div",
      { class: "rb-result", "data-rb": "result" },
      drawOutcome(result),
      drawFields(result.fields, (field, row) => this.choices.controlsFor(field, row)),
      result.type !== "table" ? drawWorking(result) : drawWorking({ ...result, steps: [], uses: [] }),
      el("div", { class: "rb-actions" }, keep, copy),
    );
  }

  /** @param {Drawn[]} rows */
  light(rows) {
    /** @type {(drawn: Drawn) => string[]} */
    const own = (drawn) => [...(drawn.table === this.target ? [drawn.row] : []), ...drawn.then.flatMap(own)];
    const lit = rows.flatMap(own);
    const table = this.form.closest(".rb-table");
    for (const row of table ? all("tr[data-row]", table) : [])
      row.ariaCurrent = lit.includes(row.dataset.row ?? "") ? "true" : null;
  }

  async showOdds() {
    if (!this.odds.parentElement?.hasAttribute("open")) return;
    const query = this.values();
    if (!this.odds.firstChild) fill(this.odds, drawWaiting());
    const { drawOdds } = await import("./odds.js");
    const drawn = await run("odds", this.target, query).then(drawOdds, (error) =>
      drawFault(error, () => this.showOdds()),
    );
    if (JSON.stringify(query) === JSON.stringify(this.values())) fill(this.odds, drawn);
  }
}
