// A form's boxes for values that the source lacks.
import { el } from "../dom.js";
import { t } from "../site.js";
import { control } from "./controls.js";
import { rememberAnswer } from "../state/remembered.js";

/** @import {Input, Query, Result} from "../types.js" */

/** @param {string} name */
export const isGapPath = (name) => name.includes("/");

export class GapAnswers {
  element = el("div", { class: "rb-inputs" });
  /** @type {Map<string, import("./controls.js").Control>} */
  controls = new Map();
  /** @type {Map<string, string>} */
  answers = new Map();

  /**
   * @param {string} target
   * @param {() => void} changed
   */
  constructor(target, changed) {
    this.target = target;
    this.changed = changed;
  }

  /**
   * A link's answers are used, but they don't replace this device's own.
   * @param {Query} query
   */
  load(query) {
    this.answers = new Map(Object.entries(query).filter(([name]) => isGapPath(name)));
  }

  query() {
    return Object.fromEntries([...this.answers].filter(([, answer]) => answer.trim()));
  }

  /**
   * @param {Input} gap
   * @param {string} answer
   */
  ask(gap, answer) {
    this.answers.set(gap.name, answer);
    const made = this.controls.get(gap.name) ?? this.add(gap);
    if (made.get() !== answer) made.set(answer);
    return made;
  }

  /** @param {Input} gap */
  add(gap) {
    // A checkbox can't be left unanswered.
    const options = [
      /** @type {[string, string]} */ (["yes", t("Yes")]),
      /** @type {[string, string]} */ (["no", t("No")]),
    ];
    const made = control(gap.type === "flag" ? { ...gap, type: "choice", options } : gap, "");
    made.element.classList.add("rb-span");
    made.element.addEventListener("input", () => {
      this.answers.set(gap.name, made.get());
      rememberAnswer(this.target, gap.name, made.get());
      this.changed();
    });
    this.controls.set(gap.name, made);
    this.element.append(made.element);
    return made;
  }

  /**
   * Show the answers that this result used, and no others.
   * @param {Result} result
   */
  follow({ answered, query }) {
    this.answers.clear();
    for (const gap of answered) this.ask(gap, query[gap.name]);
    for (const [name, { element }] of this.controls) {
      if (this.answers.has(name)) continue;
      element.remove();
      this.controls.delete(name);
    }
  }
}
