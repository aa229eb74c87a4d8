// The parts that every result is drawn from: spans, values and fields.
import { siteUrl, t } from "../../site.js";
import { html, nothing, repeat } from "../view.js";

/** @import {Field, Line, Spans, Valued} from "../../types.js" */

const LONGEST_FIGURE = 26;
const LONGEST_BESIDE_CONTROLS = 6;

/** @param {Spans} [spans] */
export const wordsOf = (spans = []) => spans.map(({ text }) => text).join("");

/**
 * main.js rolls any chip that is tapped, whether a view or the build drew it. A chip stands inside a
 * sentence, so the formatter mustn't add spaces to it.
 * @param {string} words
 * @param {{dice?: string, tap?: string, label?: string}} rolls
 */
// prettier-ignore
const chipView = (words, { dice, tap, label }) =>
  html`<button type="button" class="rb-dice" data-rb="roll" data-dice=${dice ?? nothing}
    data-tap=${tap ?? nothing} data-label=${label ?? nothing}><span>${words}</span></button>`;

/** @param {Spans} [spans] */
export const spansView = (spans = []) =>
  spans.map(({ text, url, dice, style }) => {
    if (dice) return chipView(text, { dice });
    const inner = url ? html`<a class="rb-link" href=${siteUrl(url)}>${text}</a>` : text;
    if (!style) return inner;
    return style === "em" ? html`<em>${inner}</em>` : html`<strong>${inner}</strong>`;
  });

/**
 * @param {Valued} valued
 * @param {string} label
 */
export function valueView({ value, tap }, label) {
  const words = wordsOf(value);
  const content = tap ? chipView(words || t("Roll"), { tap: JSON.stringify(tap), label }) : spansView(value);
  const style = !tap && words.length > LONGEST_FIGURE ? "rb-value rb-prose" : "rb-value";
  return html`<span class=${style}>${content}</span>`;
}

/**
 * A kept card's parts have ids, so their buttons keep the focus when a neighbour goes.
 * @type {(part: object, n: number) => unknown}
 */
const keyOf = (part, n) => ("id" in part ? part.id : n);

/**
 * @param {Field[]} fields
 * @param {object} [hooks]
 * @param {(valued: Valued, label: string) => unknown} [hooks.value] draws a field's or a line's value
 * @param {(field: Field) => unknown} [hooks.controls] draws what follows a field's value
 */
export function fieldsView(fields, { value = valueView, controls = () => nothing } = {}) {
  /** @param {Line} line */
  const lineView = (line) =>
    html`<div class="rb-field">
      <span class="rb-label">${spansView(line.label)}</span>
      ${value(line, wordsOf(line.label))}
      ${line.note.length ? html`<span class="rb-note">${spansView(line.note)}</span>` : nothing}
    </div>`;
  /** @type {(field: Field, n: number) => unknown} */
  const fieldView = (field, n) => {
    const startsGroup = field.group && field.group !== fields[n - 1]?.group;
    const style = wordsOf(field.value).length > LONGEST_BESIDE_CONTROLS ? "rb-field rb-stacked" : "rb-field";
    const mark = field.stand_in ? html`<small class="rb-gap">${t("stand-in")}</small>` : nothing;
    const lines = field.lines && html`<div class="rb-lines">${repeat(field.lines, keyOf, lineView)}</div>`;
    return html`${startsGroup ? html`<p class="rb-group">${field.group}</p>` : nothing}
      <div class=${style} data-field=${field.name ?? nothing}>
        <span class="rb-label">${field.label} ${mark}</span>
        ${lines ?? value(field, field.label)} ${controls(field)}
      </div>`;
  };
  return html`<div class="rb-fields">${repeat(fields, keyOf, fieldView)}</div>`;
}
