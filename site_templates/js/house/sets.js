// A game's sets of house rules, as the store keeps them.
import { t } from "../site.js";
import { store } from "../state/device.js";
import { HOUSE_RULES } from "../state/kinds.js";
import { newId } from "../state/records.js";

/** @typedef {import("../state/types.js").HouseRules & {id: string}} HouseSet */

/**
 * In the order to lay them. The book's own values come first, so that a house rule can change them.
 * @param {string} game
 * @returns {HouseSet[]}
 */
export const setsOf = (game) =>
  store.now
    .all(HOUSE_RULES)
    .flatMap(({ id, data }) => (data.game === game ? { id, ...data } : []))
    .sort(gapsFirst);

/** @type {(one: HouseSet, other: HouseSet) => number} */
export const gapsFirst = (one, other) => (other.holdsGaps ? 1 : 0) - (one.holdsGaps ? 1 : 0);

/** @param {HouseSet[]} sets */
export const forPress = (sets) => sets.map(({ id, name, overlay }) => ({ id, name, overlay }));

/** @param {string} game */
export const setsInPlay = (game) => setsOf(game).filter(({ isOn, overlay }) => isOn && overlay !== "{}");

/**
 * It is stored only once something is saved in it.
 * @param {string} game
 * @param {boolean} [holdsGaps]
 * @returns {HouseSet}
 */
export function newSet(game, holdsGaps = false) {
  const usual = holdsGaps ? t("From the book") : t("House rules");
  const taken = setsOf(game).map(({ name }) => name);
  let name = usual;
  for (let copy = 2; taken.includes(name); copy++) name = `${usual} ${copy}`;
  return { id: newId(), game, name, overlay: "{}", isOn: true, ...(holdsGaps && { holdsGaps }) };
}

/** @type {(draft: import("../state/records.js").Draft, set: HouseSet) => void} */
export const putSet = (draft, { id, ...set }) => draft.put(HOUSE_RULES, id, set);

/**
 * A short name for the sets' content.
 * @param {HouseSet[]} sets
 */
export function keyOf(sets) {
  if (!sets.length) return "";
  const text = JSON.stringify(forPress(sets));
  let [low, high] = [1, 1];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(at), 0x5bd1e995) ^ (high >>> 15);
  }
  return `${low >>> 0}-${high >>> 0}`;
}
