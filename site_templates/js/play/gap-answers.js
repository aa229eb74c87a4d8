// The values that the source lacks, as a form has asked for them.
import { signal } from "@preact/signals-core";

/** @import {Input, Result} from "../wire.js" */

export class GapAnswers {
  asked = signal(/** @type {{gap: Input, answer: string}[]} */ ([]));

  /**
   * @param {Input} gap
   * @param {string} answer
   */
  set(gap, answer) {
    const { value: asked } = this.asked;
    const at = asked.findIndex((one) => one.gap.name === gap.name);
    this.asked.value = at < 0 ? [...asked, { gap, answer }] : asked.with(at, { gap, answer });
  }

  /** By each gap's path. */
  sent() {
    const answered = this.asked.value.filter(({ answer }) => answer.trim());
    return Object.fromEntries(answered.map(({ gap, answer }) => [gap.name, answer]));
  }

  /**
   * Hold the answers that this result used, and no others.
   * @param {Pick<Result, "answered" | "request">} result
   */
  follow({ answered, request: { answers = {} } }) {
    this.asked.value = answered.map((gap) => ({ gap, answer: `${answers[gap.name]}` }));
  }
}
