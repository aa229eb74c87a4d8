// What this device remembers of forms: each one's last inputs, and answers to gaps.
import { changePreference } from "../preferences.js";
import { root } from "../site.js";
import { store } from "./device.js";
import { ANSWERS, INPUTS } from "./kinds.js";

/** @typedef {Record<string, import("../wire.js").Given>} Inputs */

/** @param {string} target */
const gameOf = (target) => target.split("/")[0];

/** @param {string} target */
export const rememberedInputs = (target) => store.now.get(INPUTS, target) ?? {};

/**
 * @param {string} target
 * @param {(inputs: Inputs) => Inputs} changed may run again, on what another tab has written
 */
export const rememberInputs = (target, changed) =>
  store.change((draft) => draft.put(INPUTS, target, changed({ ...draft.get(INPUTS, target) })));

/**
 * By each gap's path.
 * @param {string} target
 */
export const rememberedAnswers = (target) => store.now.get(ANSWERS, gameOf(target)) ?? {};

/**
 * @param {string} target
 * @param {string} path
 * @param {string} answer an empty one is forgotten
 */
export const rememberAnswer = (target, path, answer) =>
  store.change((draft) => {
    const answers = { ...draft.get(ANSWERS, gameOf(target)), [path]: answer };
    if (!answer.trim()) delete answers[path];
    draft.put(ANSWERS, gameOf(target), answers);
  });

const MOST_FILLED = 300;

/**
 * The store is read too late for a first paint, so the head of each page looks in this list.
 * @param {string[]} targets forms that remember inputs or offer sheets, here and on their own pages
 */
export function noteFilled(...targets) {
  const paths = [location.pathname, ...targets.map((target) => `${root.pathname}${target}/`)];
  changePreference("filled", (kept) =>
    [...new Set([...paths, ...(Array.isArray(kept) ? kept : [])])].slice(0, MOST_FILLED),
  );
}
