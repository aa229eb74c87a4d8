// Making the GM screen's cards, and changing the parts of one. All of it is pure.
import { giveIdsToParts, parseWithoutNulls } from "./migrations.js";

/** @import {RolledRow, Field, Reading, Result, Transcript, Valued} from "../types.js" */
/** @import {Card, CardField, CardLine, KeptCard} from "./types.js" */
/** @typedef {[field: string, line?: string]} PartPath by ids */

/**
 * A result's values alone, with a table's rows as fields.
 * @param {Result} result
 * @returns {Transcript}
 */
export function transcriptOf({ title, link, headline, fields, rows, marks }) {
  /** @type {(drawn: RolledRow) => Field[]} */
  const asFields = (drawn) => [
    { label: drawn.title, group: "", value: drawn.value },
    ...drawn.then.flatMap(asFields),
  ];
  return {
    title,
    link,
    headline,
    marks,
    fields: [...rows.flatMap(asFields), ...fields.map((field) => ({ ...field, choice: undefined }))],
  };
}

/** @type {(result: Result) => KeptCard} */
export const cardOf = (result) =>
  giveIdsToParts(parseWithoutNulls(JSON.stringify({ type: "result", ...transcriptOf(result) })));

/** @param {Card} card */
export const gameOf = (card) => (card.type === "pin" ? card.url : card.link).split("/")[0];

/** @param {KeptCard} card */
export function nameOf({ title, link, fields }) {
  const own = fields
    .find(({ name }) => name === "name")
    ?.value?.map(({ text }) => text)
    .join("");
  const letters = (/** @type {string} */ text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return (letters(title) === letters(link.split("/")[2] ?? "") && own) || title;
}

/** @type {(card: KeptCard) => (CardField | CardLine)[]} */
export const partsOf = ({ fields }) => fields.flatMap((field) => [field, ...(field.lines ?? [])]);

/**
 * Nothing, if another tab has removed it.
 * @param {KeptCard} card
 * @param {PartPath} path
 */
export function partAt({ fields }, [fieldId, lineId]) {
  const field = fields.find(({ id }) => id === fieldId);
  return lineId === undefined ? field : field?.lines?.find(({ id }) => id === lineId);
}

/**
 * @param {KeptCard} card
 * @param {PartPath} path
 */
export function removePart(card, [fieldId, lineId]) {
  const field = card.fields.find(({ id }) => id === fieldId);
  if (lineId === undefined) card.fields = card.fields.filter((other) => other !== field);
  else if (field?.lines) field.lines = field.lines.filter(({ id }) => id !== lineId);
}

/**
 * A new skill rolls as its neighbours do, but without any other one's particulars.
 * @param {CardField} field
 * @param {string} id
 */
export function addLine({ lines = [] }, id) {
  const tap =
    lines.find((line) => line.tap && Object.keys(line.tap.inputs).length === 1)?.tap ?? lines.at(-1)?.tap;
  lines.push({ id, label: [], value: [], note: [], tap: tap && { ...tap, inputs: {} } });
}

/**
 * Until the core has read a value, its text stands as typed, and no number is taken from it.
 * @param {Valued} valued
 * @param {string} text
 */
export function setText(valued, text) {
  setValue(valued, { value: [{ text }], typed: text });
  valued.unread = { text, step: 0 };
}

/**
 * The number moves at once, and the core then writes it as the value was written.
 * @param {Valued} valued
 * @param {number} by
 */
export function addToNumber(valued, by) {
  if (valued.number === undefined) return;
  const written = (valued.value ?? []).map(({ text }) => text).join("");
  const { text, step: earlier } = valued.unread ?? { text: written, step: 0 };
  const isBare = text === `${valued.number}` && !earlier && !valued.unit;
  const number = valued.number + by;
  setValue(valued, { value: [{ text: `${number}` }], typed: `${number}`, number });
  if (!isBare) valued.unread = { text, step: earlier + by };
}

/**
 * Gives the core's reading to each part that is still waiting for it.
 * @param {KeptCard} card
 * @param {Valued} asked
 * @param {Reading} reading
 */
export function settleValue(card, { unit, unread }, reading) {
  for (const part of partsOf(card)) {
    const isWaiting =
      part.unit === unit && part.unread?.text === unread?.text && part.unread?.step === unread?.step;
    if (isWaiting) setValue(part, reading);
  }
}

/**
 * @param {Valued} valued
 * @param {Reading} reading
 */
function setValue(valued, { typed, ...read }) {
  Object.assign(valued, { number: undefined, unread: undefined }, read);
  if (valued.tap?.input) valued.tap.inputs[valued.tap.input] = typed;
}
