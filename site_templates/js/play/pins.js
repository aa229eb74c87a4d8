// What the GM screen holds: pinned pages, and results kept with their values.
import { announce, one } from "../dom.js";
import { sitePath, t } from "../site.js";
import { change, expectShape, read } from "../store.js";

/** @import {Drawn, Field, Kept, Pin, Result, Sheet} from "../types.js" */

const isText = (/** @type {unknown} */ value) => typeof value === "string";
/** @param {any} spans */
const isSpans = (spans) => Array.isArray(spans) && spans.every((span) => isText(span?.text));
/** @param {any} valued */
const isValued = (valued) =>
  isSpans(valued.value ?? []) &&
  typeof (valued.number ?? 0) === "number" &&
  (!valued.tap || (isText(valued.tap.target) && Object.values(valued.tap.inputs ?? [0]).every(isText)));
/** @param {any} field */
const isField = (field) =>
  isText(field?.label) &&
  isText(field.group) &&
  isValued(field) &&
  Array.isArray(field.lines ?? []) &&
  (field.lines ?? []).every(
    (/** @type {any} */ line) => isSpans(line?.label) && isSpans(line.note) && isValued(line),
  );

/** @param {any} items */
export const isScreen = (items) =>
  Array.isArray(items) &&
  items.every((item) => {
    if (!isText(item?.id) || !isText(item.title)) return false;
    if (item.type === "pin") return isText(item.url);
    return (
      item.type === "result" &&
      isText(item.link) &&
      isSpans(item.headline) &&
      Array.isArray(item.fields) &&
      item.fields.every(isField)
    );
  });
expectShape("screen", isScreen);

/** @returns {(Pin | Kept)[]} */
export const screenItems = () => read("screen") ?? [];

/** @param {(items: (Pin | Kept)[]) => (Pin | Kept)[]} changed */
export const changeScreen = (changed) => change("screen", (items = []) => changed(items));

const here = () => sitePath(location.origin + location.pathname);
const isPinned = () => screenItems().some(({ id }) => id === here());

export function showPinned() {
  document.querySelector('[data-do="pin"]')?.setAttribute("aria-pressed", `${isPinned()}`);
}

export function togglePin() {
  /** @type {Pin} */
  const pin = { id: here(), type: "pin", title: one("h1").textContent ?? "", url: here() };
  const was = isPinned();
  if (changeScreen((items) => (was ? items.filter(({ id }) => id !== pin.id) : [...items, pin]))) {
    announce(was ? t("Unpinned") : t("Pinned to the GM screen"));
  }
  showPinned();
}

/**
 * A result's values alone, with a table's rows as fields.
 * @param {Result} result
 * @returns {Sheet}
 */
export function sheetOf({ title, link, headline, fields, rows }) {
  /** @type {(drawn: Drawn) => Field[]} */
  const asFields = (drawn) => [
    { label: drawn.title, group: "", value: drawn.value },
    ...drawn.then.flatMap(asFields),
  ];
  return {
    title,
    link,
    headline,
    fields: [...rows.flatMap(asFields), ...fields.map((field) => ({ ...field, choice: undefined }))],
  };
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {Result} result */
export function keepResult(result) {
  const kept = changeScreen((items) => [...items, { id: newId(), type: "result", ...sheetOf(result) }]);
  if (kept) announce(t("Pinned to the GM screen"));
  return kept;
}
