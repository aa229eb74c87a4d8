// A tool that runs from a sheet: whom it is aimed at, its result, and the taps that adjust it.
import { hasStepper, isCheckbox } from "../../play/field-types.js";
import { usesRealDice, useRealDice } from "../../play/sheet-tool.js";
import { FILLED, LEADING, picksOf } from "../../play/sheet-tool-inputs.js";
import { t } from "../../site.js";
import { foldView } from "../buttons.js";
import { thrownView } from "../controls.js";
import { outcomeView, workingView } from "../result/outcome.js";
import { faultView, fieldsView, waitingView } from "../result/parts.js";
import { gapsView, oddsFoldView } from "../tool/form.js";
import { boxView, inputsView } from "../tool/inputs.js";
import { html, nothing, signalFor, when } from "../view.js";
import { onEnter, pillView } from "./parts.js";
import { proposalView } from "./proposal.js";

/** @import {SheetRun} from "../../play/sheet-tool.js" */
/** @import {Cast} from "../../play/sheet-tool-cast.js" */
/** @import {Input, Result, Role} from "../../wire.js" */

const ID = "rb-run";
const areOptionsOpen = signalFor(false);

/** @type {<Item>(items: Item[], isFirst: (item: Item) => unknown) => Item[]} */
const withFirst = (items, isFirst) => [...items.filter(isFirst), ...items.filter((item) => !isFirst(item))];

/**
 * @param {string} label
 * @param {unknown} pills
 * @param {boolean} [wraps]
 */
const picksView = (label, pills, wraps) =>
  html`<div class="rb-picks ${wraps ? "rb-wraps" : ""}" role="group" aria-label=${label || t("Options")}>
    ${when(label, () => html`<small aria-hidden="true">${label}</small>`)}${pills}
  </div>`;

/**
 * @param {Cast} cast
 * @param {Role} role
 * @param {(id: string) => unknown} choose
 * @param {boolean} [wraps]
 */
export function roleView(cast, role, choose, wraps) {
  const chosen = cast.ids.value[role.name];
  const candidates = withFirst(cast.candidates(role), ({ view }) => !view?.out);
  const pills = candidates.map(({ sheet: { id, name }, view }) =>
    pillView(view?.out ? html`<s>${name}</s>` : name, () => choose(id), { pressed: id === chosen }),
  );
  const nobody = pillView(t("No sheet"), () => choose(""), { pressed: chosen === "" });
  return when(pills.length, () => picksView(t(role.label), wraps ? [pills, nobody] : [nobody, pills], wraps));
}

/**
 * @param {SheetRun} run
 * @param {object} [own] what a caller does for itself
 * @param {(result: Result) => unknown} [own.proposal] stands in place of the changes and their Apply
 * @param {unknown} [own.buttons] stand in place of the one that rolls
 * @param {string[]} [own.inputs] are left out of the rows of choices
 */
export function runView(run, own = {}) {
  const { tool, cast, wanted } = run;
  const { type } = tool.declared;
  const [result, failure] = [tool.result.value, tool.failure.value];
  const boxes = { id: ID, values: tool.values, change: run.change.bind(run), remark: tool.remark.value };
  const inUse = tool.declared.inputs.filter(({ name }) => !tool.values.workedOut(name).idle);
  const isFaulted = (/** @type {Input} */ { name }) => name === boxes.remark?.name;
  const isUsedUp = (/** @type {Input} */ input) =>
    run.stockOf(input) <= 0 &&
    [false, "", "0", undefined, input.initial].includes(/** @type {string} */ (tool.values.shown(input)));
  const quick = run.quick.filter(
    (input) =>
      inUse.includes(input) && !isUsedUp(input) && !isFaulted(input) && !own.inputs?.includes(input.name),
  );
  const others = tool.declared.inputs.filter((input) => !quick.includes(input));
  // A tool that is opened by its name has been told nothing, so its own questions are in view.
  const asked = wanted.inputs
    ? []
    : withFirst(
        others.filter((input) => input.group === LEADING && !isUsedUp(input)),
        ({ is_key }) => is_key,
      );
  const folded = tool.declared.inputs.filter((input) =>
    quick.includes(input) ? hasStepper(input) : !asked.includes(input),
  );
  const wereOpen = areOptionsOpen(run);
  const isOpen = wereOpen.value || folded.some(isFaulted);
  const options = () =>
    html`<div class="rb-inputs">
      ${inputsView(boxes, folded, LEADING, { [FILLED]: t("From the sheet") })}
    </div>`;
  const isCalculator = type === "calculator";
  // After a roll the button is a small one by the result, unless there are boxes to fill in first.
  const isAsking = result
    ? !isCalculator && (usesRealDice.value || asked.length)
    : !tool.isWaiting.value && !(run.isAiming.value && wanted.inputs);
  /** @type {(look: string, words: string) => unknown} */
  const buttonView = (look, words) =>
    html`<button type="button" class=${look} data-rb="roll" @click=${() => run.roll()}>${words}</button>`;
  const resultView = (/** @type {Result} */ result) =>
    html`<div class="rb-result" data-rb=${tool.isWaiting.value ? nothing : "result"}>
      ${when(!isAsking && !isCalculator && !own.buttons, () => buttonView("rb-again", t("Again")))}
      ${outcomeView(result, wanted.label)} ${(own.proposal ?? proposalView)(result)}
      ${fieldsView(result.fields)}
    </div>`;
  return html`<div class="rb-run" @keydown=${onEnter(() => run.roll())}>
    <div class="rb-log">
      ${failure ? faultView(failure.error, failure.retry) : nothing}
      ${result ? resultView(result) : when(tool.isWaiting.value, waitingView)}
    </div>
    <div class="rb-run-picks">
      ${run.openRoles.map((role) => roleView(cast, role, (id) => run.aim(role.name, id), run.isAiming.value))}
      ${quickView(run, quick)}
    </div>
    <div class="rb-inputs">${asked.map((input) => boxView(boxes, input))}${gapsView({ id: ID, tool })}</div>
    <div class="rb-more">
      ${when(
        folded.some((input) => inUse.includes(input)),
        () => foldView(t("Options"), isOpen, (open) => (wereOpen.value = open), when(isOpen, options)),
      )}
      ${when(type === "check" && !own.buttons, () => oddsFoldView(tool))}
      ${when(!isCalculator, () => diceView(run))}
    </div>
    ${when(isAsking && !own.buttons, () => buttonView(`rb-run-button ${result ? "" : "rb-main"}`, isCalculator ? t("Work it out") : t("Roll")))}
    ${result ? workingView(result) : nothing} ${own.buttons ?? nothing}
  </div>`;
}

/** @param {SheetRun} run */
function diceView({ tool }) {
  const id = `${ID}--thrown`;
  const toggled = (/** @type {boolean} */ isOpen) => {
    if (isOpen === usesRealDice.value) return;
    useRealDice(isOpen);
    if (isOpen) document.getElementById(id)?.focus();
    else tool.thrown.value = "";
  };
  const box = html`<div class="rb-inputs"><div class="rb-span">${thrownView(id, tool.thrown)}</div></div>`;
  return foldView(t("Real dice"), usesRealDice.value, toggled, box);
}

/**
 * @param {SheetRun} run
 * @param {Input[]} inputs
 */
function quickView(run, inputs) {
  const { values } = run.tool;
  const flags = inputs.filter(isCheckbox);
  /** @param {Input} input */
  const flagView = (input) => {
    const pressed = values.shown(input) === true;
    return pillView(t(input.label), () => run.change(input, !pressed), { pressed });
  };
  /** @param {Input} input */
  const choiceView = (input) => {
    const picks = picksOf(input).filter(
      ([value, , amount = -Infinity]) => amount <= run.stockOf(input) || value === values.shown(input),
    );
    const pills = picks.map(([value, words]) => {
      const pressed = values.shown(input) === value;
      return pillView(words, () => run.change(input, pressed && input.optional ? "" : value), { pressed });
    });
    return picksView(t(input.label), pills);
  };
  return [
    inputs.filter((input) => !flags.includes(input)).map(choiceView),
    when(flags.length, () => picksView("", flags.map(flagView))),
  ];
}
