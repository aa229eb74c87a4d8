// A kept result as boxes, in which every part of it can be changed.
import { batch } from "@preact/signals-core";
import { t } from "../../site.js";
import { addLine, setText } from "../../state/cards.js";
import { newId } from "../../state/records.js";
import { closeButtonView } from "../buttons.js";
import { wordsOf } from "../result/parts.js";
import { html, live, nothing, repeat } from "../view.js";
import { labelOf } from "./kept-result.js";

/** @import {PartPath} from "../../state/cards.js" */
/** @import {CardField, CardLine, KeptCard} from "../../state/types.js" */
/** @import {KeptResult} from "./kept-result.js" */

/** @param {{id: string}} part */
const idOf = ({ id }) => id;

/**
 * @param {KeptCard} card
 * @param {KeptResult} kept
 */
export function editorView({ title, headline, fields }, kept) {
  /** @param {string} text */
  const setTitle = (text) => kept.edit((card) => (card.title = text));
  /** @param {string} text */
  const setHeadline = (text) => kept.edit((card) => (card.headline = text ? [{ text }] : []));
  const addField = () => {
    const id = newId();
    kept.edit((card) => card.fields.push({ id, label: "", group: t("Notes"), value: [] }));
  };
  return html`<div>
    <div class="rb-edit">
      ${boxView(kept, { box: "title", label: t("Title"), text: title, set: setTitle, wide: true })}
      ${boxView(kept, { box: "headline", label: t("Headline"), text: wordsOf(headline), set: setHeadline, wide: true })}
    </div>
    ${repeat(fields, idOf, (field) => fieldView(kept, field))}
    <button type="button" @click=${addField}>${t("Add a field")}</button>
  </div>`;
}

/**
 * @param {KeptResult} kept
 * @param {CardField} field
 */
function fieldView(kept, field) {
  /** @type {PartPath} */
  const path = [field.id];
  const name = nameView(kept, path, field, (text) => text);
  if (!field.lines)
    return html`<div class="rb-edit">
      ${name}${valueView(kept, path, field)}${removerView(kept, path, field)}
    </div>`;
  const isTypingNote = kept.typing.value.box.startsWith(`note ${path},`);
  const withNotes = isTypingNote || field.lines.some(({ note }) => note.length);
  const add = () => {
    const id = newId();
    kept.editPart(path, (stored) => addLine(stored, id));
  };
  return html`<div class="rb-edit">
    ${name}
    <button type="button" @click=${add}>${t("Add a line")}</button>
    ${removerView(kept, path, field)}
    <div>${repeat(field.lines, idOf, (line) => lineView(kept, [field.id, line.id], line, withNotes))}</div>
  </div>`;
}

/** @type {(kept: KeptResult, path: PartPath, line: CardLine, withNote: boolean) => unknown} */
function lineView(kept, path, line, withNote) {
  /** @param {string} text */
  const set = (text) => kept.setNote(path, text);
  const note = { box: `note ${path}`, label: t("Note"), text: wordsOf(line.note), set, wide: true };
  return html`<div class="rb-edit">
    ${nameView(kept, path, line, (text) => [{ text }])} ${valueView(kept, path, line)}
    ${removerView(kept, path, line)} ${withNote ? boxView(kept, note) : nothing}
  </div>`;
}

/** @type {(kept: KeptResult, path: PartPath, part: CardField | CardLine, asLabel: (text: string) => unknown) => unknown} */
const nameView = (kept, path, part, asLabel) =>
  boxView(kept, {
    box: `name ${path}`,
    label: t("Name"),
    text: labelOf(part),
    set: (text) => kept.editPart(path, (stored) => (stored.label = asLabel(text))),
  });

/** @type {(kept: KeptResult, path: PartPath, part: CardField | CardLine) => unknown} */
const valueView = (kept, path, part) =>
  boxView(kept, {
    box: `value ${path}`,
    label: labelOf(part) || t("Value"),
    text: wordsOf(part.value),
    set: (text) => kept.editPart(path, (stored) => setText(stored, text)),
  });

/** @type {(kept: KeptResult, path: PartPath, part: CardField | CardLine) => unknown} */
function removerView(kept, path, part) {
  const name = labelOf(part);
  return closeButtonView(() => kept.remove(path, name), t("Remove {name}", { name }));
}

/**
 * @param {KeptResult} kept
 * @param {{box: string, label: string, text: string, set: (text: string) => unknown, wide?: boolean}} shown
 */
function boxView({ typing }, { box, label, text, set, wide }) {
  /** @param {{target: HTMLInputElement}} event */
  const typed = ({ target: { value } }) =>
    batch(() => {
      typing.value = { box, text: value };
      set(value);
    });
  return html`<input
    class=${wide ? "rb-span" : nothing}
    aria-label=${label}
    placeholder=${label}
    .value=${live(typing.value.box === box ? typing.value.text : text)}
    @input=${typed}
    @blur=${() => (typing.value = { box: "", text: "" })}
  />`;
}
