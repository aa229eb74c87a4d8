// A sheet's values, as they are played and as they are edited.
import { closeDialog } from "../../dialog.js";
import { living } from "../../play/sheets.js";
import { t } from "../../site.js";
import { wordsOf } from "../result/parts.js";
import { html, nothing, repeat, when } from "../view.js";
import { boxView } from "./boxes.js";
import { openDetail } from "./detail.js";
import { shapesOf, tilesIn } from "./layout.js";
import { openPanel } from "./panel.js";
import { keyOf } from "./parts.js";

/** @import {Shown} from "./parts.js" */

/**
 * @param {string} id
 * @param {Shown} shown
 */
function roll(id, shown) {
  if (!shown.tap) return;
  const { target, inputs, role } = shown.tap;
  const title = wordsOf(shown.label);
  const label = `${living(id)?.sheet.name}, ${title}`;
  closeDialog();
  openPanel(
    { target, inputs, label, sheet: id, roles: role ? { [role]: id } : {} },
    { title, inspect: () => openDetail(id, shown) },
  );
}

/**
 * The whole row is one button. It rolls if it can, and otherwise opens the value.
 * @param {string} id
 * @param {Shown} shown
 * @param {string} [shape]
 */
export function rowView(id, shown, shape = "rb-long") {
  const { label, path, note, tap: rolls, derived, overridden, affected } = shown;
  const words = wordsOf(shown.value) || (rolls ? t("Roll") : "");
  const marks = [
    rolls ? "rb-rolls" : derived && "rb-derived",
    overridden && "rb-overridden",
    affected && "rb-affected",
  ];
  const said = overridden ? t("overridden") : affected ? t("changed by an effect") : "";
  return html`<button
    type="button"
    class="rb-fact ${shape}"
    data-field=${path.join(".")}
    data-rb=${rolls ? "roll" : nothing}
    @click=${() => (rolls ? roll : openDetail)(id, shown)}
  >
    <span>${wordsOf(label)} ${when(note?.length, () => html`<small>${wordsOf(note)}</small>`)}</span>
    ${when(words, () => html`<b class=${marks.filter(Boolean).join(" ")}>${words}</b>`)}
    ${when(said, () => html`<span class="rb-hidden">${said}</span>`)}
  </button>`;
}

/**
 * @param {string} id
 * @param {Shown[]} values
 * @param {boolean} [isEditing]
 */
export function rowsView(id, values, isEditing) {
  const isBox = (/** @type {Shown} */ { edit, facts }) => isEditing && edit && !facts?.length;
  const tiles = values.slice(0, isEditing ? 0 : tilesIn(values));
  const rows = values.slice(tiles.length);
  const shapes = shapesOf(rows, isBox);
  const keyed = (/** @type {Shown} */ value) => id + keyOf(value);
  /** @type {(value: Shown, at: number) => unknown} */
  const lineView = (value, at) =>
    isBox(value)
      ? boxView(id, value, "sheet", shapes[at])
      : rowView(id, isEditing ? { ...value, tap: undefined } : value, shapes[at]);
  return html`<div class="rb-tiles ${tiles.length % 6 ? "" : "rb-sixes"}">
      ${repeat(tiles, keyed, (value) => rowView(id, value, ""))}
    </div>
    <div class="rb-facts">${repeat(rows, keyed, lineView)}</div>`;
}
