// A tool or a table at work in a form: it sends what the form shows, and holds what comes back.
import { batch, signal } from "@preact/signals-core";
import { announce } from "../dom.js";
import { ask, newSeed, RulesError } from "../python/client.js";
import { isSavingData } from "../site.js";
import { noteFilled, rememberAnswer, rememberedInputs, rememberInputs } from "../state/remembered.js";
import { InHistory, InMemory } from "./earlier-results.js";
import { FieldChoices } from "./field-choices.js";
import { GapAnswers } from "./gap-answers.js";
import { shareWithPage } from "./page-values.js";
import { remarkOn, remarkOnTap } from "./remarks.js";
import { afterwords, BLINK, faultOf, formValues, lastDrawn, run, runAhead } from "./running.js";
import { record } from "./tray.js";

/** @import {Fault, Form, Given, Input, Odds, Query, Request, Result, SheetFile} from "../wire.js" */
/** @import {Remark} from "./remarks.js" */
/** @typedef {{query?: Query, request?: Request}} Asked `request` is laid over a link's `query` */
/**
 * Where a form stands.
 * @typedef {object} Place
 * @property {Record<string, Given>} settings what a chapter or a tap filled in
 * @property {string[]} idle the inputs that those leave no part for
 * @property {Query} [link] the address's query, on the tool's own page
 * @property {string} [label] whose roll it is, for the log
 * @property {boolean} [isTap] whether a figure that nobody gave is asked for, rather than assumed
 * @property {object} page what it shares its inputs within
 * @property {() => boolean} isOnPage
 * @property {() => void} reveal brings a result, or what stopped one, into view
 */

export class Tool {
  result = signal(/** @type {Result | null} */ (null));
  /** Whether a run is on its way to replace the result. */
  isWaiting = signal(false);
  /** Whether the wait for a first result is as yet too short to show. */
  isBlinking = signal(false);
  /** A failure that is about no box. */
  failure = signal(/** @type {{error: unknown, retry: () => unknown} | null} */ (null));
  remark = signal(/** @type {Remark | null} */ (null));
  thrown = signal("");
  /** Nothing while their fold is shut. */
  odds = signal(/** @type {{odds?: Odds, error?: unknown} | null} */ (null));
  /** Whether the player has used the form yet. */
  isUsed = signal(false);
  gaps = new GapAnswers();
  choices = new FieldChoices();
  #runs = 0;
  #counts = 0;
  #nextSeed = newSeed();
  /** @type {string | undefined} the last roll's row in the log, which reading its dice again replaces */
  #logged;
  /** @type {Query} what a link or a chapter gave besides inputs, until a result has taken it up */
  #linked = {};
  /** @type {Asked | null} a roll that stopped to ask for a value, and goes on with the same dice */
  #interrupted = null;
  /** @type {() => {roles?: Record<string, SheetFile>, query?: Query}} */
  #fromSheets = () => ({});

  /**
   * @param {string} target
   * @param {Form} declared
   * @param {Place} place
   */
  constructor(target, declared, place) {
    const { type, inputs } = declared;
    const { settings, link = {} } = place;
    this.target = target;
    this.declared = declared;
    this.place = place;
    this.values = formValues(
      target,
      inputs,
      () => this.#always(),
      () => this.#fromSheets(),
    );
    this.remembers = type !== "table" && !place.isTap && !Object.keys(settings).length;
    const reopen = (/** @type {Query} */ query) => this.open(query);
    if (type === "generator")
      this.earlier = place.link ? new InHistory(place.isOnPage, reopen) : new InMemory(reopen);

    // A result's link states its whole case, so nothing remembered may leak into it.
    const isResult = "_v" in link || "seed" in link;
    const { _idle: idle = place.idle, ...remembered } = this.remembers ? rememberedInputs(target) : {};
    if (isResult) this.open(link);
    else this.#load({ ...settings, ...link }, remembered, /** @type {string[]} */ (idle));
    const shared = type === "table" ? [] : inputs.filter(({ name }) => !(name in settings));
    this.share = shareWithPage(place.page, this.values, shared, () => this.#changed(this.#runs > 0));

    if (!isResult && place.link && !isSavingData()) {
      if (type === "calculator") this.#calculate();
      this.values.settled.then(() => this.#runAhead());
    }
    // The core's answer about the boxes comes after the change that it is about.
    this.values.worked.subscribe(() => this.isUsed.peek() && queueMicrotask(() => this.#remember()));
  }

  /**
   * @param {Input} input
   * @param {Given} value
   */
  change(input, value) {
    this.values.change(input, value);
    this.share(input, value);
    this.#touch(input.name);
  }

  /**
   * @param {Input} gap
   * @param {string} answer
   */
  answer(gap, answer) {
    this.gaps.set(gap, answer);
    rememberAnswer(this.target, gap.name, answer);
    this.values.refresh();
    this.#touch(gap.name);
  }

  roll() {
    const asked = this.#nextRoll();
    this.#nextSeed = newSeed();
    this.isUsed.value = true;
    this.run(asked, { isNew: true }).then(() => setTimeout(() => this.#runAhead(), BLINK));
  }

  /**
   * The same dice, with the inputs and the sheets as they now are.
   * @param {Request} earlier
   */
  readAgain({ seed, dice }) {
    this.run({ request: { seed, dice, inputs: this.values.sent() } }, { isLive: true });
  }

  /**
   * @param {Record<string, SheetFile>} roles the sheets that it reads from now on
   * @param {(given: Record<string, Given>) => Query} [edits] of the items that are among its inputs
   */
  follow(roles, edits) {
    const hadSheets = this.values.roles.length;
    this.values.roles = Object.keys(roles);
    this.#fromSheets = () => ({ roles, query: edits?.(this.values.given.value) });
    if (hadSheets || this.values.roles.length) this.values.refresh();
    this.countOdds();
  }

  /** A calculator answers again. */
  refresh() {
    this.#changed(true);
  }

  /** @param {Query} query a result's link */
  open(query) {
    this.#load(query, {}, []);
    this.#linked = {};
    this.run({ query });
  }

  /** @param {Result} result one that this form gave before, so it is neither logged nor announced */
  showAgain(result) {
    this.#load(result.query, {}, []);
    this.earlier?.amend(result.query);
    this.#hold(result);
  }

  /**
   * @param {string} name
   * @param {Given} typed
   */
  async toggleLock(name, typed) {
    this.choices.toggleLock(name, typed);
    const request = { ...this.choices.request.value, answers: this.gaps.sent() };
    this.earlier?.amend((await ask({ op: "link", target: this.target, request })).query);
  }

  /** @param {boolean} [isOpen] */
  async countOdds(isOpen = Boolean(this.odds.value)) {
    const mine = ++this.#counts;
    this.odds.value = isOpen ? (this.odds.value ?? {}) : null;
    if (!isOpen) return;
    const counted = await this.#ask("odds", {
      query: this.#linked,
      request: { inputs: this.values.sent() },
    }).then(
      (odds) => ({ odds }),
      (error) => ({ error }),
    );
    if (mine === this.#counts) this.odds.value = counted;
  }

  /**
   * @param {Asked} asked
   * @param {object} how
   * @param {boolean} [how.isLive] as the player types, so the page must stay still
   * @param {boolean} [how.isNew] it replaces the result in view, rather than opening one again
   * @param {string} [how.setting] a field being set. If it is refused, nothing changes.
   * @param {boolean} [how.isInPlace] asked for from within the result, which is in view already
   * @returns {Promise<string | void>} why it was refused
   */
  async run({ query, request }, { isLive, isNew, setting = "", isInPlace } = {}) {
    const mine = ++this.#runs;
    const { type } = this.declared;
    const asked = { query, request: { seed: query?.seed ?? newSeed(), ...request } };
    setTimeout(() => (this.isBlinking.value = false), BLINK);
    batch(() => {
      this.isBlinking.value = Boolean(isNew && !this.result.value && !this.isWaiting.value);
      if (type === "check" && !isLive) this.result.value = null;
      this.isWaiting.value = !setting;
      this.remark.value = this.failure.value = null;
    });
    try {
      const result = await this.#ask("run", asked);
      if (setting && result.refused?.[setting]) return result.refused[setting];
      if (type === "check" || type === "table")
        this.#logged = record(result, this.place.label, isLive ? this.#logged : undefined);
      if (mine !== this.#runs) return;
      if (isNew && this.result.value) this.earlier?.add(result.query);
      else this.earlier?.amend(result.query);
      this.#present(result);
    } catch (error) {
      const fault = faultOf(error);
      if (setting && fault && !fault.needs) return fault.message;
      if (mine !== this.#runs) return;
      if (fault?.needs)
        this.#interrupted = { query: this.#besidesInputs(query ?? {}), request: asked.request };
      batch(() => {
        this.isWaiting.value = false;
        // A character outlasts a failure to make the next one.
        if (type !== "generator") this.result.value = null;
        if (!fault || !this.#say(remarkOn(fault, this)))
          this.failure.value = { error, retry: () => this.run(asked, { isNew }) };
      });
    }
    if (!isLive && !(isInPlace && !this.failure.value && !this.remark.value)) this.place.reveal();
  }

  /** @param {Fault} fault what stopped a tap */
  explainTap(fault) {
    if (!this.#say(remarkOnTap(fault, this)))
      this.failure.value = { error: new RulesError(fault), retry: () => this.roll() };
    this.place.reveal();
  }

  /**
   * @param {Record<string, Given>} query
   * @param {Record<string, Given>} remembered
   * @param {string[]} idle
   */
  #load(query, remembered, idle) {
    this.#interrupted = null;
    this.#linked = this.#besidesInputs(query);
    this.gaps.asked.value = [];
    this.choices.forget();
    this.values.load({ ...remembered, ...query }, idle);
  }

  /** @param {Record<string, Given>} query */
  #besidesInputs(query) {
    const isInput = (/** @type {string} */ name) => this.declared.inputs.some((input) => input.name === name);
    return Object.fromEntries(
      Object.entries(query).flatMap(([name, text]) => (isInput(name) ? [] : [[name, `${text}`]])),
    );
  }

  /** @param {string} name the box that the player changed */
  #touch(name) {
    this.isUsed.value = true;
    if (this.remark.value?.name === name) this.remark.value = null;
    this.#changed(true);
  }

  /** @param {boolean} mayAnswer */
  #changed(mayAnswer) {
    this.#remember();
    if (this.declared.type === "calculator" && mayAnswer) this.#calculate();
    this.countOdds();
  }

  /** Which boxes are idle is kept too, so that the form opens at its right height without Python. */
  #remember() {
    const inputs = { ...this.values.given.value, _idle: this.values.idle() };
    if (!this.remembers) return;
    rememberInputs(this.target, () => inputs);
    noteFilled(this.target);
  }

  #nextRoll() {
    const { query = this.#linked, request } = this.#interrupted ?? {
      request: this.choices.next(this.#nextSeed),
    };
    return { query, request: { ...request, inputs: this.values.sent(), dice: this.thrown.value } };
  }

  /** A character takes long to make, so its own page makes the next one while the player reads. */
  #runAhead() {
    const { declared, place } = this;
    const isIdle = !this.isWaiting.value && !this.failure.value && !this.remark.value;
    if (declared.type === "generator" && place.link && place.isOnPage() && isIdle)
      runAhead(this.message(this.#nextRoll()));
  }

  #calculate() {
    const request = { ...this.choices.same(), inputs: this.values.sent() };
    this.run({ query: this.#linked, request }, { isLive: true });
  }

  /** @param {Asked} asked */
  message({ query, request }) {
    const { roles, query: edits } = this.#fromSheets();
    return {
      target: this.target,
      roles,
      query: { ...edits, ...query },
      request: { ...request, ...this.#always() },
    };
  }

  #always() {
    return { answers: this.gaps.sent(), tap: this.place.isTap };
  }

  /**
   * @template {"run" | "odds"} Op
   * @param {Op} op
   * @param {Asked} asked
   */
  #ask(op, asked) {
    return run(op, this.message(asked), (gap, answer) => this.gaps.set(gap, answer));
  }

  /** @param {Result} result */
  #present(result) {
    this.#hold(result);
    // Python is up now, so the boxes can be worked out, once the result has been painted.
    setTimeout(() => this.values.coreIsUp || this.values.refresh(), BLINK);
    if (afterwords.has(result)) this.countOdds(); // a card has left the deck
    announce(result.summary.slice(0, 400));
  }

  /** @param {Result} result */
  #hold(result) {
    this.#interrupted = null;
    this.#linked = {};
    batch(() => {
      this.thrown.value = "";
      this.isWaiting.value = false;
      this.choices.follow(result);
      this.gaps.follow(result);
      this.result.value = result;
      if (result.type === "table") lastDrawn.value = result;
    });
  }

  /**
   * Whether there was a box to say it by.
   * @param {Remark | null} remark
   */
  #say(remark) {
    if (!remark) return false;
    this.values.unfold(remark.group);
    this.remark.value = remark;
    return true;
  }
}
