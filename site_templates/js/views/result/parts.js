// The parts of what the core answers: spans, rolls, values, fields and faults.
import { signal } from "@preact/signals-core";
import { download, RulesError } from "../../python/client.js";
import { LoadError, siteUrl, t } from "../../site.js";
import { html, nothing, repeat, when } from "../view.js";

/** @import {Fault, Field, Line, Pool, Roll, Span, Spans, Tap, Valued} from "../../types.js" */

const MOST_FACES = 200;
const LONGEST_FIGURE = 26;
const LONGEST_BESIDE_CONTROLS = 6;
/** @type {["dropped" | "rerolled" | "exploded" | "counted" | "failed", string][]} */
const MARKS = [
  ["dropped", t("dropped")],
  ["rerolled", t("rerolled")],
  ["exploded", t("exploded")],
  ["counted", t("counted")],
  ["failed", t("failed")],
];

/** @param {Spans} [spans] */
export const wordsOf = (spans = []) => spans.map(({ text }) => text).join("");

/**
 * A listener that runs a tap. The tray shows it, and main.js loads the tray on this event.
 * @param {Pick<Tap, "target" | "inputs">} tap
 * @param {string} [label] whose roll it is, if the page around the button doesn't say
 */
export const runsTap = (tap, label) => (/** @type {Event} */ event) => {
  event.preventDefault();
  event.currentTarget?.dispatchEvent(new CustomEvent("rb-tap", { bubbles: true, detail: { ...tap, label } }));
};

/**
 * main.js rolls a chip's `dice`, as it does those that the build wrote. A chip stands inside a
 * sentence, so the formatter mustn't add spaces to it.
 * @type {(words: string, dice: string) => unknown}
 */
// prettier-ignore
const chipView = (words, dice) =>
  html`<button type="button" class="rb-dice" data-rb="roll" data-dice=${dice}><span>${words}</span></button>`;

/** @param {Span} span */
function spanView({ text, url, dice, style }) {
  if (dice) return chipView(text, dice);
  const inner = url ? html`<a class="rb-link" href=${siteUrl(url)}>${text}</a>` : text;
  return style === "em" ? html`<em>${inner}</em>` : style ? html`<strong>${inner}</strong>` : inner;
}

/**
 * Most are one span, and a character has hundreds of those, so they are spared a list's markers.
 * @param {Spans} [spans]
 */
export const spansView = (spans = []) => (spans.length === 1 ? spanView(spans[0]) : spans.map(spanView));

/** @param {Pool["dice"][number]} die */
function dieView(die) {
  const marks = MARKS.filter(([mark]) => die[mark]);
  const said = when(
    marks.length,
    () => html`<span class="rb-hidden"> ${marks.map(([, word]) => word).join(" ")}</span>`,
  );
  return [
    html`<span class="rb-face ${marks.map(([mark]) => mark).join(" ")}">${die.face}${said}</span>`,
    when(die.thrown, () => html`<small>(${die.thrown})</small>`),
    " ",
  ];
}

/** @type {(pool: Pool) => unknown} */
const poolView = ({ notation, dice, inner }) => [
  inner.map((pool) => [poolView(pool), " → "]),
  `${notation} `,
  dice.slice(0, MOST_FACES).map(dieView),
  dice.length > MOST_FACES ? "…" : "",
];

/** @param {Roll} roll */
export function rollView({ parts, test, success, counted, rounded }) {
  const dice = parts.map((part) => (typeof part === "string" ? part : poolView(part)));
  const verdict = when(test, () => [` ${test}: `, html`<b>${success ? t("Success") : t("Failure")}</b>`]);
  const note = when(counted, () => html`<small> (${t("dice counted")})</small>`);
  const down = when(rounded, () => html`<small> (${t("rounded down")})</small>`);
  return html`<span class="rb-roll">${dice}${down}${verdict}${note}</span>`;
}

/** @param {Roll} roll */
const isOneFace = ({ parts: [pool, ...more], total, counted }) =>
  !more.length &&
  !counted &&
  typeof pool === "object" &&
  pool.dice.length === 1 &&
  pool.dice[0].face === total;

/**
 * A single die is its own total.
 * @param {Roll | null} roll
 */
export const totalView = (roll) =>
  roll ? [rollView(roll), isOneFace(roll) ? nothing : html` = <b>${roll.total}</b>`] : nothing;

/** @param {Valued} valued */
export function valueView({ value, tap }) {
  const words = wordsOf(value);
  if (!tap)
    return html`<span class="rb-value ${words.length > LONGEST_FIGURE ? "rb-prose" : ""}"
      >${spansView(value)}</span
    >`;
  // prettier-ignore
  return html`<span class="rb-value"><button type="button" class="rb-dice" data-rb="roll" @click=${runsTap(tap)}><span>${words || t("Roll")}</span></button></span>`;
}

/**
 * A kept card's parts have ids and a result's have names, so a button keeps the focus when its
 * neighbours change.
 * @type {(part: {id?: string, name?: string, label: unknown}, at: number) => unknown}
 */
const keyOf = ({ id, name }, at) => id ?? name ?? at;

/**
 * @template {Field} Shown
 * @param {Shown[]} fields
 * @param {object} [hooks]
 * @param {(valued: Valued, label: string) => unknown} [hooks.value] draws each value
 * @param {(field: Shown) => unknown} [hooks.controls] draws what follows a field's value
 */
export function fieldsView(fields, { value = valueView, controls = () => nothing } = {}) {
  // A character has two hundred rows, so these hold no spaces, each of which would be a node.
  /** @param {Line} line */
  const lineView = (line) => {
    const [label, shown] = [spansView(line.label), value(line, wordsOf(line.label))];
    // prettier-ignore
    return line.note.length
      ? html`<div class="rb-field"><span class="rb-label">${label}</span>${shown}<span class="rb-note">${spansView(line.note)}</span></div>`
      : html`<div class="rb-field"><span class="rb-label">${label}</span>${shown}</div>`;
  };
  /** @type {(field: Shown, at: number) => unknown} */
  const fieldView = (field, at) => {
    const { name, label, group, stand_in, lines } = field;
    const heading = when(
      group && group !== fields[at - 1]?.group,
      () => html`<p class="rb-group">${group}</p>`,
    );
    const words = stand_in ? html`${label} <small class="rb-gap">${t("stand-in")}</small>` : label;
    const shown = lines
      ? html`<div class="rb-lines">${repeat(lines, keyOf, lineView)}</div>`
      : value(field, label);
    const buttons = controls(field);
    const isStacked = buttons !== nothing && wordsOf(field.value).length > LONGEST_BESIDE_CONTROLS;
    // prettier-ignore
    return html`${heading}<div class="rb-field ${isStacked ? "rb-stacked" : ""}" data-field=${name ?? nothing}><span class="rb-label">${words}</span>${shown}${buttons}</div>`;
  };
  return html`<div class="rb-fields">${repeat(fields, keyOf, fieldView)}</div>`;
}

/**
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function faultView(error, retry) {
  const cause = error instanceof LoadError ? error.message : t("Check your connection.");
  const unreachable = { message: `${t("That couldn't be loaded.")} ${cause}`, canRetry: true };
  /** @type {Fault} */
  const {
    message,
    source = "",
    position = 0,
    canRetry,
  } = error instanceof RulesError ? error.fault : unreachable;
  const letters = [...source];
  const pointed = [
    letters.slice(0, position).join(""),
    html`<mark>${letters[position] ?? " "}</mark>`,
    letters.slice(position + 1).join(""),
  ];
  return html`<div class="rb-error" role="alert">
    <p>${message}</p>
    ${when(source, () => html`<pre>${pointed}</pre>`)}
    ${when(canRetry, () => html`<button type="button" @click=${retry}>${t("Try again")}</button>`)}
  </div>`;
}

const downloaded = signal(download.percent);
addEventListener("rb-downloaded", () => (downloaded.value = download.percent));

export function waitingView() {
  const words = t("Waiting for the dice…");
  const bar = () => html`<progress max="100" value=${downloaded.value} aria-label=${words}></progress>`;
  return html`<div class="rb-result" aria-busy="true">${words}${when(downloaded.value < 100, bar)}</div>`;
}
