// What a sheet shows, and how much of a line each value takes. It goes by words, so nothing is measured.
import { askingFor } from "../../play/field-types.js";

/** @import {SheetField, SheetGroup, SheetPool, SheetValue, SheetView, Spans} from "../../wire.js" */

const LONGEST_TILE_LABEL = 6;
const LONGEST_TILE_VALUE = 4;
const FEWEST_TILES = 3;
const LONGEST_HALF = 28;
const LONGEST_HALF_LINE = 17;
const LONGEST_BESIDE = 26;
const LONGEST_BOX_LABEL = 20;
const LONGEST_ON_POOL = 18;
const FRAME_OF_A_ROLL = 2;

/** @param {Spans} [spans] */
const wordsOf = (spans = []) => spans.map(({ text }) => text).join("");

/** @param {SheetValue} value */
export const isFigure = ({ edit }) => Boolean(edit && askingFor(edit).isFigure && !edit.many);

/**
 * Half a line, a whole one, or a label with prose under it.
 * @param {SheetValue} shown
 */
function shapeOf({ label, value, note, tap }) {
  const [name, figure, remark] = [label, value, note].map(wordsOf);
  if (figure.length > LONGEST_BESIDE) return "rb-long rb-told";
  const width = figure.length + (tap ? FRAME_OF_A_ROLL : 0);
  const lines = remark ? [name, remark] : name.split(" ");
  const fits = lines.every((line) => line.length + width <= LONGEST_HALF_LINE);
  return fits && name.length + width <= LONGEST_HALF ? "" : "rb-long";
}

/** @param {SheetValue} value */
const shapeOfBox = (value) =>
  isFigure(value) && wordsOf(value.label).length <= LONGEST_BOX_LABEL ? "" : "rb-long";

/**
 * The shape of each. A half that has no other beside it takes the whole line.
 * @param {SheetValue[]} values
 * @param {(value: SheetValue) => unknown} [isBox]
 */
export function shapesOf(values, isBox = () => false) {
  const shapes = values.map((value) => (isBox(value) ? shapeOfBox(value) : shapeOf(value)));
  for (let at = 0; at < shapes.length; at++) {
    if (shapes[at]) continue;
    if (shapes[at + 1] === "") at++;
    else shapes[at] = "rb-long";
  }
  return shapes;
}

/** @param {SheetValue} shown */
const isTile = ({ label, value, note }) =>
  wordsOf(label).length <= LONGEST_TILE_LABEL &&
  value.length > 0 &&
  wordsOf(value).length <= LONGEST_TILE_VALUE &&
  !note?.length;

/**
 * How many short figures lead these values, as attributes do, to stand side by side as tiles.
 * @param {SheetValue[]} values
 */
export function tilesIn(values) {
  const firstOther = values.findIndex((value) => !isTile(value));
  const leading = firstOther < 0 ? values.length : firstOther;
  const isPartOfList = leading < values.length && values[0].path.length > 1;
  return leading >= FEWEST_TILES && !isPartOfList ? leading : 0;
}

/**
 * Whether it is worth its room in play. Editing and Find show the rest.
 * @param {SheetField} field
 */
export function saysSomething({ items, blank, given, problem, overridden }) {
  if (items) return items.length > 0;
  return Boolean(problem || overridden || (given !== false && !blank));
}

/**
 * Whether its state has room beside its name. Otherwise that stands among the conditions.
 * @param {SheetPool} pool
 */
export const bearsState = ({ label, state }) => label.length + state.length <= LONGEST_ON_POOL;

/**
 * The pools that stand in a group, or with "" at the top. A field's many pools stand as their total.
 * @param {Pick<SheetView, "pools" | "groups">} view
 * @param {string} group
 * @returns {SheetPool[]}
 */
export function poolsIn({ pools, groups }, group) {
  const summed = pools.flatMap(({ total }) => total?.path ?? []);
  const mayGoDown = pools.some((pool) => !pool.group);
  const placeOf = (/** @type {SheetPool} */ pool) =>
    mayGoDown && groups.some(({ label }) => label === pool.group) ? pool.group : "";
  return pools
    .filter((pool) => placeOf(pool) === group)
    .flatMap((pool) => pool.total ?? (summed.includes(pool.path[0]) ? [] : pool));
}

/**
 * A list that is in no group is a group of its own.
 * @param {SheetGroup[]} groups
 * @param {string} otherwise heads the other values that are in none
 * @returns {SheetGroup[]}
 */
export const sectionsOf = (groups, otherwise) =>
  groups
    .flatMap(({ label, fields }) =>
      label
        ? { label, fields }
        : [
            { label: otherwise, fields: fields.filter(({ items }) => !items) },
            ...fields
              .filter(({ items }) => items)
              .map((list) => ({ label: wordsOf(list.label), fields: [list] })),
          ],
    )
    .filter(({ fields }) => fields.length);
