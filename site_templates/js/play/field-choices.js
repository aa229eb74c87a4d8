// Keeping, rerolling and setting a generator's fields.
import { batch, signal } from "@preact/signals-core";
import { own, without } from "./form-values.js";

/** @import {FieldChoice, Given, Request, Result} from "../wire.js" */

export class FieldChoices {
  /** What gives the result in view. A kept field is among its `fields`, with the value that it has. */
  request = signal(/** @type {Request} */ ({}));
  /** The fields that stay as they are in this result, but not in the next. */
  unlocked = signal(/** @type {string[]} */ ([]));
  /** Why each field that was kept or set had to be rolled instead. */
  refused = signal(/** @type {Record<string, string>} */ ({}));
  /** @type {Map<string, string>} the label of each field that a result has had */
  labels = new Map();

  get #fields() {
    return this.request.value.fields ?? {};
  }

  /** @param {string} name */
  isLocked = (name) => Object.hasOwn(this.#fields, name) && !this.unlocked.value.includes(name);

  forget() {
    batch(() => {
      this.request.value = {};
      this.unlocked.value = [];
    });
  }

  /** @param {Pick<Result, "request" | "fields" | "refused">} result */
  follow({ request: { answers: _, dice, ...request }, fields, refused = {} }) {
    const choices = fields.flatMap(({ choice }) => (choice?.can_keep ? [choice] : []));
    for (const { name, label } of choices) this.labels.set(name, label);
    const held = Object.entries(request.fields ?? {}).filter(([name]) => this.labels.has(name));
    const isHeld = (/** @type {string} */ name) => held.some(([other]) => other === name);
    // Thrown dice can't be used again out of turn, so what they gave is held instead.
    const thrown = dice ? choices.filter(({ name }) => !isHeld(name)) : [];
    const all = Object.fromEntries([...held, ...thrown.map(({ name, typed }) => [name, typed])]);
    batch(() => {
      this.request.value = { set_fields: [], ...request, fields: all };
      this.unlocked.value = [...this.unlocked.value.filter(isHeld), ...thrown.map(({ name }) => name)];
      this.refused.value = refused;
    });
  }

  /**
   * The seed, rerolls and fields in view, to use again with other inputs.
   * @returns {Request}
   */
  same() {
    const { inputs: _, data: __, ...choices } = this.request.value;
    return choices;
  }

  /**
   * @param {string} seed
   * @returns {Request} a new result, with only the locked fields as they were
   */
  next(seed) {
    const kept = Object.entries(this.#fields).filter(([name]) => this.isLocked(name));
    if (!kept.length) return { seed };
    return { seed, fields: Object.fromEntries(kept), set_fields: kept.map(([name]) => name) };
  }

  /** @param {FieldChoice} choice */
  rerolled({ name, rerolls }) {
    const request = this.#withField(name, {});
    this.request.value = { ...request, rerolls: { ...request.rerolls, [name]: rerolls + 1 } };
    return this.request.value;
  }

  /**
   * @param {string} name
   * @param {Given} value
   */
  withSet(name, value) {
    return this.#withField(name, { [name]: value });
  }

  /**
   * @param {string} name
   * @param {Given} typed what the field holds
   */
  toggleLock(name, typed) {
    const { value: request } = this.request;
    batch(() => {
      this.refused.value = without(this.refused.value, name);
      if (!this.isLocked(name)) {
        this.request.value = { ...request, fields: { ...this.#fields, [name]: typed } };
        this.lockAgain(name);
      } else if (request.set_fields?.includes(name)) this.unlocked.value = [...this.unlocked.value, name];
      else this.request.value = { ...request, fields: without(this.#fields, name) };
    });
  }

  /** @param {string} name */
  lockAgain(name) {
    this.unlocked.value = this.unlocked.value.filter((other) => other !== name);
  }

  /** @param {string} name */
  refusal(name) {
    return this.isLocked(name) ? own(this.refused.value, name) : undefined;
  }

  /**
   * The locked fields that a result lacks, each with its value.
   * @param {Pick<Result, "fields">} result
   */
  missingFrom({ fields }) {
    const isShown = (/** @type {string} */ name) => fields.some((one) => one.name === name && one.choice);
    return Object.entries(this.#fields).filter(([name]) => this.isLocked(name) && !isShown(name));
  }

  /**
   * That field comes last, so it is the one to be refused if it doesn't fit with the others.
   * @param {string} name
   * @param {Record<string, Given>} field
   * @returns {Request}
   */
  #withField(name, field) {
    const { data: _, ...request } = this.request.value;
    return { ...request, fields: { ...without(this.#fields, name), ...field } };
  }
}
