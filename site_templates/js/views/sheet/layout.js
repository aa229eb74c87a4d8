// How much of a line each of a sheet's values takes, judged by its words, so that nothing is measured.

/** @import {SheetValue, Spans} from "../../wire.js" */

const LONGEST_TILE_LABEL = 6;
const LONGEST_TILE_VALUE = 4;
const FEWEST_TILES = 3;
const LONGEST_HALF = 30;
const LONGEST_HALF_VALUE = 11;
const LONGEST_HALF_WORD = 17;
const LONGEST_BESIDE = 26;

/** @param {Spans} [spans] */
const wordsOf = (spans = []) => spans.map(({ text }) => text).join("");

/**
 * Half a line, a whole one, or a label with prose under it.
 * @param {SheetValue} shown
 */
export function shapeOf({ label, value, note }) {
  const [name, figure, remark] = [label, value, note].map(wordsOf);
  if (figure.length > LONGEST_BESIDE) return "rb-long rb-told";
  const longestWord = Math.max(...name.split(/[ /]/).map((word) => word.length));
  const fits =
    name.length + figure.length <= LONGEST_HALF &&
    longestWord + figure.length <= LONGEST_HALF_WORD &&
    figure.length <= LONGEST_HALF_VALUE &&
    remark.length + figure.length <= LONGEST_HALF_WORD;
  return fits ? "" : "rb-long";
}

/** @param {SheetValue} shown */
const isTile = ({ label, value, note }) =>
  wordsOf(label).length <= LONGEST_TILE_LABEL && wordsOf(value).length <= LONGEST_TILE_VALUE && !note?.length;

/**
 * Short figures that lead a group, as attributes do, stand side by side as tiles.
 * @template {SheetValue} Value
 * @param {Value[]} values
 * @param {boolean} mayTile
 */
export function runsOf(values, mayTile) {
  const firstOther = values.findIndex((value) => !isTile(value) || value.path.length > 1);
  const leading = firstOther < 0 ? values.length : firstOther;
  const tiles = mayTile && leading >= FEWEST_TILES ? leading : 0;
  return [
    { shape: "rb-tiles", values: values.slice(0, tiles) },
    { shape: "", values: values.slice(tiles) },
  ];
}
