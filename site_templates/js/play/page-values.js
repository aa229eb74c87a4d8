// Like inputs of the tools on one page are one value.

/** @import {Input} from "../types.js" */
/** @import {FormValues} from "./form-values.js" */
/** @typedef {{value?: string, takers: ((value: string) => void)[]}} Shared */

/** @type {WeakMap<Element, Map<string, Shared>>} */
const pages = new WeakMap();

/**
 * @param {Element} form
 * @param {Input} input
 */
function sharedFor(form, { name, label, type, unit, options }) {
  // A preview and a pinned card each show a page of their own.
  const page = form.closest(".rb-card, dialog, #rb-main") ?? form;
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
 * @param {Element} form
 * @param {FormValues} values
 * @param {Input[]} inputs those to share
 * @param {() => void} changed called when another form has changed one
 * @returns {(input: Input, value: string) => void} passes on what the player has typed
 */
export function shareWithPage(form, values, inputs, changed) {
  /** @type {Map<Input, (value: string) => void>} */
  const givers = new Map();
  for (const input of inputs) {
    const shared = sharedFor(form, input);
    const own = () => values.query()[input.name];
    const take = (/** @type {string} */ value) => {
      if (value === own() || values.worked.get(input.name)?.by === "set_by") return;
      values.change(input, value);
      changed();
    };
    const give = (/** @type {string} */ value) => {
      shared.value = value;
      for (const other of shared.takers) if (other !== take) other(value);
    };
    if (shared.value !== undefined) take(shared.value);
    else if (own() !== undefined) give(own());
    shared.takers.push(take);
    givers.set(input, give);
  }
  return (input, value) => givers.get(input)?.(value);
}
