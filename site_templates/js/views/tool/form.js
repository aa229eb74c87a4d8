// A form's two halves: what it asks above its button, and what it answers below.
import { isCheckbox } from "../../play/field-types.js";
import { lastDrawn } from "../../play/running.js";
import { t } from "../../site.js";
import { foldView } from "../buttons.js";
import { controlView, thrownView } from "../controls.js";
import { faultView, waitingView } from "../result/parts.js";
import { html, nothing, repeat, signalFor, when } from "../view.js";
import { boxView, inputsView } from "./inputs.js";
import { resultView } from "./result.js";

/** @import {Tool} from "../../play/tool.js" */
/** @import {Input, Odds, Result} from "../../wire.js" */
/**
 * What a form gains once there are sheets for its roles.
 * @typedef {{roles: () => unknown, proposal: (result: Result) => unknown}} SheetParts
 */
/**
 * @typedef {object} Form
 * @property {string} id unique on the page
 * @property {Tool} tool
 * @property {Input[]} options the inputs that fold away under the button, as a table's do
 * @property {SheetParts} [sheets]
 * @property {boolean} hasRoom whether the page has left a fixed space for the first result
 */

const areOptionsOpen = signalFor(false);
/** The room that was left for a first answer is kept until nothing would move unasked. */
const roomOf = signalFor(/** @type {"kept" | "too small" | "let go"} */ ("kept"));

/**
 * An answer may outgrow its room if what it pushes down is out of sight.
 * @param {Tool} tool
 * @param {Element} room
 */
export function fitRoom(tool, room) {
  if (room.scrollHeight <= room.clientHeight + 10) return;
  roomOf(tool).value = room.getBoundingClientRect().bottom < innerHeight ? "too small" : "let go";
}

/** @param {Form} form */
const boxesOf = ({ id, tool }) => ({
  id,
  values: tool.values,
  change: tool.change.bind(tool),
  remark: tool.remark.value,
  fallsBack: tool.declared.type === "table",
});

/** @param {Form} form */
export function questionsView(form) {
  const { tool, options } = form;
  const inputs = tool.declared.inputs.filter((input) => !options.includes(input));
  return [form.sheets?.roles(), inputsView(boxesOf(form), inputs), gapsView(form)];
}

/** @param {Pick<Form, "id" | "tool">} form */
export const gapsView = (form) =>
  repeat(
    form.tool.gaps.asked.value,
    ({ gap }) => gap.name,
    ({ gap, answer }) => gapView(form, gap, answer),
  );

/**
 * @param {Pick<Form, "id" | "tool">} form
 * @param {Input} gap
 * @param {string} answer
 */
function gapView({ id, tool }, gap, answer) {
  const { value: remark } = tool.remark;
  /** @type {Input} A checkbox can't be left unanswered. */
  const flag = {
    ...gap,
    type: "choice",
    options: [
      ["yes", t("Yes")],
      ["no", t("No")],
    ],
  };
  return controlView({
    id: `${id}-${gap.name}`,
    input: isCheckbox(gap) ? flag : gap,
    value: answer,
    change: (value) => tool.answer(gap, [value].flat().join(", ")),
    remark: remark?.name === gap.name ? remark : null,
    isWide: true,
  });
}

/** @param {Form} form */
export function answerView(form) {
  const { tool, hasRoom } = form;
  const { type } = tool.declared;
  const [result, failure] = [tool.result.value, tool.failure.value];
  // The tray has rolled this table since, and its row is the one that is lit.
  const isOutdated =
    lastDrawn.value?.target === tool.target && lastDrawn.value !== result && type === "table";
  const room = roomOf(tool);
  const isCramped = hasRoom && !tool.isUsed.value && room.value !== "let go";
  const release = () => (room.value = "let go");
  return html`<div class="rb-out ${isCramped ? "rb-room" : ""}" @click=${release}>
      ${failure ? faultView(failure.error, failure.retry) : nothing}
      ${result && !isOutdated ? resultView(form.id, tool, result, form.sheets?.proposal(result)) : when(tool.isWaiting.value && !tool.isBlinking.value, waitingView)}
      ${when(isCramped && room.value === "too small", () => html`<button type="button">${t("Show all")}</button>`)}
    </div>
    <div class="rb-more">
      ${when(type !== "calculator", () => optionsView(form))}
      ${when(type === "check", () => oddsFoldView(tool))}
    </div>`;
}

/** @param {Form} form */
function optionsView(form) {
  const { id, tool, options } = form;
  const isOpen = areOptionsOpen(tool);
  const needsSeeing = (/** @type {Input} */ { name }) =>
    tool.remark.value?.name === name || tool.values.givenFor(name) !== undefined;
  return foldView(
    tool.declared.type === "table" ? t("Options") : t("Use real dice"),
    isOpen.value || options.some(needsSeeing),
    (open) => (isOpen.value = open),
    html`<div class="rb-inputs">
      ${options.map((input) => boxView(boxesOf(form), input))}
      <div class="rb-span">${thrownView(`${id}--thrown`, tool.thrown)}</div>
    </div>`,
  );
}

/** @param {Tool} tool */
export function oddsFoldView(tool) {
  const { odds, error } = tool.odds.value ?? {};
  const content = () =>
    odds ? oddsView(odds) : error ? faultView(error, () => tool.countOdds()) : waitingView();
  return foldView(
    t("Odds"),
    Boolean(tool.odds.value),
    (isOpen) => tool.countOdds(isOpen),
    when(tool.odds.value, content),
  );
}

/** @param {Odds} odds */
function oddsView({ odds, percent, shares, labels = {}, samples, depth }) {
  const exact = depth
    ? t("Each die is followed through {depth} explosions.", { depth })
    : t("These odds are exact.");
  /** @param {string} key */
  const barView = (key) =>
    html`<span>${labels[key]}</span><i style="width: ${shares[key] * 100}%"></i
      ><span title=${odds[key]}>${percent[key]}</span>`;
  return html`<div class="rb-bars">${Object.keys(odds).map(barView)}</div>
    <p class="rb-note">${samples ? t("Sampled from {samples} runs, so not exact.", { samples }) : exact}</p>`;
}
