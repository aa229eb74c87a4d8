// Like inputs of the tools on one page are one value.
import { isSame, own } from "./form-values.js";

/** @import {Given, Input} from "../wire.js" */
/** @import {FormValues} from "./form-values.js" */
/** @typedef {{value?: Given, takers: ((value: Given) => void)[]}} Shared */

/** @type {WeakMap<object, Map<string, Shared>>} */
const pages = new WeakMap();

/**
 * @param {object} page
 * @param {Input} input
 */
function sharedFor(page, { name, label, type, unit, options }) {
  const values = pages.get(page) ?? new Map();
  pages.set(page, values);
  const key = JSON.stringify([name, label, type, unit, options]);
  /** @type {Shared} */
  const shared = values.get(key) ?? { takers: [] };
  values.set(key, shared);
  return shared;
}

/**
 * A form that arrives takes the page's values, and offers those that the page lacks.
 * @param {object} page
 * @param {FormValues} values
 * @param {Input[]} inputs those to share
 * @param {() => void} changed called when another form has changed one
 * @returns {(input: Input, value: Given) => void} passes on what the player has typed
 */
export function shareWithPage(page, values, inputs, changed) {
  /** @type {Map<string, (value: Given) => void>} */
  const givers = new Map();
  for (const input of inputs) {
    const shared = sharedFor(page, input);
    const held = () => own(values.sent(), input.name);
    const take = (/** @type {Given} */ value) => {
      if (isSame(value, held()) || values.workedOut(input.name).by === "set_by") return;
      values.change(input, value);
      changed();
    };
    const give = (/** @type {Given} */ value) => {
      shared.value = value;
      for (const other of shared.takers) if (other !== take) other(value);
    };
    const first = held();
    if (shared.value !== undefined) take(shared.value);
    else if (first !== undefined) give(first);
    shared.takers.push(take);
    givers.set(input.name, give);
  }
  return ({ name }, value) => givers.get(name)?.(value);
}
