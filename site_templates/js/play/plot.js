// Where the odds chart's lines and labels go.

/** @import {Chart} from "../wire.js" */
/** @typedef {"exactly" | "at_least"} Measure */

export const [WIDTH, HEIGHT, LEFT] = [340, 200, 38];
const FOOT = 20;
const MOST_POINTS = 400;

/**
 * @param {Pick<Chart, "totals" | "explodes">[]} series
 * @param {Measure} measure
 */
export function plotted(series, measure) {
  // An exploding die's long, flat tail would squeeze the rest.
  const shown = series.map(({ totals, explodes }) =>
    totals.filter((one) => !explodes || one.at_least.share > 0.001),
  );
  const low = Math.min(...shown.map((totals) => totals[0].total));
  const high = Math.max(low + 1, ...shown.map((totals) => totals[totals.length - 1].total));
  const top = shown.flat().reduce((most, one) => Math.max(most, one[measure].share), 0);
  const x = (/** @type {number} */ total) => LEFT + ((total - low) / (high - low)) * (WIDTH - LEFT - 12);
  const y = (/** @type {number} */ share) => 8 + (1 - share / top) * (HEIGHT - FOOT - 8);
  const ticks = new Set([0, 1, 2, 3, 4, 5].map((n) => Math.round(low + ((high - low) * n) / 5)));
  return {
    levels: [0, 0.5, 1].map((part) => ({
      y: y(top * part),
      label: (top * part).toLocaleString("en", { style: "percent", maximumSignificantDigits: 2 }),
    })),
    ticks: [...ticks].map((total) => ({ x: x(total), total })),
    curves: shown.map((totals) => {
      const every = Math.ceil(totals.length / MOST_POINTS);
      return totals.filter((_, at) => at % every === 0).map((one) => [x(one.total), y(one[measure].share)]);
    }),
  };
}
