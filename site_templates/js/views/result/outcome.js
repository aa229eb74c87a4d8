// What a result leads with, and the working that it ends with. A form and the tray both show them.
import { afterwords } from "../../play/running.js";
import { isSpoiler, siteUrl, t } from "../../site.js";
import { foldView } from "../buttons.js";
import { html, signalFor, when } from "../view.js";
import { rollView, runsTap, spansView, totalView, wordsOf } from "./parts.js";

/** @import {Result, RolledRow, Spans, Step} from "../../wire.js" */

const MOST_LEADING_ROLLS = 4;
const isWorkingOpen = signalFor(false);

/**
 * The headline, the dice that decided it, and a button for each thing that comes next.
 * @param {Result} result
 * @param {string} [label] whose result it is, which what comes next inherits
 */
export function outcomeView(result, label) {
  const { notices, headline, rows } = result;
  const next = result.next.filter(({ target }) => !isSpoiler(target));
  const [deciding, further] = leadingRolls(result);
  /** @param {Step} step */
  const leadView = ({ text, roll, verdict }) => {
    const dice =
      !roll || !verdict || wordsOf(headline).includes(wordsOf(verdict))
        ? totalView(roll)
        : html`${rollView(roll)} <span class="rb-verdict">${spansView(verdict)}</span>`;
    return deciding.length + further.length > 1
      ? html`<p class="rb-named"><small>${wordsOf(text)}</small> ${dice}</p>`
      : html`<p>${dice}</p>`;
  };
  const buttons = next.map(
    (offer) =>
      html`<button type="button" data-rb="next" @click=${runsTap(offer, label ?? result.title)}>
        ${offer.label}
      </button>`,
  );
  return [
    notices.map((notice) => html`<p class="rb-mark">${t(notice)}</p>`),
    when(headline.length, () => html`<p class="rb-headline">${spansView(headline)}</p>`),
    deciding.map(leadView),
    rows.map(rowView),
    when(next.length, () => html`<div class="rb-actions rb-next">${buttons}</div>`),
    further.map(leadView),
    afterwords.get(result)?.(),
  ];
}

/**
 * The rolls that decided a check, which are those tested against something, and its first others.
 * @param {Result} result
 */
function leadingRolls({ type, steps }) {
  const rolled = type === "check" ? steps.filter(({ roll }) => roll) : [];
  const tested = rolled.filter(({ verdict }) => verdict);
  const deciding = tested.length ? tested.slice(0, MOST_LEADING_ROLLS) : rolled.slice(0, 1);
  const further = rolled.filter((step) => !step.verdict && !deciding.includes(step));
  return [deciding, further.slice(0, MOST_LEADING_ROLLS - deciding.length)];
}

/** @type {(row: RolledRow) => unknown} */
const rowView = ({ title, roll, value, then }) =>
  html`<div class="rb-drawn">
    <p class="rb-note">${title} ${totalView(roll)}</p>
    <p class="rb-value">${spansView(value)}</p>
    ${then.map(rowView)}
  </div>`;

/**
 * The values that went into a roll which had no form in view, with a link to that form.
 * @param {Result} result
 */
export function unseenView({ assumed = [], answered, request: { answers = {} }, link }) {
  /** @type {(heading: string, values: string[]) => unknown} */
  const listed = (heading, values) =>
    when(
      values.length,
      () =>
        html`<p class="rb-note">
          ${heading} ${values.join(" · ")} <a href=${siteUrl(link)}>${t("Change")}</a>
        </p>`,
    );
  return [
    listed(
      t("Assumed:"),
      assumed.map(({ label, value }) => `${t(label)} ${value}`),
    ),
    listed(
      t("You answered:"),
      answered.map(({ label, name }) => `${label} ${answers[name]}`),
    ),
  ];
}

/** @param {Spans} links */
const linksView = (links) => links.map((link, at) => [at ? ", " : "", spansView([link])]);

/** @param {Result} result */
export function workingView(result) {
  const { steps, uses, stand_ins, seed, type } = result;
  const isOpen = isWorkingOpen(result);
  const rules = when(
    uses.length,
    () => html`<p class="rb-note">${t("Rules:")} ${linksView(uses.slice(0, 12))}</p>`,
  );
  // A character has hundreds of steps, and few readers open them.
  const content = when(
    isOpen.value,
    () =>
      html`<ol class="rb-steps">
          ${steps.map(({ text, roll }) => html`<li>${spansView(text)} ${totalView(roll)}</li>`)}
        </ol>
        ${rules}
        ${when(type === "generator", () => html`<p class="rb-note">${t("Seed: {seed}", { seed })}</p>`)}`,
  );
  const isTool = type !== "table";
  return [
    when(
      stand_ins.length,
      () => html`<p class="rb-mark">${t("This rests on a stand-in ruling:")} ${linksView(stand_ins)}</p>`,
    ),
    when(isTool && steps.length, () =>
      foldView(t("How it was worked out"), isOpen.value, (open) => (isOpen.value = open), content),
    ),
    when(isTool && !steps.length, () => rules),
  ];
}
