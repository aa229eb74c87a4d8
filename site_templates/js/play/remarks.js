// Which of a form's boxes a fault is about, and what to say beside it.
import { t } from "../site.js";
import { rememberedAnswers } from "../state/remembered.js";

/** @import {Fault, Input} from "../wire.js" */
/** @typedef {{name: string, group?: string, words: string, isFault: boolean}} Remark stands by the box `name` */
/**
 * @typedef {object} Boxes
 * @property {string} target
 * @property {import("./form-values.js").FormValues} values
 * @property {import("./gap-answers.js").GapAnswers} gaps
 */

/** @type {(box: Input, words: string, isFault: boolean) => Remark} */
const by = ({ name, group }, words, isFault) => ({ name, group, words, isFault });

/**
 * A gap that the fault needs gets its box here, with those beside it. Nothing, if the fault is about no box in view.
 * @param {Fault} fault
 * @param {Boxes} boxes
 */
export function remarkOn({ needs, also = [], page, input: name, message }, { target, values, gaps }) {
  const remembered = rememberedAnswers(target);
  if (needs) gaps.set(needs, name ? (remembered[needs.name] ?? "") : "");
  if (needs && !name) {
    const inView = gaps.asked.value.map(({ gap }) => gap.name);
    const others = also.filter((gap) => !inView.includes(gap.name) && !remembered[gap.name]);
    for (const gap of others) gaps.set({ ...gap, optional: true }, "");
    const words = [
      t("Our source doesn't give this value: {label}. Enter it above, and it will be remembered.", {
        label: needs.label,
      }),
      page && t("It is on p. {page} of the book.", { page }),
      others.length && t("The boxes below are lost too. Fill in those that you will want."),
    ];
    return by(needs, words.filter(Boolean).join(" "), false);
  }
  const asked = gaps.asked.value.find(({ gap }) => gap.name === name);
  if (asked) return by(asked.gap, message, true);
  const input = values.inputs.find((one) => one.name === name);
  if (!input || values.workedOut(input.name).idle) return null;
  const isEmpty = !`${values.shown(input) ?? ""}`.trim();
  return by(input, isEmpty ? t("Give a value for {label}.", { label: t(input.label) }) : message, true);
}

/**
 * A box that a tap left out holds its default, which is nobody's figure.
 * @param {Fault} fault
 * @param {Boxes} boxes
 */
export function remarkOnTap(fault, boxes) {
  const { values } = boxes;
  const input = values.inputs.find(({ name }) => name === fault.input);
  const isLeftOut = input && values.givenFor(input.name) === undefined && values.shown(input) !== "";
  if (!isLeftOut) return remarkOn(fault, boxes);
  return by(input, t("Check {label} and the other figures, then roll.", { label: t(input.label) }), false);
}
