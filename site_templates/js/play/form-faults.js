// Putting a fault by the box that it is about.
import { t } from "../site.js";
import { remark } from "./controls.js";
import { rememberedAnswers } from "../state/remembered.js";

/** @import {Fault} from "../types.js" */
/** @typedef {{inputs: import("./form-inputs.js").FormInputs, gaps: import("./gap-answers.js").GapAnswers}} Boxes */

/**
 * Gives the remark, or null if the fault is about no box.
 * @param {Boxes} boxes
 * @param {Fault} fault
 */
export function remarkOn({ inputs, gaps }, { needs, input = "", message }) {
  if (needs && !input) {
    const { label } = needs;
    const words = t(
      "Our source doesn't give this value: {label}. Enter it above, and it will be remembered.",
      { label },
    );
    return remark(gaps.ask(needs, ""), words, false);
  }
  if (needs) return remark(gaps.ask(needs, rememberedAnswers(gaps.target)[needs.name] ?? ""), message);
  const control = inputs.controls.get(input) ?? gaps.controls.get(input);
  if (!control || control.element.hidden) return null;
  const label = t(inputs.inputs.find(({ name }) => name === input)?.label ?? "");
  return remark(control, control.get().trim() ? message : t("Give a value for {label}.", { label }));
}

/**
 * As `remarkOn`, for what stopped a tap. A box that the tap left out holds its default.
 * @param {Boxes} boxes
 * @param {Fault} fault
 */
export function remarkAfterTap(boxes, fault) {
  const { input = "" } = fault;
  const control = boxes.inputs.controls.get(input);
  if (!control?.get() || boxes.inputs.values.given.has(input)) return remarkOn(boxes, fault);
  return remark(control, t("The tap didn't give this. Check the form's figures, then roll."), false);
}
