// Making a change again, on data that something else has changed since.
import { isListOf, isObject, isText } from "./shapes.js";

/**
 * Settles a value that both sides changed.
 * @typedef {(wanted: any, present: any) => any} OnClash
 */

/** @param {any[]} objects */
const keysOf = (...objects) => [...new Set(objects.flatMap(Object.keys))];

/** @type {(one: any, other: any) => boolean} */
export const same = (one, other) =>
  one === other ||
  (Array.isArray(one) && Array.isArray(other)
    ? one.length === other.length && one.every((item, n) => same(item, other[n]))
    : isObject(one) && isObject(other) && keysOf(one, other).every((key) => same(one[key], other[key])));

/** @param {unknown} list */
const hasIds = (list) => isListOf(list, (item) => isText(item?.id));

/**
 * `present`, with whatever took `base` to `wanted`. Objects merge by key, and lists by their items'
 * ids. Any other list counts as one value.
 * @type {(base: any, wanted: any, present: any, onClash: OnClash) => any}
 */
export function merge(base, wanted, present, onClash) {
  if (same(base, wanted) || same(wanted, present)) return present;
  if (same(base, present)) return wanted;
  if ([base ?? {}, wanted, present].every(isObject)) {
    const merged = keysOf(present, wanted).map((key) => [
      key,
      merge(base?.[key], wanted[key], present[key], onClash),
    ]);
    return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
  }
  if ([base, wanted, present].every(hasIds) && !isReordered(base, wanted))
    return mergeLists(base, wanted, present, onClash);
  return onClash(wanted, present);
}

/** @typedef {{id: string}[]} List */

/** @type {(list: List, id: string) => object | undefined} */
const itemOf = (list, id) => list.find((item) => item.id === id);

/** @type {(list: List, other: List) => string[]} */
const sharedIds = (list, other) => list.map(({ id }) => id).filter((id) => itemOf(other, id));

/** @type {(base: List, wanted: List) => boolean} */
const isReordered = (base, wanted) => !same(sharedIds(base, wanted), sharedIds(wanted, base));

/** @type {(base: List, wanted: List, present: List, onClash: OnClash) => List} */
function mergeLists(base, wanted, present, onClash) {
  const ids = present.map(({ id }) => id);
  let previous = -1;
  for (const { id } of wanted) {
    if (!ids.includes(id)) ids.splice(previous + 1, 0, id);
    previous = ids.indexOf(id);
  }
  return ids.flatMap((id) => merge(itemOf(base, id), itemOf(wanted, id), itemOf(present, id), onClash) ?? []);
}

/**
 * `one`, less whatever `other` has too. Two such parts merge as the wholes would.
 * @type {(one: any, other: any) => any}
 */
export function differing(one, other) {
  if (!isObject(one) || !isObject(other)) return one;
  const keys = Object.keys(one).filter((key) => !same(one[key], other[key]));
  return Object.fromEntries(keys.map((key) => [key, differing(one[key], other[key])]));
}
