// A form's boxes, in their groups. They always show what will be rolled. site/forms.py lays out
// their outline in the same way, so that nothing moves when they take its place.
import { defaultOf, isSame, own } from "../../play/form-values.js";
import { t } from "../../site.js";
import { foldView } from "../buttons.js";
import { controlView } from "../controls.js";
import { html, when } from "../view.js";

/** @import {FormValues} from "../../play/form-values.js" */
/** @import {Given, Input} from "../../wire.js" */
/**
 * @typedef {object} Boxes
 * @property {string} id unique on the page
 * @property {FormValues} values
 * @property {(input: Input, value: Given) => void} change
 * @property {import("../../play/remarks.js").Remark | null} [remark]
 * @property {boolean} [fallsBack] whether an emptied box takes its default
 */

/**
 * @param {Boxes} boxes
 * @param {Input & {wide?: boolean}} input
 */
export function boxView({ id, values, change, remark, fallsBack }, input) {
  const { by, idle, options } = values.workedOut(input.name);
  const shown = values.shown(input);
  return controlView({
    id: `${id}-${input.name}`,
    input: options ? { ...input, options } : input,
    value: values.isBeingCleared(input) ? "" : shown,
    change: (value) => change(input, value),
    remark: remark?.name === input.name ? remark : null,
    hint: fallsBack ? input.default : `${shown ?? "…"}`,
    isWide: input.wide,
    isHidden: idle,
    isWorkedOut: Boolean(by),
    isFixed: by === "set_by" && !input.set_by?.length,
    // A box can lose the focus while it is being drawn, which is no time to change a signal.
    focused: (hasFocus) => queueMicrotask(() => (values.editing.value = hasFocus ? input.name : "")),
  });
}

/**
 * The first input's group stays in view. Each other one folds away until it is used.
 * @param {Boxes} boxes
 * @param {Input[]} inputs
 * @param {string} [leading] the group to keep in view instead
 * @param {Record<string, string>} [titles] for groups whose names aren't to be shown
 */
export function inputsView(boxes, inputs, leading = inputs[0]?.group, titles = {}) {
  const { values } = boxes;
  const foldOf = (/** @type {Input} */ { group = "" }) => (group === leading ? "" : group);
  const inFold = (/** @type {string} */ fold) => inputs.filter((input) => foldOf(input) === fold);
  const boxesIn = (/** @type {string} */ fold) => inFold(fold).map((input) => boxView(boxes, input));
  /** @param {string} group */
  const groupView = (group) => {
    const inUse = inFold(group).filter(({ name }) => !values.workedOut(name).idle);
    const gist = inUse.flatMap((input) => gistOf(input, values.shown(input))).join(" · ");
    return foldView(
      [own(titles, group) ?? group, html`<small class="rb-gist">${gist}</small>`],
      Boolean(own(values.unfolded.value, group)),
      (isOpen) => values.unfold(group, isOpen),
      html`<div class="rb-inputs">${boxesIn(group)}</div>`,
      !inUse.length,
    );
  };
  return [boxesIn(""), [...new Set(inputs.map(foldOf))].map((fold) => when(fold, () => groupView(fold)))];
}

/**
 * What a folded group must still say: any value but a plain default, and a person's figures.
 * @param {Input} input
 * @param {Given | null} value
 */
function gistOf(input, value) {
  if (isSame(value, defaultOf(input)) && !(input.personal && input.default)) return [];
  if (value === true) return [t(input.label)];
  const names = new Map(input.options);
  const words = [value === false ? t("No") : (value ?? "…")].flat().map((one) => names.get(one) ?? one);
  return [`${t(input.label)} ${words.join(", ") || "—"}`];
}
