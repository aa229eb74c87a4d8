// A sheet's values, as they are played and as they are edited.
import { living } from "../../play/sheets.js";
import { t } from "../../site.js";
import { wordsOf } from "../result/parts.js";
import { html, nothing, repeat, when } from "../view.js";
import { openAdding } from "./adding.js";
import { boxView } from "./boxes.js";
import { openDetail } from "./detail.js";
import { runsOf, shapeOf } from "./layout.js";
import { openPanel } from "./panel.js";
import { keyOf, pillView } from "./parts.js";

/** @import {SheetField, SheetGroup} from "../../wire.js" */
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
  openPanel(
    { target, inputs, label, sheet: id, roles: role ? { [role]: id } : {} },
    { title, inspect: () => openDetail(id, shown) },
  );
}

/**
 * The whole row is one button. It rolls if it can, and otherwise opens the value.
 * @param {string} id
 * @param {Shown} shown
 * @param {boolean} [isEditing]
 */
export function rowView(id, shown, isEditing) {
  const { label, path, note, tap, edit, derived, overridden, affected } = shown;
  if (isEditing && edit && !shown.facts?.length) return boxView(id, shown, "sheet");
  const rolls = tap && !isEditing;
  const words =
    wordsOf(shown.value) || (rolls ? t("Roll") : shown.problem || (derived && shown.name) ? "—" : "");
  const marks = [
    rolls ? "rb-rolls" : derived && "rb-derived",
    overridden && "rb-overridden",
    affected && "rb-affected",
  ];
  const said = overridden ? t("overridden") : affected ? t("changed by an effect") : "";
  return html`<button
    type="button"
    class="rb-fact ${shapeOf(shown)}"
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
export const rowsView = (id, values, isEditing) =>
  runsOf(values, !isEditing).map(
    ({ shape, values }) =>
      html`<div class="rb-facts ${shape}">
        ${repeat(
          values,
          (value) => id + keyOf(value),
          (value) => rowView(id, value, isEditing),
        )}
      </div>`,
  );

/**
 * In play, what is empty is left out, and what rolls among the attacks is only named.
 * @param {string} id
 * @param {SheetGroup} group
 * @param {boolean} isEditing
 */
export function groupView(id, { label, fields }, isEditing) {
  const attacks = isEditing ? [] : (living(id)?.view?.attacks.map(keyOf) ?? []);
  const plain = fields.filter(
    ({ items, value, derived, tap }) => !items && (isEditing || value.length || derived || tap),
  );
  const lists = fields.filter(({ items, adds }) => items?.length || adds);
  /** @param {SheetField} field */
  const listView = (field) => {
    const name = wordsOf(field.label);
    const items = (field.items ?? []).map((item) =>
      attacks.includes(keyOf(item)) ? { ...item, tap: undefined, value: [], note: [] } : item,
    );
    const how = { adds: true, label: t("Add to {label}", { label: name }) };
    return html`<section class="rb-sheet-list ${items.length ? "" : "rb-unprinted"}" data-field=${field.name}>
      <header>
        <h3>${name}</h3>
        ${when(field.adds, () => pillView(`+ ${t("Add")}`, () => openAdding(id, field), how))}
      </header>
      ${rowsView(id, items, isEditing)}
    </section>`;
  };
  return [
    when(
      plain.length,
      () =>
        html`<section>
          <h3>${label || t("Details")}</h3>
          ${rowsView(id, plain, isEditing)}
        </section>`,
    ),
    repeat(lists, keyOf, listView),
  ];
}
