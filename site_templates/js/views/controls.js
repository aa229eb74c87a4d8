// Controls. Each shows the value that it is given, and reports a change without keeping it.
import { el } from "../dom.js";
import { hasStepper, isCheckbox } from "../play/field-types.js";
import { t } from "../site.js";
import { stepperView } from "./buttons.js";
import { html, live, nothing } from "./view.js";

/** @import {Given, Input} from "../wire.js" */
/**
 * @typedef {object} Control
 * @property {string} id unique on the page
 * @property {Input} input
 * @property {Given | null} value null is one that isn't known yet
 * @property {(value: Given) => void} change
 * @property {{words: string, isFault: boolean} | null} [remark] what is wrong with it, or wanted of it
 * @property {string} [hint] shown while it is empty
 * @property {boolean} [isWide]
 * @property {boolean} [isHidden]
 * @property {boolean} [isWorkedOut]
 * @property {boolean} [isFixed]
 * @property {(hasFocus: boolean) => void} [focused]
 */

// A dial pad has digits and a plus, for sums such as 43+5. Only Apple's has no minus.
const DIAL_PAD_HAS_MINUS = !CSS.supports("-webkit-touch-callout", "none");
let lastId = 0;

export const newControlId = () => `rb-control-${++lastId}`;

/** @param {Input} input */
export const keypadFor = (input) =>
  hasStepper(input) && ((input.min ?? -1) >= 0 || DIAL_PAD_HAS_MINUS) ? "tel" : nothing;

/** @param {Event} event */
export const boxOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** @param {Control} control */
export function controlView(control) {
  const { id, input, remark, isWide, isHidden, isWorkedOut, focused } = control;
  const view = isCheckbox(input) ? flag : !input.options ? typedIn : input.many ? several : oneOf;
  return html`<div
      class="${isWide ? "rb-span" : ""} ${isWorkedOut ? "rb-worked-out" : ""}"
      ?hidden=${isHidden}
      @focusin=${() => focused?.(true)}
      @focusout=${() => focused?.(false)}
    >
      ${view(control)}
    </div>
    ${remark ? html`<p id="${id}-remark" class="rb-remark rb-span ${remark.isFault ? "rb-error" : "rb-mark"}" role="alert">${remark.words}</p>` : nothing}`;
}

/** @param {Input} input */
const labelled = ({ label, unit, help }) => [
  t(label) + (unit ? ` (${unit})` : ""),
  help ? html`<small class="rb-help">${help}</small>` : nothing,
];

/** @param {Control} control */
const describer = ({ id, remark }) => (remark ? `${id}-remark` : nothing);

/** @param {Control} control */
function flag(control) {
  const { input, value, change, isFixed } = control;
  return html`<label class="rb-check"
    ><input
      type="checkbox"
      name=${input.name}
      aria-describedby=${describer(control)}
      ?disabled=${isFixed}
      .checked=${live(value === true)}
      .indeterminate=${live(typeof value !== "boolean")}
      @input=${(/** @type {Event} */ event) => change(boxOf(event).checked)}
    /><span>${labelled(input)}</span></label
  >`;
}

/** @param {Control} control */
function typedIn(control) {
  const { id, input, value, change, hint, isFixed } = control;
  const { name, label } = input;
  const text = `${value ?? ""}`;
  const box = html`<input
    id=${id}
    name=${name}
    autocomplete="off"
    autocapitalize="off"
    enterkeyhint="go"
    inputmode=${keypadFor(input)}
    placeholder=${hint ?? nothing}
    aria-describedby=${describer(control)}
    ?disabled=${isFixed}
    .value=${live(text)}
    @input=${(/** @type {Event} */ event) => change(boxOf(event).value)}
  />`;
  const changeBy = (/** @type {number} */ by) => change(changedBy(text, by, input));
  return html`<label for=${id}>${labelled(input)}</label
    >${hasStepper(input) ? stepperView(label, box, changeBy, isFixed) : box}`;
}

/**
 * A stepper can't wait for Python, so a number box of the browser's does its sum. What that box
 * doesn't take, such as 43+5, gains a term for the core to read.
 * @type {(text: string, by: number, input: Input) => string}
 */
function changedBy(text, by, { min, max }) {
  const box = el("input", { type: "number", min, max });
  box.value = text.trim().replace(/^\+/, "") || "0";
  if (!box.value) return `${text}${by > 0 ? "+" : ""}${by}`;
  // From outside the bounds, either button leads to the nearer one.
  const { rangeUnderflow, rangeOverflow } = box.validity;
  box[rangeUnderflow || (by > 0 && !rangeOverflow) ? "stepUp" : "stepDown"]();
  return box.value;
}

/**
 * @param {Control} control
 * @param {string} [none] the words for no choice
 */
function oneOf(control, none = "—") {
  const { id, input, value, change, isFixed } = control;
  const { name, optional, derived, initial } = input;
  const hidden = (document.documentElement.dataset.players && input.gm_only) || [];
  const options = (input.options ?? []).filter(([option]) => !hidden.includes(option));
  const chosen = `${value ?? ""}`;
  const listed = [...(optional || derived || !initial ? [["", none]] : []), ...options];
  if (!listed.some(([option]) => option === chosen)) listed.push([chosen, chosen || none]);
  return html`<label for=${id}>${labelled(input)}</label
    ><select
      id=${id}
      name=${name}
      aria-describedby=${describer(control)}
      ?disabled=${isFixed}
      @input=${(/** @type {Event} */ event) => change(boxOf(event).value)}
    >
      ${listed.map(([option, words]) => html`<option value=${option} .selected=${live(option === chosen)}>${words}</option>`)}
    </select>`;
}

/**
 * A list that may repeat, built up from a menu.
 * @param {Control} control
 */
function several(control) {
  const { id, input, value, change, isFixed } = control;
  const chosen = Array.isArray(value) ? value : value ? [`${value}`] : [];
  const names = new Map(input.options);
  const add = (/** @type {Given} */ option) => option && change([...chosen, `${option}`]);
  /** @type {(option: string, at: number) => unknown} */
  const chip = (option, at) => {
    const name = names.get(option) ?? option;
    const remove = () => {
      document.getElementById(id)?.focus();
      change(chosen.toSpliced(at, 1));
    };
    return html`<button
      type="button"
      aria-label=${t("Remove {name}", { name })}
      ?disabled=${isFixed}
      @click=${remove}
    >
      ${name} ×
    </button>`;
  };
  return html`${oneOf({ ...control, input: { ...input, optional: true }, value: "", change: add }, t("Add…"))}
    <div class="rb-actions">${chosen.map(chip)}</div>`;
}

/**
 * The faces of real dice. A dial pad may have no space, so a button beside the box parts them.
 * @param {string} id
 * @param {import("@preact/signals-core").Signal<string>} thrown
 */
export function thrownView(id, thrown) {
  const nextDie = () => {
    thrown.value = thrown.value.trim() && `${thrown.value.trim()} `;
    document.getElementById(id)?.focus();
  };
  return html`<div>
    <label for=${id}>${t("Dice I threw")}</label>
    <div class="rb-stepper">
      <input
        id=${id}
        inputmode="tel"
        placeholder="3 4 6"
        autocomplete="off"
        .value=${live(thrown.value)}
        @input=${(/** @type {Event} */ event) => (thrown.value = boxOf(event).value)}
      />
      <button
        type="button"
        class="rb-next-die"
        @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}
        @click=${nextDie}
      >
        ${t("Next die")}
      </button>
    </div>
  </div>`;
}
