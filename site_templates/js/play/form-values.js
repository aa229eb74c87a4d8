// What a form's inputs hold: what the player gave, and what the core works out from that.
import { batch, signal } from "@preact/signals-core";
import { isCheckbox } from "./field-types.js";

/** @import {Given, Input, WorkedOut} from "../wire.js" */
/** @typedef {Record<string, Given>} Inputs */
/**
 * Each gives nothing if the core can't be reached.
 * @typedef {object} Core
 * @property {(inputs: Inputs) => Promise<Record<string, WorkedOut> | undefined>} workOut
 * @property {(inputs: Inputs) => Promise<Inputs | undefined>} read gives text as controls hold it
 */

/** @type {(one: Given | null | undefined, other: Given | null | undefined) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(input: Input) => Given} */
const emptyOf = (input) => (isCheckbox(input) ? false : input.many && input.options ? [] : "");

/** @param {Input} input */
export const defaultOf = (input) => input.initial ?? emptyOf(input);

/**
 * Whether a control can show the value as it is. A link or a chapter may give words for an id.
 * @param {Input} input
 * @param {Given} value
 */
function fits(input, value) {
  if (typeof value !== "string") return true;
  if (typeof emptyOf(input) !== "string") return false;
  return !value || !input.options || input.options.some(([id]) => id === value);
}

/** @type {<Item>(record: Record<string, Item>, name: string) => Record<string, Item>} */
export const without = (record, name) =>
  Object.fromEntries(Object.entries(record).filter(([other]) => other !== name));

/** @type {<Item>(record: Record<string, Item>, name: string) => Item | undefined} */
export const own = (record, name) => (Object.hasOwn(record, name) ? record[name] : undefined);

export class FormValues {
  given = signal(/** @type {Inputs} */ ({}));
  worked = signal(/** @type {Record<string, WorkedOut>} */ ({}));
  /** The input that has the focus. */
  editing = signal("");
  /** The groups that are unfolded. */
  unfolded = signal(/** @type {Record<string, boolean>} */ ({}));
  /** @type {string[]} the tool's roles that have a sheet */
  roles = [];
  coreIsUp = false;
  /** Settles when the core has said what the loaded values lead to, or is out of reach. */
  settled = Promise.resolve();
  #asked = 0;

  /**
   * @param {Input[]} inputs
   * @param {Core} core
   */
  constructor(inputs, core) {
    this.inputs = inputs;
    this.core = core;
  }

  /** @param {string} name */
  workedOut = (name) => own(this.worked.value, name) ?? {};

  /** @param {string} name */
  givenFor = (name) => own(this.given.value, name);

  /** @param {Input} input */
  isFromSheet = ({ roles }) => roles?.some((role) => this.roles.includes(role));

  /** @param {Input[]} inputs */
  forget(inputs) {
    this.given.value = inputs.reduce((given, { name }) => without(given, name), this.given.value);
  }

  /**
   * @param {Inputs} given
   * @param {string[]} [idle] the inputs that played no part when these were last worked out
   */
  load(given, idle = []) {
    // The build worked out what the defaults lead to, so an untouched form needs no Python.
    const isUntouched = (/** @type {Input} */ { name, reads }) =>
      !reads || [name, ...reads].every((one) => this.givenFor(one) === undefined);
    batch(() => {
      this.given.value = {};
      for (const input of this.inputs) {
        const value = own(given, input.name);
        if (value !== undefined) this.#give(input, value);
        if (!isSame(value ?? defaultOf(input), defaultOf(input))) this.unfold(input.group);
      }
      for (const input of this.inputs) {
        const unknown = { unknown: true, idle: idle.includes(input.name) };
        if (input.at_first) this.#note(input.name, isUntouched(input) ? input.at_first : unknown);
      }
    });
    this.#asked++;
    if (!this.inputs.every(isUntouched)) this.settled = this.refresh();
    return this.#readText();
  }

  /**
   * @param {Input} input
   * @param {Given} value
   */
  change(input, value) {
    const { by, unknown, idle } = this.workedOut(input.name);
    const readers = this.inputs.filter(({ reads }) => reads?.includes(input.name));
    batch(() => {
      if (by === "set_by" || (unknown && !this.coreIsUp)) this.#clearChoices(input.set_by ?? []);
      this.#give(input, value);
      if (input.at_first || by) this.#note(input.name, { idle });
      for (const { name } of readers)
        this.#note(name, { unknown: true, idle: this.coreIsUp && this.workedOut(name).idle });
    });
    if (input.at_first || readers.length || this.roles.length) this.refresh();
  }

  /**
   * @param {string | undefined} group
   * @param {boolean} [isOpen]
   */
  unfold(group, isOpen = true) {
    if (group) this.unfolded.value = { ...this.unfolded.value, [group]: isOpen };
  }

  /** Ask the core what the boxes now lead to. */
  async refresh() {
    if (!this.inputs.some(({ at_first, roles }) => at_first || roles)) return;
    const mine = ++this.#asked;
    // Hidden inputs go too, since this change may be what brings them back.
    const answer = await this.core.workOut({ ...this.sent(), ...this.given.value });
    if (!answer || mine !== this.#asked) return;
    this.coreIsUp = true;
    batch(() => {
      this.worked.value = answer;
      for (const [name, { by }] of Object.entries(answer))
        if (by === "set_by") this.given.value = without(this.given.value, name);
    });
  }

  /**
   * What will be rolled, or null while only the core could tell.
   * @param {Input} input
   */
  shown(input) {
    const { by, given: worked = "", unknown } = this.workedOut(input.name);
    const given = this.givenFor(input.name);
    if (by) return worked;
    if (this.isFromSheet(input) && input.personal) return given ?? "";
    if (unknown && input.derived && (input.set_by || (given ?? "") === "")) return null;
    return given ?? defaultOf(input);
  }

  /**
   * A box that is being cleared, to type something else, isn't filled in under the finger.
   * @param {Input} input
   */
  isBeingCleared({ name, options }) {
    const isEmptied = !options && this.editing.value === name && this.givenFor(name) === "";
    return isEmptied && this.workedOut(name).by !== "set_by";
  }

  /** What differs from the defaults, which keeps links short, and each person's figure in view. */
  sent() {
    const sent = this.inputs.filter((input) => {
      const { idle, unknown } = this.workedOut(input.name);
      const isInView = input.personal && !input.derived && !this.isFromSheet(input);
      return (!idle || unknown) && (this.givenFor(input.name) !== undefined || isInView);
    });
    return Object.fromEntries(sent.map((one) => [one.name, this.givenFor(one.name) ?? defaultOf(one)]));
  }

  /** The names of the inputs that play no part in this case. */
  idle() {
    return this.inputs.map(({ name }) => name).filter((name) => this.workedOut(name).idle);
  }

  /**
   * A default that is given is left out, unless being given matters to a formula.
   * @param {Input} input
   * @param {Given} value
   */
  #give(input, value) {
    const matters =
      input.derived || input.roles || this.inputs.some(({ set_by }) => set_by?.includes(input.name));
    const others = without(this.given.value, input.name);
    this.given.value =
      matters || !isSame(value, defaultOf(input)) ? { ...others, [input.name]: value } : others;
  }

  /**
   * @param {string} name
   * @param {WorkedOut} state
   */
  #note(name, state) {
    this.worked.value = { ...this.worked.value, [name]: state };
  }

  /**
   * Whatever else these choices set stays as it is shown.
   * @param {string[]} names
   */
  #clearChoices(names) {
    for (const input of this.inputs) {
      const { by, given = "" } = this.workedOut(input.name);
      if (by === "set_by" && input.set_by?.some((name) => names.includes(name))) this.#give(input, given);
    }
    for (const input of this.inputs.filter(({ name }) => names.includes(name)))
      this.change(input, emptyOf(input));
  }

  /** Until the core has read such text, it is shown and sent as it was written. */
  async #readText() {
    const before = this.given.value;
    const unread = this.inputs.filter((input) => !fits(input, own(before, input.name) ?? []));
    const read = unread.length ? await this.core.read(before) : undefined;
    for (const input of read ? unread : [])
      if (read && this.givenFor(input.name) === before[input.name]) this.#give(input, read[input.name]);
  }
}
