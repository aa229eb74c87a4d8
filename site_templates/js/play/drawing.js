// Drawing what the core answers: spans, rolls, fields, steps and faults.
import { button, el } from "../dom.js";
import { RulesError } from "../python/client.js";
import { LoadError, siteUrl, t } from "../site.js";

/** @import {RolledRow, Field, Line, Pool, Result, Roll, Spans, Valued} from "../types.js" */
/** @typedef {import("../dom.js").Child} Child */

const MOST_FACES = 200;
/** @type {["dropped" | "rerolled" | "exploded" | "counted", string][]} */
const MARKS = [
  ["dropped", t("dropped")],
  ["rerolled", t("rerolled")],
  ["exploded", t("exploded")],
  ["counted", t("counted")],
];

/** @param {Spans} [spans] */
export const wordsOf = (spans = []) => spans.map(({ text }) => text).join("");

/**
 * @param {Record<string, string>} data
 * @param {string} words
 */
const chip = (data, words) =>
  el("button", { type: "button", class: "rb-dice", "data-rb": "roll", ...data }, el("span", {}, words));

/** @param {Spans} [spans] */
export function drawSpans(spans = []) {
  return spans.map(({ text, url, dice, style }) => {
    if (dice) return chip({ "data-dice": dice }, text);
    const inner = url ? el("a", { class: "rb-link", href: siteUrl(url) }, text) : text;
    return style ? el(style === "em" ? "em" : "strong", {}, inner) : inner;
  });
}

/** @param {Roll} roll */
export function drawRoll(roll) {
  /** @type {(pool: Pool) => Child[]} */
  const drawPool = ({ notation, dice, inner }) => [
    ...inner.flatMap((pool) => [...drawPool(pool), " → "]),
    `${notation} `,
    ...dice.slice(0, MOST_FACES).flatMap((die) => {
      const marks = MARKS.filter(([mark]) => die[mark]);
      const said =
        marks.length > 0 && el("span", { class: "rb-hidden" }, ` ${marks.map(([, word]) => word).join(" ")}`);
      return [
        el("span", { class: ["rb-face", ...marks.map(([mark]) => mark)].join(" ") }, `${die.face}`, said),
        " ",
      ];
    }),
    dice.length > MOST_FACES && "…",
  ];
  return el(
    "span",
    { class: "rb-roll" },
    roll.parts.flatMap((part) => (typeof part === "string" ? part : drawPool(part))),
    roll.test && [` ${roll.test}: `, el("b", {}, roll.success ? t("Success") : t("Failure"))],
    roll.counted && el("small", {}, ` (${t("dice counted")})`),
  );
}

/** @param {Roll} roll */
const rollAndTotal = (roll) => [drawRoll(roll), " = ", el("b", {}, `${roll.total}`)];

/** @type {(drawn: RolledRow) => HTMLElement} */
export const drawRow = ({ title, roll, value, then }) =>
  el(
    "div",
    { class: "rb-drawn" },
    el("p", { class: "rb-note" }, `${title} `, roll && rollAndTotal(roll)),
    el("p", { class: "rb-value" }, drawSpans(value)),
    then.map(drawRow),
  );

/**
 * @param {Valued} valued
 * @param {string} label
 */
export function drawValue({ value, tap }, label) {
  const words = wordsOf(value);
  const content = tap
    ? chip({ "data-tap": JSON.stringify(tap), "data-label": label }, words || t("Roll"))
    : drawSpans(value);
  return el("span", { class: `rb-value${!tap && words.length > 26 ? " rb-prose" : ""}` }, content);
}

/**
 * @param {Field[]} fields
 * @param {(field: Field, row: HTMLElement) => Child} [controls]
 * @param {(valued: Valued, label: string) => Child} [value]
 */
export function drawFields(fields, controls = () => null, value = drawValue) {
  /** @param {Line} line */
  const drawLine = (line) =>
    el(
      "div",
      { class: "rb-field" },
      el("span", { class: "rb-label" }, drawSpans(line.label)),
      value(line, wordsOf(line.label)),
      line.note.length > 0 && el("span", { class: "rb-note" }, drawSpans(line.note)),
    );
  const rows = fields.flatMap((field, n) => {
    const mark = field.stand_in && el("small", { class: "rb-gap" }, t("stand-in"));
    const row = el(
      "div",
      { class: "rb-field", "data-field": field.name },
      el("span", { class: "rb-label" }, `${field.label} `, mark),
      field.lines ? el("div", { class: "rb-lines" }, field.lines.map(drawLine)) : value(field, field.label),
    );
    row.append(controls(field, row) || "");
    if (wordsOf(field.value).length > 6) row.classList.add("rb-stacked");
    const startsGroup = field.group && field.group !== fields[n - 1]?.group;
    return [startsGroup && el("p", { class: "rb-group" }, field.group), row];
  });
  return el("div", { class: "rb-fields" }, rows);
}

/**
 * The headline, with the dice that decided it.
 * @param {Result} result
 */
export function drawOutcome(result) {
  const rolled = result.type === "check" ? result.steps.filter(({ roll }) => roll).slice(0, 3) : [];
  return [
    ...result.notices.map((notice) => el("p", { class: "rb-mark" }, t(notice))),
    result.headline.length > 0 && el("p", { class: "rb-headline" }, drawSpans(result.headline)),
    ...rolled.map(({ text, roll }) =>
      el("p", {}, rolled.length > 1 && el("small", {}, `${wordsOf(text)} `), roll && rollAndTotal(roll)),
    ),
    ...result.rows.map(drawRow),
    ...drawUnseen(result),
  ];
}

/**
 * The values that went into a roll which had no form in view, with a link to that form.
 * @param {Result} result
 */
function drawUnseen({ assumed = [], answered, query, link }) {
  /** @type {[string, string[]][]} */
  const lists = [
    [t("Assumed:"), assumed.map(({ label, value }) => `${t(label)} ${value}`)],
    [t("You answered:"), answered.map(({ label, name }) => `${label} ${query[name]}`)],
  ];
  return lists.map(
    ([heading, values]) =>
      values.length > 0 &&
      el(
        "p",
        { class: "rb-note" },
        `${heading} ${values.join(" · ")} `,
        el("a", { href: siteUrl(link) }, t("Change")),
      ),
  );
}

/** @param {Result} result */
export function drawWorking({ steps, uses, stand_ins, seed, type }) {
  /** @param {Spans} links */
  const listed = (links) => drawSpans(links).flatMap((link, n) => [n > 0 && ", ", link]);
  const details = el("details", {}, el("summary", {}, t("How it was worked out")));
  // A character has hundreds of steps, and few readers open them.
  const draw = () =>
    details.append(
      el(
        "ol",
        { class: "rb-steps" },
        steps.map(({ text, roll }) => el("li", {}, drawSpans(text), " ", roll && rollAndTotal(roll))),
      ),
      type === "generator" ? el("p", { class: "rb-note" }, t("Seed: {seed}", { seed })) : "",
    );
  details.addEventListener("toggle", draw, { once: true });
  return [
    stand_ins.length > 0 &&
      el("p", { class: "rb-mark" }, t("This rests on a stand-in ruling:"), " ", listed(stand_ins)),
    steps.length > 0 && details,
    uses.length > 0 && el("p", { class: "rb-note" }, t("Rules:"), " ", listed(uses.slice(0, 12))),
  ];
}

/**
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function drawFault(error, retry) {
  const cause = error instanceof LoadError ? error.message : t("Check your connection.");
  const unreachable = { message: `${t("That couldn't be loaded.")} ${cause}`, canRetry: true };
  /** @type {import("../types.js").Fault} */
  const { message, source, position = 0, canRetry } = error instanceof RulesError ? error.fault : unreachable;
  const letters = [...(source ?? "")];
  const pointed = [
    letters.slice(0, position).join(""),
    el("mark", {}, letters[position] ?? " "),
    letters.slice(position + 1).join(""),
  ];
  return el(
    "div",
    { class: "rb-error", role: "alert" },
    el("p", {}, message),
    source && el("pre", {}, pointed),
    canRetry && button(t("Try again"), retry),
  );
}

export const drawWaiting = () =>
  el("div", { class: "rb-result", "aria-busy": "true" }, t("Waiting for the dice…"));
