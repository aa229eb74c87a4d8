// How a tool's inputs are offered when it is run from a sheet.
import { hasStepper, isCheckbox } from "./field-types.js";

/** @import {Given, Input, Query} from "../wire.js" */

/** The group of the inputs that the sheet or the tap has filled in. No designer's has this name. */
export const FILLED = "\0filled";
/** The group of those that the tool itself puts first. */
export const LEADING = "\0leading";
const MOST_PICKS = 12;
const MOST_SPENT = 5;
const MOST_QUICK = 4;

/**
 * The values to offer as a row of buttons, or none if there are too many.
 * @param {Input & {isResource?: boolean}} input
 * @returns {[value: string, words: string, amount?: number][]}
 */
export function picksOf({ type, options, many, isResource, min = -Infinity, max = Infinity }) {
  if (options) return many || options.length > MOST_PICKS ? [] : options;
  const [least, most] = isResource && max - min >= MOST_PICKS ? [Math.max(0, min), MOST_SPENT] : [min, max];
  if (!hasStepper({ type }) || most - least >= MOST_PICKS) return [];
  return Array.from({ length: most - least + 1 }, (_, at) => [`${least + at}`, `${least + at}`, least + at]);
}

/**
 * `quick` ones take one tap: the tool's leading choices, any resource, which is an input that is named
 * as a pool is, and any choice that others hang on.
 * @param {Input[]} declared
 * @param {Query} tapped
 * @param {string[]} roles those that have a sheet from the start
 * @param {string[]} pools the names of the sheet's
 * @returns {{inputs: Input[], quick: Input[]}}
 */
export function arranged(declared, tapped, roles, pools) {
  const inputs = declared.map((input) => {
    const hasSheet = input.roles?.some((role) => roles.includes(role));
    const isFilled = input.name in tapped || (hasSheet && !input.is_key);
    const group = isFilled ? FILLED : input.group === declared[0].group ? LEADING : (input.group ?? LEADING);
    // A personal input's default is nobody's figure, so it is neither shown nor sent.
    const blank = input.personal && { personal: false, default: undefined, initial: undefined };
    return {
      ...input,
      ...blank,
      // The build knew of no sheet, and so found that a key plays no part.
      ...(input.is_key && hasSheet && { at_first: {} }),
      group,
      isResource: pools.includes(input.name) && (!hasStepper(input) || input.initial === "0"),
    };
  });
  const hasReaders = (/** @type {Input} */ { name }) => inputs.some(({ reads }) => reads?.includes(name));
  const open = inputs.filter(
    ({ group, derived, roles }) => group !== FILLED && !roles && (!derived || group === LEADING),
  );
  const quick = open
    .filter((one) => isCheckbox(one) || picksOf(one).length)
    .filter((one) => one.group === LEADING || one.isResource || (!isCheckbox(one) && hasReaders(one)));
  return { inputs, quick: quick.slice(0, MOST_QUICK) };
}

/**
 * The player's edits of an item, such as `weapon/damage`, while that input still holds the item.
 * @param {Query} tapped
 * @param {Record<string, Given>} given
 */
export function heldEdits(tapped, given) {
  const isHeld = (/** @type {string} */ name) => (given[name] ?? tapped[name]) === tapped[name];
  return Object.fromEntries(
    Object.entries(tapped).filter(([key]) => key.includes("/") && isHeld(key.split("/")[0])),
  );
}
