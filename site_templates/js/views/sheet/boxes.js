// A box for one of a sheet's values. It is stored when the box is left, and a refusal stands beside it.
import { signal } from "@preact/signals-core";
import { all } from "../../dom.js";
import { toast } from "../../notices.js";
import { askingFor, isCheckbox } from "../../play/field-types.js";
import { without } from "../../play/form-values.js";
import { t } from "../../site.js";
import { boxOf, controlView, keypadFor } from "../controls.js";
import { wordsOf } from "../result/parts.js";
import { html, nothing, repeat } from "../view.js";
import { openChooser } from "./chooser.js";
import { isFigure, shapesOf } from "./layout.js";
import { keyOf, onEnter, reasonView, tryChange } from "./parts.js";

/** @import {Given, Input, SheetItem, SheetValue} from "../../wire.js" */

/** Why what each box holds wasn't stored, by the box's id. */
const reasons = signal(/** @type {Record<string, string>} */ ({}));

export const forgetReasons = () => (reasons.value = {});

/** @param {HTMLInputElement} box */
function moveOn(box) {
  const boxes = all("input:not([type=checkbox]), select", box.closest(".rb-detail, .rb-sheet") ?? box);
  // What the rules work out needn't be copied from paper.
  const next =
    boxes.slice(boxes.indexOf(box) + 1).find((other) => !other.matches(".rb-derived, .rb-worked-out *")) ??
    box.closest(".rb-detail")?.querySelector("[type=search]");
  if (next) next.focus();
  // With nowhere to go it is left and entered again, which stores it.
  else [box.blur(), box.focus()];
}

/**
 * @param {string} sheet
 * @param {SheetValue[]} values
 * @param {string} place tells these boxes from others for the same values
 */
export function boxesView(sheet, values, place) {
  const boxes = values.filter(({ edit }) => edit);
  const shapes = shapesOf(boxes, () => true);
  const keyed = (/** @type {SheetValue} */ value) => sheet + keyOf(value);
  return html`<div class="rb-facts">
    ${repeat(boxes, keyed, (value, at) => boxView(sheet, value, place, shapes[at]))}
  </div>`;
}

/**
 * @param {string} sheet
 * @param {SheetItem} value
 * @param {string} place
 * @param {string} [shape]
 */
export function boxView(sheet, value, place, shape = "rb-long") {
  const { edit: input, path, derived, overridden } = value;
  // A box for what the rules work out is empty until it is overridden.
  const isWorkedOut = derived && !overridden;
  const given = value.given ?? "";
  if (!input) return nothing;
  const id = `rb-${place}-${sheet}-${encodeURIComponent(path.join("/"))}`;
  const label = wordsOf(value.label) + (input.unit ? ` (${input.unit})` : "");
  const reason = reasons.value[id] ?? "";
  const store = async (/** @type {Given} */ typed) => {
    const isDropped = (derived || value.removable) && typed === "";
    const { reason } = await tryChange(sheet, { verb: isDropped ? "remove" : "set", path, value: typed });
    reasons.value = reason ? { ...reasons.value, [id]: reason } : without(reasons.value, id);
    if (reason && !document.getElementById(id)) toast(`${label}: ${reason}`);
  };
  const remark = reasonView(reason, `${id}-remark`);
  if (value.search)
    return html`<button type="button" class="rb-fact rb-long" @click=${() => openChooser(sheet, path, label)}>
      <span>${label}</span><b>${wordsOf(value.value) || t("Choose…")}</b>
    </button>`;
  if (input.options || isCheckbox(input)) {
    const control = controlView({
      id,
      input: { ...input, label, unit: "" },
      value: given,
      change: store,
      isWorkedOut,
    });
    return html`<div class="rb-inputs rb-picked rb-long">${control}</div>
      ${remark}`;
  }
  const text = [given].flat().join(", ");
  // Not live, so that what is being typed outlasts a redraw.
  return html`<div class="rb-box ${shape} ${isFigure(value) ? "" : "rb-worded"}">
      <label for=${id} class=${overridden ? "rb-overridden" : nothing}
        >${label}${input.help ? html`<small class="rb-help">${input.help}</small>` : nothing}</label
      >
      <input
        id=${id}
        autocomplete="off"
        autocapitalize=${askingFor(input).isProse ? "sentences" : "off"}
        enterkeyhint="next"
        inputmode=${keypadFor(input)}
        class=${isWorkedOut ? "rb-derived" : nothing}
        placeholder=${isWorkedOut ? text : nothing}
        aria-invalid=${reason ? "true" : nothing}
        aria-describedby=${reason ? `${id}-remark` : nothing}
        .value=${isWorkedOut ? "" : text}
        @focus=${(/** @type {Event} */ event) => isFigure(value) && boxOf(event).select()}
        @keydown=${onEnter(moveOn)}
        @change=${(/** @type {Event} */ event) => store(boxOf(event).value)}
      />
    </div>
    ${remark}`;
}

/**
 * A value that the sheet's view gives no control for.
 * @param {string} label
 * @param {string[]} path
 * @param {unknown} given
 * @param {Partial<Input>} [input]
 * @returns {SheetValue}
 */
export const editable = (label, path, given, input) => ({
  label: [{ text: label }],
  path,
  value: [],
  given: `${given ?? ""}`,
  edit: { name: path.join("."), label, type: "text", ...input },
});
