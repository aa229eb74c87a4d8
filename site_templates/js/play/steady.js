import { computed } from "@preact/signals-core";
import { same } from "../state/merge.js";

/**
 * A computed signal that keeps its value while the new one is alike, so its readers aren't run again.
 * @template Value
 * @param {() => Value} workOut
 */
export function steady(workOut) {
  /** @type {Value} */
  let last;
  return computed(() => {
    const next = workOut();
    return (last = same(last, next) ? last : next);
  });
}
