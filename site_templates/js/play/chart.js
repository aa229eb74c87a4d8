// The dice page: the odds of several expressions on one chart.
import { el, fill, one, svg } from "../dom.js";
import { setQuery } from "../navigation.js";
import { ask } from "../python/client.js";
import { t } from "../site.js";
import { drawFault, drawWaiting } from "./drawing.js";
import { rollDice } from "./tray.js";

/** @import {Chance, Chart} from "../wire.js" */

const MOST_SERIES = 4;
const MOST_POINTS = 400;
const [WIDTH, HEIGHT, LEFT, FOOT] = [340, 200, 38, 20];

/** @param {HTMLFormElement} form */
const settings = (form) => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
/** @param {HTMLFormElement} form */
const expressions = (form) =>
  settings(form)
    .dice.split(/[\n;]/)
    .filter((line) => line.trim());

/** @param {HTMLFormElement} form */
export function mount(form) {
  for (const [name, value] of new URLSearchParams(location.search)) {
    const box = form.elements.namedItem(name);
    if (box && "value" in box) box.value = value;
  }
  let timer = 0;
  form.addEventListener("input", () => {
    setQuery(settings(form));
    clearTimeout(timer);
    timer = setTimeout(() => update(form), 200);
  });
  if (!(/** @type {any} */ (navigator).connection?.saveData)) update(form);
}

/** @param {HTMLFormElement} form */
export function rollAll(form) {
  for (const notation of expressions(form).slice(0, MOST_SERIES)) rollDice(notation);
  update(form);
}

/** @param {HTMLFormElement} form */
async function update(form) {
  const out = one(".rb-chart-out", form);
  const asked = settings(form);
  const least = asked.least === "" ? null : Number(asked.least);
  const lines = expressions(form);
  if (!out.firstChild) fill(out, drawWaiting());
  const answers = await Promise.allSettled(
    lines.slice(0, MOST_SERIES).map((notation) => ask({ op: "chart", notation, least })),
  );
  if (JSON.stringify(asked) !== JSON.stringify(settings(form))) return;
  /** @type {Chart[]} */
  const series = answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
  const column = asked.view === "least" ? "at_least" : "exactly";
  fill(
    out,
    answers.map((answer) => answer.status === "rejected" && drawFault(answer.reason, () => update(form))),
    lines.length > MOST_SERIES &&
      el("p", { class: "rb-note" }, t("Only the first {count} are shown.", { count: MOST_SERIES })),
    series.length > 0 && [plot(series, column), legend(series, least), figures(series, column)],
    series.some(({ explodes }) => explodes) &&
      el("p", { class: "rb-note" }, t("Very long runs of explosions are cut short.")),
  );
}

/**
 * @param {Chart[]} series
 * @param {"exactly" | "at_least"} column
 */
function plot(series, column) {
  // An exploding die's long, flat tail would squeeze the rest.
  const shown = series.map(({ totals, explodes }) =>
    totals.filter((total) => !explodes || total.at_least.share > 0.001),
  );
  const low = Math.min(...shown.map((totals) => totals[0].total));
  const high = Math.max(low + 1, ...shown.map((totals) => totals[totals.length - 1].total));
  const top = shown.flat().reduce((most, total) => Math.max(most, total[column].share), 0);
  const x = (/** @type {number} */ total) => LEFT + ((total - low) / (high - low)) * (WIDTH - LEFT - 12);
  const y = (/** @type {number} */ share) => 8 + (1 - share / top) * (HEIGHT - FOOT - 8);
  const grid = [0, 0.5, 1].flatMap((part) => [
    svg("line", { x1: LEFT, x2: WIDTH, y1: y(top * part), y2: y(top * part) }),
    svg(
      "text",
      { x: LEFT - 4, y: y(top * part) + 4, "text-anchor": "end" },
      `${+(top * part * 100).toPrecision(2)}%`,
    ),
  ]);
  const ticks = new Set([0, 1, 2, 3, 4, 5].map((n) => Math.round(low + ((high - low) * n) / 5)));
  const labels = [...ticks].map((total) =>
    svg("text", { x: x(total), y: HEIGHT - 4, "text-anchor": "middle" }, `${total}`),
  );
  const curves = shown.map((totals, n) => {
    const every = Math.ceil(totals.length / MOST_POINTS);
    const points = totals
      .filter((_, at) => at % every === 0)
      .map((total) => [x(total.total), y(total[column].share)]);
    const dots = points.length <= 40 ? points.map(([cx, cy]) => svg("circle", { cx, cy, r: 2.5 })) : [];
    return svg("g", { class: `rb-series-${n}` }, svg("polyline", { points: points.join(" ") }), dots);
  });
  const attributes = {
    class: "rb-plot",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": t("The odds of each total"),
  };
  return svg("svg", attributes, grid, labels, curves);
}

/**
 * @param {string[]} headings
 * @param {import("../dom.js").Child[][]} rows
 */
function table(headings, rows) {
  const head = el(
    "thead",
    {},
    el(
      "tr",
      {},
      headings.map((heading) => el("th", {}, heading)),
    ),
  );
  const body = el(
    "tbody",
    {},
    rows.map((cells) =>
      el(
        "tr",
        {},
        cells.map((cell) => el("td", {}, cell)),
      ),
    ),
  );
  return el("div", { class: "rb-scroll", tabindex: 0 }, el("table", { class: "rb-grid" }, head, body));
}

/**
 * @param {Chart[]} series
 * @param {number | null} wanted
 */
function legend(series, wanted) {
  /** @param {Chance | null} chance */
  const drawChance = (chance) =>
    chance
      ? el("span", {}, chance.percent, " ", chance.fraction.length < 16 && el("small", {}, chance.fraction))
      : "—";
  const tested = series.some(({ success }) => success);
  const rows = series.map(({ notation, mean, least, success }, n) => [
    el("b", { class: `rb-series-${n}` }, notation),
    mean.toFixed(2),
    ...(tested ? [drawChance(success)] : []),
    ...(wanted === null ? [] : [drawChance(least)]),
  ]);
  const headings = [t("Dice"), t("Mean")];
  if (tested) headings.push(t("Success"));
  if (wanted !== null) headings.push(t("At least {total}", { total: wanted }));
  return table(headings, rows);
}

/**
 * @param {Chart[]} series
 * @param {"exactly" | "at_least"} column
 */
function figures(series, column) {
  const details = el("details", {}, el("summary", {}, t("Every total")));
  const draw = () => {
    const words = series.map(
      ({ totals }) => new Map(totals.map((total) => [total.total, total[column].percent])),
    );
    const totals = [...new Set(words.flatMap((map) => [...map.keys()]))].sort((a, b) => a - b).slice(0, 2000);
    const rows = totals.map((total) => [`${total}`, ...words.map((map) => map.get(total) ?? "—")]);
    details.append(table([t("Total"), ...series.map(({ notation }) => notation)], rows));
  };
  details.addEventListener("toggle", draw, { once: true });
  return details;
}
