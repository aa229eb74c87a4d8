// How a tool's inputs are offered when it is run from a sheet.

/** @import {Given, Input, Query} from "../wire.js" */

/** The group of the inputs that the sheet or the tap has filled in. No designer's has this name. */
export const FILLED = "\0filled";
/** The group of those that the tool itself puts first. */
export const LEADING = "\0leading";
const MOST_PICKS = 12;
const MOST_QUICK = 4;

/**
 * The values to offer as a row of buttons, or none if there are too many.
 * @param {Input} input
 * @returns {[string, string][]}
 */
export function picksOf({ type, options, many, min = -Infinity, max = Infinity }) {
  if (options) return many || options.length > MOST_PICKS ? [] : options;
  if (type !== "integer" || max - min >= MOST_PICKS) return [];
  return Array.from({ length: max - min + 1 }, (_, at) => [`${min + at}`, `${min + at}`]);
}

/**
 * `quick` ones take one tap: the tool's leading choices, and any choice that others hang on.
 * @param {Input[]} declared
 * @param {Query} tapped
 * @param {string[]} roles those that have a sheet from the start
 * @returns {{inputs: Input[], quick: Input[]}}
 */
export function arranged(declared, tapped, roles) {
  const inputs = declared.map((input) => {
    const isRead = !input.is_key && input.roles?.some((role) => roles.includes(role));
    const isFilled = input.name in tapped || isRead;
    const group = isFilled ? FILLED : input.group === declared[0].group ? LEADING : (input.group ?? LEADING);
    // A personal input's default is nobody's figure, so it is neither shown nor sent.
    const blank = input.personal && { personal: false, default: undefined, initial: undefined };
    return { ...input, ...blank, group };
  });
  const hasReaders = (/** @type {Input} */ { name }) => inputs.some(({ reads }) => reads?.includes(name));
  const open = inputs.filter(({ group, derived, roles }) => group !== FILLED && !derived && !roles);
  const quick = [
    ...open.filter((one) => one.group === LEADING && (one.type === "flag" || picksOf(one).length)),
    ...open.filter((one) => one.group !== LEADING && picksOf(one).length && hasReaders(one)),
  ];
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
