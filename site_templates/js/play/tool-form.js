// A tool's or a table's form at work: it sends what it shows, and draws what comes back.
import { all, announce, el, fill, one } from "../dom.js";
import { newSeed, RulesError } from "../python/client.js";
import { t } from "../site.js";
import { drawFault, drawWaiting } from "./drawing.js";
import { InHistory, InMemory } from "./earlier-results.js";
import { FieldChoices } from "./field-choices.js";
import { remarkOn } from "./form-faults.js";
import { FormInputs } from "./form-inputs.js";
import { GapAnswers } from "./gap-answers.js";
import { oddsPanel } from "./odds-panel.js";
import { shareWithPage } from "./page-values.js";
import { rememberedInputs, rememberInputs } from "../state/remembered.js";
import { run } from "./running.js";
import { drawResult, lightRows } from "./tool-result.js";
import { record } from "./tray.js";

/** @import {Form, Query, Result} from "../types.js" */

export class Tool {
  out = el("div");
  thrown = el("input", {
    inputmode: "tel",
    placeholder: "3 4 6",
    "aria-label": t("Dice I threw"),
    autocomplete: "off",
  });
  odds = oddsPanel(() => this.ask("odds", this.inputs.values.query()));
  latest = 0;
  /** @type {Query | null} a roll that stopped to ask for a value, and goes on with the same dice */
  interrupted = null;

  /**
   * @param {HTMLFormElement} form
   * @param {string} target
   * @param {Form} declared
   */
  constructor(form, target, declared) {
    this.form = form;
    this.target = target;
    this.declared = declared;
    const { type, inputs } = declared;
    const isOwnPage = form.closest("#rb-main .rb-entry")?.getAttribute("data-target") === target;
    const link = Object.fromEntries(isOwnPage ? new URLSearchParams(location.search) : []);
    /** @type {Query} */
    const settings = JSON.parse(form.dataset.settings ?? "{}");
    // A link or a chapter states its whole case, so nothing remembered may leak into it.
    const isResult = "_v" in link || "seed" in link;
    this.remembers = type !== "table" && !Object.keys(settings).length;
    const remembered = this.remembers && !isResult ? rememberedInputs(target) : {};
    const known = Object.entries(remembered).filter(([name]) => inputs.some((one) => one.name === name));

    /** @type {GapAnswers} */
    this.gaps = new GapAnswers(target, () => [this.inputs.values.refresh(), this.changed()]);
    /** @type {FormInputs} */
    this.inputs = new FormInputs(
      target,
      inputs,
      (input, value) => [share(input, value), this.changed()],
      () => this.gaps.query(),
    );
    this.choices = new FieldChoices(inputs, {
      rerun: (query, setting) => this.show(query, { isNew: true, setting }),
      locksChanged: (query) => this.earlier?.amend({ ...query, ...this.gaps.query() }),
    });
    const reopen = (/** @type {Query} */ query) => [this.load(query), this.show(query)];
    if (type === "generator") this.earlier = isOwnPage ? new InHistory(form, reopen) : new InMemory(reopen);
    this.build();
    this.load({ ...Object.fromEntries(known), ...settings, ...link });
    const shared = type === "table" ? [] : inputs.filter(({ name }) => !(name in settings));
    const share = shareWithPage(form, this.inputs.values, shared, () => this.changed(this.latest > 0));

    const isSavingData = /** @type {any} */ (navigator).connection?.saveData;
    if (isResult) this.show(link);
    else if (type === "calculator" && isOwnPage && !isSavingData) this.calculate();
  }

  build() {
    const { type } = this.declared;
    const options = el("div", { class: "rb-inputs" });
    for (const [name, { element }] of type === "table" ? this.inputs.controls : [])
      if (name !== "modifier" || !("modified" in this.form.dataset)) options.append(element);
    options.append(el("label", { class: "rb-span" }, t("The faces that you threw, in order"), this.thrown));
    const summary = el("summary", {}, type === "table" ? t("Options") : t("Use real dice"));
    const more = type !== "calculator" && el("details", {}, summary, options);
    const main = one(".rb-main", this.form);
    if (type === "calculator") main.textContent = t("Work it out");
    if (type === "generator") main.textContent = t("Generate");
    this.form.noValidate = true;
    main.before(this.inputs.element, this.gaps.element);
    main.after(this.out, el("div", { class: "rb-more" }, more, type === "check" && this.odds.element));
  }

  /** @param {Query} query */
  load(query) {
    this.interrupted = null;
    this.gaps.load(query);
    this.inputs.load(query);
    this.choices.load(query);
  }

  /** @param {boolean} [mayAnswer] */
  changed(mayAnswer = true) {
    const given = Object.fromEntries(this.inputs.values.given);
    if (this.remembers) rememberInputs(this.target, () => given);
    if (this.declared.type === "calculator" && mayAnswer) this.calculate();
    this.odds.refresh();
  }

  calculate() {
    this.show(
      { ...this.inputs.values.query(), ...this.choices.choicesIn(this.choices.query) },
      { live: true },
    );
  }

  roll() {
    const choices = this.interrupted ?? this.choices.nextSheet(newSeed());
    const dice = this.thrown.value.trim();
    this.show({ ...this.inputs.values.query(), ...choices, ...(dice && { _dice: dice }) }, { isNew: true });
  }

  /**
   * @param {"run" | "odds"} op
   * @param {Query} query
   * @returns {Promise<any>}
   */
  ask(op, query) {
    const answered = { ...query, ...this.gaps.query() };
    return run(op, this.target, answered, (gap, answer) => this.gaps.ask(gap, answer));
  }

  /**
   * @param {Query} query
   * @param {object} how
   * @param {boolean} [how.live] as the player types, so the page must stay still
   * @param {boolean} [how.isNew] it replaces the result in view, rather than opening one again
   * @param {string} [how.setting] a field being set. If it is refused, nothing changes.
   * @returns {Promise<string | void>} why it was refused
   */
  async show(query, { live, isNew, setting = "" } = {}) {
    const mine = ++this.latest;
    const { type } = this.declared;
    const focused = this.choices.focused();
    const old = type !== "check" || setting ? this.out.querySelector(".rb-result:not([aria-busy])") : null;
    if (!old) fill(this.out, drawWaiting());
    else if (!setting) old.removeAttribute("data-rb");
    for (const note of all(".rb-remark", this.form)) note.remove();
    query = { seed: newSeed(), ...query };
    try {
      /** @type {Result} */
      const result = await this.ask("run", query);
      if (result.refused?.[setting]) return result.refused[setting];
      if (type === "check" || type === "table") record(result, this.inputs.values.query());
      if (mine !== this.latest) return;
      if (isNew && old) this.earlier?.add(result.query);
      else this.earlier?.amend(result.query);
      this.present(result);
      this.choices.refocus(this.out, focused);
      const news = this.out.querySelector(".rb-refusal") ?? this.out.firstElementChild?.firstElementChild;
      if (!live && !focused)
        news?.scrollIntoView({ block: news.matches(".rb-refusal") ? "center" : "nearest" });
    } catch (error) {
      const fault = error instanceof RulesError ? error.fault : undefined;
      if (setting && fault && !fault.needs) return fault.message;
      if (mine !== this.latest) return;
      // A character outlasts a failure to make the next one.
      fill(this.out, type === "generator" && old);
      old?.setAttribute("data-rb", "result");
      if (fault?.needs) this.interrupted = this.choices.choicesIn(query);
      const note = (fault && remarkOn(this, fault)) ?? drawFault(error, () => this.show(query, { isNew }));
      if (!note.isConnected) this.out.prepend(note);
      if (!live) note.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {Result} result */
  present(result) {
    this.interrupted = null;
    this.thrown.value = "";
    this.choices.follow(result);
    this.gaps.follow(result);
    if (!this.inputs.values.coreIsUp) this.inputs.values.refresh();
    const goBack = this.earlier?.any ? () => this.earlier?.back() : undefined;
    fill(this.out, drawResult(result, this.choices, goBack));
    lightRows(this.form, result);
    announce(result.text.slice(0, 400));
  }
}
