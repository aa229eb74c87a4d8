// Running a tool, and what this device remembers: each form's inputs, and answers to gaps.
import { ask, RulesError } from "../python/client.js";
import { change, expectShape, read } from "../store.js";

/** @import {Input, Query} from "../types.js" */

/** @param {unknown} data */
const isQueries = (data) =>
  typeof data === "object" && Object.values(data ?? {}).every((query) => query && typeof query === "object");
expectShape("answers", isQueries);
expectShape("inputs", isQueries);

/** @param {string} target */
const gameOf = (target) => target.split("/")[0];

/**
 * @param {string} target
 * @returns {Query}
 */
export const rememberedInputs = (target) => read("inputs")?.[target] ?? {};

/**
 * @param {string} target
 * @param {(inputs: Query) => Query} changed
 */
export const rememberInputs = (target, changed) =>
  change("inputs", (all = {}) => ({ ...all, [target]: changed(all[target] ?? {}) }));

/**
 * @param {string} target
 * @returns {Query} by the gap's path
 */
export const rememberedAnswers = (target) => read("answers")?.[gameOf(target)] ?? {};

/**
 * @param {string} target
 * @param {string} path
 * @param {string} answer an empty one is forgotten
 */
export function rememberAnswer(target, path, answer) {
  const game = gameOf(target);
  const kept = answer.trim() ? answer : undefined;
  change("answers", (all = {}) => ({ ...all, [game]: { ...all[game], [path]: kept } }));
}

/**
 * Only the answers that a run needs are sent, so that its link holds no others.
 * @param {"run" | "odds"} op
 * @param {string} target
 * @param {Query} query
 * @param {(gap: Input, answer: string) => unknown} [recalled] told of each answer that is added
 * @returns {Promise<any>}
 */
export async function run(op, target, query, recalled) {
  try {
    return await ask({ op, target, query });
  } catch (error) {
    const gap = error instanceof RulesError ? error.fault.needs : undefined;
    const answer = gap && !(gap.name in query) && rememberedAnswers(target)[gap.name];
    if (!gap || !answer) throw error;
    recalled?.(gap, `${answer}`);
    return run(op, target, { ...query, [gap.name]: `${answer}` }, recalled).catch((later) => {
      // A remembered answer that doesn't fit is asked for again.
      if (later instanceof RulesError && later.fault.input === gap.name) later.fault.needs = gap;
      throw later;
    });
  }
}
