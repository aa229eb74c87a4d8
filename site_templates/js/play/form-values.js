// What a form's inputs hold: what the player gave, and what the core works out from that.
import { ask } from "../python/client.js";
import { rememberedAnswers } from "../state/remembered.js";

/** @import {Input, Query, WorkedOut} from "../types.js" */

/** @param {Input} input */
export const defaultOf = (input) => input.default ?? (input.type === "flag" ? "no" : "");

export class FormValues {
  /** @type {Map<string, string>} */
  given = new Map();
  /** @type {Map<string, WorkedOut>} */
  worked = new Map();
  asked = 0;
  coreIsUp = false;

  /**
   * @param {string} target
   * @param {Input[]} inputs
   * @param {() => void} redraw
   * @param {() => Query} [extra] what else each roll sends
   */
  constructor(target, inputs, redraw, extra = () => ({})) {
    this.target = target;
    this.inputs = inputs;
    this.redraw = redraw;
    this.extra = extra;
  }

  /** @param {Query} query */
  load(query) {
    this.given.clear();
    for (const input of this.inputs) if (input.name in query) this.give(input, `${query[input.name]}`);
    // The build worked out what the defaults lead to, so an untouched form needs no Python.
    const untouched = (/** @type {Input} */ { name, reads }) =>
      !reads || ![name, ...reads].some((one) => this.given.has(one));
    for (const input of this.inputs) {
      if (input.at_first) this.worked.set(input.name, untouched(input) ? input.at_first : { unknown: true });
    }
    this.asked++;
    if (!this.inputs.every(untouched)) this.refresh();
    this.redraw();
  }

  /**
   * @param {Input} input
   * @param {string} value
   */
  change(input, value) {
    const { by, unknown, idle } = this.worked.get(input.name) ?? {};
    if (by === "set_by" || (unknown && !this.coreIsUp)) this.clearChoices(input.set_by ?? []);
    this.give(input, value);
    if (input.at_first) this.worked.set(input.name, { idle });
    const readers = this.inputs.filter(({ reads }) => reads?.includes(input.name));
    for (const { name } of readers)
      this.worked.set(name, { unknown: true, idle: this.coreIsUp && this.worked.get(name)?.idle });
    if (input.at_first || readers.length) this.refresh();
    this.redraw();
  }

  /**
   * A default that is given is left out, unless being given matters to a formula.
   * @param {Input} input
   * @param {string} value
   */
  give(input, value) {
    const matters = input.derived || this.inputs.some(({ set_by }) => set_by?.includes(input.name));
    if (matters || value !== defaultOf(input)) this.given.set(input.name, value);
    else this.given.delete(input.name);
  }

  /**
   * Whatever else these choices set stays as it is shown.
   * @param {string[]} names
   */
  clearChoices(names) {
    for (const input of this.inputs) {
      const { by, value = "" } = this.worked.get(input.name) ?? {};
      if (by === "set_by" && input.set_by?.some((name) => names.includes(name))) this.give(input, value);
    }
    for (const input of this.inputs.filter(({ name }) => names.includes(name)))
      this.change(input, input.type === "flag" ? "no" : "");
  }

  /** Ask the core what the boxes now lead to. */
  async refresh() {
    if (!this.inputs.some(({ at_first }) => at_first)) return;
    const mine = ++this.asked;
    const query = { ...rememberedAnswers(this.target), ...this.query(), ...this.extra() };
    // Hidden inputs go too, since this change may be what brings them back.
    const asked = {
      op: /** @type {const} */ ("form"),
      target: this.target,
      query: { ...query, ...Object.fromEntries(this.given) },
    };
    /** @type {Record<string, WorkedOut> | null} */
    const answer = await ask(asked).catch(() => null);
    if (!answer || mine !== this.asked) return;
    this.coreIsUp = true;
    this.worked = new Map(Object.entries(answer));
    for (const [name, { by }] of this.worked) if (by === "set_by") this.given.delete(name);
    this.redraw();
  }

  /**
   * What will be rolled, or nothing while only the core could tell.
   * @param {Input} input
   */
  shown(input) {
    const { by, value = "", unknown } = this.worked.get(input.name) ?? {};
    const given = this.given.get(input.name);
    if (by) return value;
    if (unknown && input.derived && (input.set_by || !given)) return null;
    return given ?? defaultOf(input);
  }

  /** What differs from the defaults, which keeps links short, and each person's figure in view. */
  query() {
    const sent = this.inputs.filter(({ name, personal, derived }) => {
      const { idle, unknown } = this.worked.get(name) ?? {};
      return (!idle || unknown) && (this.given.has(name) || (personal && !derived));
    });
    return Object.fromEntries(sent.map((one) => [one.name, this.given.get(one.name) ?? defaultOf(one)]));
  }
}
