// A kept result as it is played: its numbers have steppers, and its dice roll.
import { announce } from "../../dom.js";
import { addToNumber } from "../../state/cards.js";
import { stepperView } from "../buttons.js";
import { fieldsView, spansView, valueView, wordsOf } from "../result/parts.js";
import { html, nothing } from "../view.js";

/** @import {Valued} from "../../types.js" */
/** @import {PartPath} from "../../state/cards.js" */
/** @import {KeptCard} from "../../state/types.js" */

/**
 * @param {KeptCard} card
 * @param {import("./kept-result.js").KeptResult} kept
 */
export function keptView({ headline, fields }, kept) {
  /** @type {Map<Valued, PartPath>} */
  const paths = new Map();
  for (const field of fields) {
    paths.set(field, [field.id]);
    for (const line of field.lines ?? []) paths.set(line, [field.id, line.id]);
  }
  /**
   * @param {Valued} part
   * @param {string} label
   */
  const value = (part, label) => {
    const path = paths.get(part);
    if (!path || part.number === undefined || part.tap) return valueView(part);
    return stepperView(label, html`<b>${wordsOf(part.value)}</b>`, (by) => {
      kept.editPart(path, (stored) => addToNumber(stored, by));
      announce(`${label} ${wordsOf(kept.part(path)?.value)}`);
    });
  };
  return html`<div>
    ${headline.length ? html`<p class="rb-headline">${spansView(headline)}</p>` : nothing}
    ${fieldsView(fields, { value })}
  </div>`;
}
