// Running a tool, with the answers that this device remembers for gaps in the source.
import { ask, RulesError } from "../python/client.js";
import { change, expectShape, read } from "../store.js";

/** @import {Query} from "../types.js" */

/** @param {unknown} data */
const isQueries = (data) =>
  typeof data === "object" && Object.values(data ?? {}).every((query) => query && typeof query === "object");
expectShape("answers", isQueries);
expectShape("inputs", isQueries);

/**
 * @param {string} target
 * @param {Query} answers by the gap's path
 */
export function rememberAnswers(target, answers) {
  const game = target.split("/")[0];
  if (Object.keys(answers).length)
    change("answers", (all = {}) => ({ ...all, [game]: { ...all[game], ...answers } }));
}

/**
 * Only the answers that a run needs are sent, so that its link holds no others.
 * @param {"run" | "odds"} op
 * @param {string} target
 * @param {Query} query
 * @returns {Promise<any>}
 */
export async function run(op, target, query) {
  try {
    return await ask({ op, target, query });
  } catch (error) {
    const path = error instanceof RulesError ? error.fault.needs?.name : undefined;
    const answer = path && !(path in query) && read("answers")?.[target.split("/")[0]]?.[path];
    if (!path || !answer) throw error;
    return run(op, target, { ...query, [path]: `${answer}` });
  }
}
