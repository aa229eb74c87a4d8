// A result under its form.
import { all, button, el } from "../dom.js";
import { t } from "../site.js";
import { drawFields, drawOutcome, drawWorking } from "./drawing.js";

/** @import {RolledRow, Result} from "../types.js" */

/**
 * @param {Result} result
 * @param {import("./field-choices.js").FieldChoices} choices
 * @param {(() => void) | undefined} goBack to the result that this one replaced
 */
export function drawResult(result, choices, goBack) {
  const pin = button(t("Pin"), async () => {
    if (await (await import("../views/screen/pins.js")).keepResult(result))
      Object.assign(pin, { textContent: t("Pinned"), disabled: true });
  });
  const copy = button(t("Copy"), async () => (await import("./copy.js")).copyResult(result));
  return el(
    "div",
    { class: "rb-result", "data-rb": "result" },
    drawOutcome({ ...result, answered: [] }), // the form has their boxes
    goBack && el("div", { class: "rb-actions" }, button(t("Back to the one before"), goBack)),
    choices.drawMissing(result.fields),
    drawFields(result.fields, (field, row) => choices.controlsFor(field, row)),
    drawWorking(result.type === "table" ? { ...result, steps: [], uses: [] } : result),
    el("div", { class: "rb-actions" }, pin, copy),
  );
}

/**
 * Mark the rows that came up in the table that this form rolls.
 * @param {Element} form
 * @param {Result} result
 */
export function lightRows(form, { target, rows }) {
  /** @type {(drawn: RolledRow) => string[]} */
  const own = (drawn) => [...(drawn.table === target ? [drawn.row] : []), ...drawn.then.flatMap(own)];
  const lit = rows.flatMap(own);
  const table = form.closest(".rb-table");
  for (const row of table ? all("tr[data-row]", table) : [])
    row.ariaCurrent = lit.includes(row.dataset.row ?? "") ? "true" : null;
}
