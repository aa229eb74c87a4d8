// Running a tool, with the answers to gaps that this device remembers.
import { ask, RulesError } from "../python/client.js";
import { ready } from "../state/device.js";
import { rememberedAnswers } from "../state/remembered.js";

/** @import {Input, Query} from "../types.js" */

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
    await ready;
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
