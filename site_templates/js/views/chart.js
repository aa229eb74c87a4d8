// The dice page: the odds of several expressions on one chart. The build wrote its boxes.
import { one } from "../dom.js";
import { setQuery } from "../navigation.js";
import { HEIGHT, LEFT, plotted, WIDTH } from "../play/plot.js";
import { ask } from "../python/client.js";
import { config, currentGame, isSavingData, t } from "../site.js";
import { foldView } from "./buttons.js";
import { faultView, waitingView } from "./result/parts.js";
import { rollDice } from "./tray/tray.js";
import { html, nothing, show, signalFor, svg, when } from "./view.js";

/** @import {Measure} from "../play/plot.js" */
/** @import {Chance, Chart} from "../wire.js" */
/** @typedef {{text: string, least: string, measure: Measure}} Question */

const MOST_SERIES = 4;
const MOST_DOTS = 40;
const MOST_FIGURES = 2000;
/** The question in view, and once they have come, its answers and whether any rolls were left out. */
const chartOf = signalFor(
  /** @type {{asked: Question, answers?: PromiseSettledResult<Chart>[], isCut?: boolean} | null} */ (null),
);
/** The question that was last put, whose answer is the one to show. */
const latestOf = signalFor(/** @type {Question | null} */ (null));
const areFiguresOpen = signalFor(false);

/** @param {HTMLFormElement} form */
const settings = (form) => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));

/** @type {(form: HTMLFormElement) => Question} */
function questionIn(form) {
  const { dice, least, view } = settings(form);
  return {
    text: dice,
    least,
    measure: view === "least" ? "at_least" : "exactly",
  };
}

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
  show(one(".rb-chart-out", form), () => chartView(form));
  if (!isSavingData()) update(form);
}

/** @param {HTMLFormElement} form */
export const rollAll = (form) => update(form, rollDice);

/**
 * @param {HTMLFormElement} form
 * @param {(notation: string) => unknown} [also] is done to each roll
 */
async function update(form, also) {
  const [chart, asked] = [chartOf(form), questionIn(form)];
  const dialect = config.games[currentGame()]?.dialect;
  chart.value ??= { asked };
  latestOf(form).value = asked;
  const [read] = await Promise.allSettled([ask({ op: "notations", text: asked.text })]);
  const all = read.status === "fulfilled" ? read.value : [];
  const shown = all.slice(0, MOST_SERIES);
  for (const notation of shown) also?.(notation);
  const charts = shown.map((notation) => ask({ op: "chart", notation, least: asked.least, dialect }));
  const answers = read.status === "rejected" ? [read] : await Promise.allSettled(charts);
  if (latestOf(form).value === asked) chart.value = { asked, answers, isCut: shown.length < all.length };
}

/** @param {HTMLFormElement} form */
function chartView(form) {
  const { asked, answers, isCut } = chartOf(form).value ?? {};
  if (!asked || !answers) return when(asked, waitingView);
  const series = answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
  const isOpen = areFiguresOpen(form);
  const figures = when(isOpen.value, () => figuresView(series, asked.measure));
  const note = (/** @type {string} */ words) => html`<p class="rb-note">${words}</p>`;
  return [
    answers.map((answer) =>
      answer.status === "rejected" ? faultView(answer.reason, () => update(form)) : nothing,
    ),
    when(isCut, () => note(t("Only the first {count} are shown.", { count: MOST_SERIES }))),
    when(series.length, () => [
      plotView(series, asked.measure),
      legendView(series, asked.least),
      foldView(t("Every total"), isOpen.value, (open) => (isOpen.value = open), figures),
    ]),
    when(
      series.some(({ explodes }) => explodes),
      () => note(t("Very long runs of explosions are cut short.")),
    ),
  ];
}

/**
 * @param {Chart[]} series
 * @param {Measure} measure
 */
function plotView(series, measure) {
  const { levels, ticks, curves } = plotted(series, measure);
  /** @type {(points: number[][], at: number) => unknown} */
  const curveView = (points, at) => {
    const dots =
      points.length > MOST_DOTS ? [] : points.map(([x, y]) => svg`<circle cx=${x} cy=${y} r="2.5" />`);
    return svg`<g class="rb-series-${at}"><polyline points=${points.join(" ")} />${dots}</g>`;
  };
  return html`<svg
    class="rb-plot"
    viewBox="0 0 ${WIDTH} ${HEIGHT}"
    role="img"
    aria-label=${t("The odds of each total")}
  >
    ${levels.map(({ y }) => svg`<line x1=${LEFT} x2=${WIDTH} y1=${y} y2=${y} />`)}
    ${levels.map(({ y, label }) => svg`<text x=${LEFT - 4} y=${y + 4} text-anchor="end">${label}</text>`)}
    ${ticks.map(({ x, total }) => svg`<text x=${x} y=${HEIGHT - 4} text-anchor="middle">${total}</text>`)}
    ${curves.map(curveView)}
  </svg>`;
}

/**
 * @param {string[]} headings
 * @param {unknown[][]} rows
 */
const tableView = (headings, rows) =>
  html`<div class="rb-scroll" tabindex="0">
    <table class="rb-grid">
      <thead>
        <tr>
          ${headings.map((heading) => html`<th>${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (cells) =>
            html`<tr>
              ${cells.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;

/**
 * @param {Chart[]} series
 * @param {string} wanted
 */
function legendView(series, wanted) {
  /** @param {Chance | null} chance */
  const chanceView = (chance) =>
    chance
      ? [
          chance.percent,
          " ",
          when(chance.fraction.length < 16, () => html`<small>${chance.fraction}</small>`),
        ]
      : "—";
  const isTested = series.some(({ success }) => success);
  const rows = series.map(({ notation, mean, least, success }, at) => [
    html`<b class="rb-series-${at}">${notation}</b>`,
    mean.toFixed(2),
    ...(isTested ? [chanceView(success)] : []),
    ...(wanted ? [chanceView(least)] : []),
  ]);
  const headings = [t("Dice"), t("Mean")];
  if (isTested) headings.push(t("Success"));
  if (wanted) headings.push(t("At least {total}", { total: wanted }));
  return tableView(headings, rows);
}

/**
 * @param {Chart[]} series
 * @param {Measure} measure
 */
function figuresView(series, measure) {
  const percents = series.map(
    ({ totals }) => new Map(totals.map((one) => [one.total, one[measure].percent])),
  );
  const totals = [...new Set(percents.flatMap((map) => [...map.keys()]))].sort((a, b) => a - b);
  const rows = totals
    .slice(0, MOST_FIGURES)
    .map((total) => [total, ...percents.map((map) => map.get(total) ?? "—")]);
  return tableView([t("Total"), ...series.map(({ notation }) => notation)], rows);
}
