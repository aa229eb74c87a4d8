// A kept result on the GM screen: its numbers step and roll, and every part of it can be edited.
import { announce, button, closeButton, el } from "../dom.js";
import { ask } from "../python/client.js";
import { t } from "../site.js";
import { steps } from "./controls.js";
import { drawFields, drawSpans, drawValue, wordsOf } from "./drawing.js";
import { labelOf, setText, stepNumber } from "./kept-card.js";

/** @import {Field, Line, Valued} from "../types.js" */
/** @import {KeptCard, Place} from "./kept-card.js" */

/** @param {KeptCard} card */
export function drawKept(card) {
  const { headline, fields } = card.kept;
  /** @type {Map<Valued, Place>} */
  const places = new Map();
  fields.forEach((field, n) => {
    places.set(field, [n]);
    field.lines?.forEach((line, m) => places.set(line, [n, m]));
  });
  /**
   * @param {Valued} valued
   * @param {string} label
   */
  const value = (valued, label) => {
    const place = places.get(valued);
    if (!place || valued.number === undefined || valued.tap) return drawValue(valued, label);
    return steps(label, el("b", {}, wordsOf(valued.value)), (step) => {
      card.changePart(place, (part) => part.number !== undefined && stepNumber(part, step));
      const stepped = card.kept.fields[place[0]];
      announce(`${label} ${wordsOf((stepped?.lines?.[place[1] ?? -1] ?? stepped)?.value)}`);
    });
  };
  const heading = headline.length > 0 && el("p", { class: "rb-headline" }, drawSpans(headline));
  return el("div", {}, heading, drawFields(fields, undefined, value));
}

/** @param {KeptCard} card */
export function drawEditor(card) {
  /**
   * @param {string} label
   * @param {string} value
   * @param {(text: string) => void} change
   * @param {string} [style]
   */
  const box = (label, value, change, style) => {
    const input = el("input", { value, "aria-label": label, placeholder: label, class: style });
    input.addEventListener("input", () => card.reword(() => change(input.value)));
    return input;
  };

  /** @type {(part: Field | Line, place: Place) => HTMLElement} */
  const valueBox = (part, place) =>
    box(labelOf(part) || t("Value"), wordsOf(part.value), (text) =>
      card.changePart(place, (stored) => setText(stored, text)),
    );

  /** @type {(part: Field | Line, place: Place) => HTMLElement} */
  const remover = (part, place) => {
    const remove = closeButton(() => card.remove(place));
    remove.ariaLabel = remove.title = t("Remove {name}", { name: labelOf(part) });
    return remove;
  };

  /**
   * Typed dice become chips, once the core has found them.
   * @param {Place} place
   * @param {string} text
   */
  const setNote = async (place, text) => {
    card.changePart(place, (line) => (line.note = [{ text }]));
    const read = await ask({ op: "value", text }).catch(() => null);
    /** @param {import("../types.js").Kept} kept */
    const withDice = ({ fields }) => {
      for (const line of fields.flatMap(({ lines }) => lines ?? []))
        if (wordsOf(line.note) === text && line.note.length === 1) line.note = read.value;
    };
    if (read) card.reword(() => card.change(withDice));
  };

  /** @type {(line: Line, place: Place, withNote: boolean) => HTMLElement} */
  const lineRow = (line, place, withNote) =>
    el(
      "div",
      { class: "rb-edit" },
      box(t("Name"), labelOf(line), (text) => card.changePart(place, (line) => (line.label = [{ text }]))),
      valueBox(line, place),
      remover(line, place),
      withNote && box(t("Note"), wordsOf(line.note), (text) => setNote(place, text), "rb-span"),
    );

  /** @type {(field: Field, n: number) => HTMLElement} */
  const fieldRow = (field, n) => {
    const { lines } = field;
    const withNotes = Boolean(lines?.some(({ note }) => note.length));
    return el(
      "div",
      { class: "rb-edit" },
      box(t("Name"), field.label, (text) => card.changePart([n], (field) => (field.label = text))),
      lines ? button(t("Add a line"), () => card.changePart([n], addLine)) : valueBox(field, [n]),
      remover(field, [n]),
      lines &&
        el(
          "div",
          {},
          lines.map((line, m) => lineRow(line, [n, m], withNotes)),
        ),
    );
  };

  const { title, headline, fields } = card.kept;
  /** @param {string} text */
  const setHeadline = (text) => card.change((kept) => (kept.headline = text ? [{ text }] : []));
  return el(
    "div",
    {},
    el(
      "div",
      { class: "rb-edit" },
      box(t("Title"), title, (text) => card.change((kept) => (kept.title = text)), "rb-span"),
      box(t("Headline"), wordsOf(headline), setHeadline, "rb-span"),
    ),
    fields.map(fieldRow),
    button(t("Add a field"), () =>
      card.change(({ fields }) => fields.push({ label: "", group: t("Notes"), value: [] })),
    ),
  );
}

/**
 * A new skill rolls as its neighbours do, but without any other one's particulars.
 * @param {Field} field
 */
function addLine({ lines = [] }) {
  const tap =
    lines.find((line) => line.tap && Object.keys(line.tap.inputs).length === 1)?.tap ?? lines.at(-1)?.tap;
  lines.push({ label: [], value: [], note: [], tap: tap && { ...tap, inputs: {} } });
}
