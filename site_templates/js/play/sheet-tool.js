// A tool at work with sheets in its roles. It proposes changes, and makes none until it is told to.
import { effect, signal, untracked } from "@preact/signals-core";
import { changePreference, preference } from "../preferences.js";
import { formOf } from "./running.js";
import { answersFor } from "./sheet-gaps.js";
import { Cast } from "./sheet-tool-cast.js";
import { arranged, heldEdits, LEADING } from "./sheet-tool-inputs.js";
import { applyChanges, historyOf, living } from "./sheets.js";
import { Tool } from "./tool.js";

/** @import {Form, Given, Input, Query, Result, Role} from "../wire.js" */
/**
 * @typedef {object} Wanted
 * @property {string} target
 * @property {string} sheet the id of the sheet that it starts from, whose campaign fills other roles
 * @property {Record<string, string>} roles the id of each sheet that is already chosen
 * @property {Query} [inputs] what a tap gave. With them, it rolls as soon as its roles are settled.
 * @property {boolean} [waits] whether it rolls only when it is told to
 * @property {string} label whose roll it is, for the log
 */
/** @typedef {{isOnPage: () => boolean, reveal: () => void}} Place */

/** A player who throws real dice is asked for them at each tap, until they fold that box away. */
export const usesRealDice = signal(preference("real-dice") === true);

/** @param {boolean} uses */
export function useRealDice(uses) {
  usesRealDice.value = uses;
  changePreference("real-dice", () => uses);
}

/** @type {WeakMap<Result, import("@preact/signals-core").Signal<string>>} */
const applications = new WeakMap();

/** @param {Result} result */
const applicationOf = (result) =>
  applications.get(result) ?? /** @type {never} */ (applications.set(result, signal("")).get(result));

/**
 * The change in the history that applied a result, until it is undone. It has no id while it is made.
 * @param {Result} result
 * @returns {{id?: string} | undefined}
 */
export function appliedAs(result) {
  const { value: id } = applicationOf(result);
  if (id === "waiting") return {};
  return historyOf(result.changes?.[0]?.sheet ?? "").find((change) => change.id === id);
}

/**
 * Once only, however often it is tapped.
 * @param {Result} result
 */
export async function applyResult(result) {
  const { proposed = [], changes = [] } = result;
  if (appliedAs(result) || !changes.length) return;
  const application = applicationOf(result);
  const ids = () => historyOf(changes[0].sheet).map(({ id }) => id);
  const before = ids();
  application.value = "waiting";
  try {
    await applyChanges(proposed);
  } finally {
    application.value = ids().find((id) => !before.includes(id)) ?? "";
  }
}

/** @type {Set<string>} the roles that were last left without a sheet, and so aren't asked about again */
const leftEmpty = new Set();

export class SheetRun {
  /** Whether it waits to be told whom it is aimed at. */
  isAiming = signal(false);
  /** @type {{seed?: string, dice?: string} | null} the last roll's, so that they can be read again */
  #dice = null;

  /**
   * @param {Wanted} wanted
   * @param {Place} place
   */
  static open = async (wanted, place) => new SheetRun(wanted, await formOf(wanted.target), place);

  /**
   * @param {Wanted} wanted
   * @param {Form} declared
   * @param {Place} place
   */
  constructor(wanted, declared, place) {
    const { target, sheet, roles, inputs: tapped, label } = wanted;
    const pools = living(sheet)?.view?.pools.map(({ path }) => path[0]) ?? [];
    const { inputs, quick } = arranged(declared.inputs, tapped ?? {}, Object.keys(roles), pools);
    this.wanted = wanted;
    this.quick = quick;
    this.cast = new Cast(declared.roles ?? [], roles, sheet);
    const tool = new Tool(
      target,
      { ...declared, inputs },
      { ...place, settings: tapped ?? {}, idle: [], label, page: this, isTap: true },
    );
    this.tool = tool;
    tool.result.subscribe((result) => {
      if (result) this.#dice = result.request;
      if (result) this.#shareAnswers(result);
    });
    const stop = effect(() => {
      const sheets = this.cast.files();
      if (!place.isOnPage()) return stop();
      untracked(() => tool.follow(sheets, (given) => heldEdits(tapped ?? {}, given)));
    });
    for (const { name } of this.openRoles) if (leftEmpty.has(`${target} ${name}`)) this.cast.choose(name, "");
    this.isAiming.value = this.openRoles.some((role) => this.#isUnsettled(role));
    if (!this.isAiming.value) this.#start();
  }

  /** What a roll would send now. It reads signals, so that odds can follow it. */
  message() {
    return {
      ...this.tool.message({ request: { inputs: this.tool.values.sent() } }),
      roles: this.cast.files(),
    };
  }

  /**
   * What the sheet has left of the resource that an input spends. Anything else has no end.
   * @param {Input & {isResource?: boolean}} input
   */
  stockOf({ name, isResource }) {
    const pools = living(this.wanted.sheet)?.view?.pools ?? [];
    const pool = pools.find(({ path, direction }) => path.join() === name && direction !== "up");
    return (isResource ? pool?.left : undefined) ?? Infinity;
  }

  /** The roles that the player chooses sheets for. */
  get openRoles() {
    return this.cast.roles.filter(({ name }) => !(name in this.wanted.roles));
  }

  /**
   * A gap that the run asked for is not asked again by its sheets.
   * @param {Result} result
   */
  #shareAnswers({ request: { answers = {} } }) {
    const ids = Object.values(this.cast.ids.value);
    // If an answer doesn't fit a sheet, the sheet goes on asking.
    applyChanges(ids.flatMap((id) => answersFor(id, living(id)?.view, answers))).catch(() => {});
  }

  /** @param {Role} role */
  #isUnsettled(role) {
    return !(role.name in this.cast.ids.value) && this.cast.candidates(role).length > 0;
  }

  get #isApplied() {
    const result = this.tool.result.peek();
    return Boolean(result && appliedAs(result));
  }

  /** Back to before the roll. */
  forget() {
    this.tool.result.value = this.#dice = null;
  }

  /** @param {Record<string, Given>} [more] inputs to set first */
  roll(more = {}) {
    for (const input of this.tool.declared.inputs)
      if (input.name in more) this.tool.values.change(input, more[input.name]);
    this.isAiming.value = false;
    this.#dice = null;
    this.tool.roll();
  }

  /**
   * @param {string} role
   * @param {string} id none for nobody
   */
  aim(role, id) {
    this.cast.choose(role, id);
    leftEmpty[id ? "delete" : "add"](`${this.wanted.target} ${role}`);
    const isReady = !this.openRoles.some((other) => this.#isUnsettled(other));
    if (this.#dice && !this.#isApplied) this.tool.readAgain(this.#dice);
    else if (isReady) this.#start();
  }

  /** A tap rolls by itself, and a calculator answers as soon as it has anything to go on. */
  #start() {
    const { inputs, waits } = this.wanted;
    const { type, inputs: declared } = this.tool.declared;
    const isAsking = declared.some(({ group }) => group === LEADING);
    this.isAiming.value = false;
    if (this.#isApplied) this.tool.result.value = this.#dice = null;
    if (!waits && (type === "calculator" ? inputs || !isAsking : inputs && !usesRealDice.value)) this.roll();
    else if (!waits) queueMicrotask(this.tool.place.reveal);
  }

  /**
   * The same dice are read again, unless their result has been applied.
   * @param {Input} input
   * @param {Given} value
   */
  change(input, value) {
    if (this.#isApplied) this.forget();
    this.tool.change(input, value);
    if (this.#dice && this.tool.declared.type !== "calculator") this.tool.readAgain(this.#dice);
  }
}
