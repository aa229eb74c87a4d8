// What the GM screen holds: pinned pages, and results kept with their values.
import { one } from "../dom.js";
import { offerUndo, toast } from "../notices.js";
import { sitePath, t } from "../site.js";
import { change, expectShape, follow, parseKept, read } from "../store.js";

/** @import {Drawn, Field, Kept, Pin, Result, Sheet} from "../types.js" */

const isText = (/** @type {unknown} */ value) => typeof value === "string";
/** @param {any} spans */
const isSpans = (spans) =>
  Array.isArray(spans) &&
  spans.every((span) => isText(span?.text) && isText(span.url ?? "") && isText(span.dice ?? ""));
/** @param {any} tap */
const isTap = ({ target, input = "", inputs }) =>
  isText(target) && isText(input) && typeof inputs === "object" && Object.values(inputs).every(isText);
/** @param {any} valued */
const isValued = ({ value = [], number = 0, unit = "", tap, unread }) =>
  isSpans(value) &&
  typeof number === "number" &&
  isText(unit) &&
  (!tap || isTap(tap)) &&
  (!unread || (isText(unread.text) && Number.isSafeInteger(unread.step)));
/** @param {any} field */
const isField = (field) =>
  isText(field?.label) &&
  isText(field.group) &&
  isText(field.name ?? "") &&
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
      isSpans(item.marks ?? []) &&
      Array.isArray(item.fields) &&
      item.fields.every(isField)
    );
  });
expectShape("screen", isScreen);

/** @returns {(Pin | Kept)[]} */
export const screenItems = () => read("screen") ?? [];

/** @param {(items: (Pin | Kept)[]) => (Pin | Kept)[]} changed */
export const changeScreen = (changed) => change("screen", (items = []) => changed(items));

/**
 * @param {Pin | Kept} item
 * @param {number} [at]
 */
function addToScreen(item, at = Infinity) {
  return changeScreen((items) => {
    if (!items.some(({ id }) => id === item.id)) items.splice(at, 0, structuredClone(item));
    return items;
  });
}

/** @param {Pin | Kept} item */
function pinToScreen(item) {
  if (!addToScreen(item)) return false;
  toast(t("Pinned to the GM screen"));
  const isFirst = screenItems().length === 1;
  import("./backup.js").then(({ guardScreen }) => guardScreen(isFirst));
  return true;
}

/** @param {string} id */
export function removeFromScreen(id) {
  const items = screenItems();
  const at = items.findIndex((item) => item.id === id);
  if (at < 0) return;
  changeScreen((items) => items.filter((item) => item.id !== id));
  offerUndo(t("Removed: {name}", { name: items[at].title }), () => addToScreen(items[at], at));
}

/** @param {string} id */
export const moveUp = (id) =>
  changeScreen((items) => {
    const at = items.findIndex((item) => item.id === id);
    if (at > 0) items.splice(at - 1, 0, ...items.splice(at, 1));
    return items;
  });

const here = () => sitePath(location.origin + location.pathname);
const isPinned = () => screenItems().some(({ id }) => id === here());

export function showPinned() {
  document.querySelector('[data-do="pin"]')?.setAttribute("aria-pressed", `${isPinned()}`);
}

follow("screen", showPinned);

export function togglePin() {
  /** @type {Pin} */
  const pin = { id: here(), type: "pin", title: one("h1").textContent ?? "", url: here() };
  if (isPinned()) removeFromScreen(pin.id);
  else pinToScreen(pin);
}

/**
 * A result's values alone, with a table's rows as fields.
 * @param {Result} result
 * @returns {Sheet}
 */
export function sheetOf({ title, link, headline, fields, rows, marks }) {
  /** @type {(drawn: Drawn) => Field[]} */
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

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {Result} result */
export function keepResult(result) {
  const item = { id: newId(), type: "result", ...sheetOf(result) };
  return pinToScreen(parseKept(JSON.stringify(item)));
}
