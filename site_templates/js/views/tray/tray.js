// The dice tray. Shut, it shows the last roll. Open, it shows the log and the keys.
import { batch, effect, signal } from "@preact/signals-core";
import { el, one } from "../../dom.js";
import { drop, hide, mode, play, rows } from "../../play/tray.js";
import { warmUp } from "../../python/client.js";
import { currentGame, t } from "../../site.js";
import { closeButtonView } from "../buttons.js";
import { outcomeView, unseenView, workingView } from "../result/outcome.js";
import { faultView, fieldsView, rollView, waitingView } from "../result/parts.js";
import { html, nothing, repeat, show, when } from "../view.js";
import { labelOf } from "./labels.js";

/** @import {Row} from "../../play/tray.js" */
/** @import {Again} from "../../types.js" */
/** @import {Query} from "../../wire.js" */

const opener = one('[data-do="tray"]');
/** The view of the keys, whose script loads when the tray first opens. */
const keypad = signal(/** @type {(() => unknown) | null} */ (null));
let place = el("div");
let stop = () => {};

addEventListener("rb-arrive", hide);
// It would cover search's hits. A roll from one of them brings it back.
for (const type of ["focus", "input"]) one('[data-rb="search"]').addEventListener(type, hide);
addEventListener("resize", showLatest);
addEventListener("keydown", ({ key }) => key === "Escape" && close());
addEventListener("close", () => setTimeout(() => mode.value === "hidden" || settleIn()), true);
effect(() => void (opener.ariaExpanded = `${mode.value === "open"}`));

/** Nothing outside an open dialog can be reached, so the tray is drawn inside it. */
function settleIn() {
  const holder = document.querySelector("dialog:modal") ?? document.body;
  if (place.parentNode === holder) return;
  stop();
  place.remove();
  place = holder.appendChild(el("div", { class: "rb-tray-place" }));
  stop = show(place, trayView);
}

function close() {
  if (place.contains(document.activeElement)) opener.focus();
  hide();
}

export async function toggle() {
  if (mode.value === "open") return close();
  warmUp(currentGame());
  const view = await (await import("./keypad.js")).keypad(roll);
  settleIn();
  batch(() => {
    keypad.value = view;
    mode.value = "open";
  });
  showLatest();
  one(".rb-keys button", place).focus();
}

/** @param {HTMLElement} chip dice in a text, or a number that the build made a tap */
export function rollChip(chip) {
  const { dice, tap = "" } = chip.dataset;
  return dice ? roll({ notation: dice, label: labelOf(chip, true) }) : rollTap(chip, JSON.parse(tap));
}

/**
 * @param {HTMLElement} button
 * @param {{target: string, inputs: Query, label?: string}} tap
 */
export const rollTap = (button, { target, inputs, label = labelOf(button) }) =>
  roll({ target, query: inputs, label });

/** @param {string} notation */
export const rollDice = (notation) => roll({ notation, game: currentGame() });

/**
 * @param {string} target
 * @param {Query} query
 */
export const rollTool = (target, query) => roll({ target, query });

/**
 * @param {Again} again
 * @param {string} [dice] the faces thrown on the table
 */
async function roll(again, dice = "") {
  settleIn();
  const playing = play(again, dice);
  showLatest();
  const fault = await playing;
  if (!fault || !("target" in again)) return showLatest();
  const { openForm } = await import("../tool/mount.js");
  hide();
  openForm(again.target, { ...again.query, ...again.inputs }, { fault, label: again.label });
}

/** The latest row's top, which has its outcome, though the row may be taller than the log. */
function showLatest() {
  if (mode.value === "hidden") return;
  const log = place.querySelector(".rb-log");
  const latest = /** @type {HTMLElement | null | undefined} */ (log?.lastElementChild);
  log?.scrollTo(0, latest?.offsetTop ?? 0);
}

function trayView() {
  const isOpen = mode.value === "open";
  return html`<section
    class="rb-tray md-typeset ${isOpen ? "rb-open" : ""}"
    aria-label=${t("Dice tray")}
    ?hidden=${mode.value === "hidden"}
  >
    ${closeButtonView(close)}
    <div class="rb-log" tabindex="0" role="group" aria-label=${t("Log")}>
      ${repeat(rows(), ({ id }) => id, rowView)}
    </div>
    ${isOpen ? keypad.value?.() : nothing}
  </section>`;
}

/** @param {Row} row */
function rowView({ id, again, title, text, roll: dice, result, error }) {
  const retry = () => [drop(id), roll(again)];
  if (error) return html`<div class="rb-result">${faultView(error, retry)}</div>`;
  if (text === undefined) return waitingView();
  const button = html`<button type="button" class="rb-again" @click=${() => roll(again)}>
    ${t("Again")}
  </button>`;
  if (!dice && !result)
    return html`<div>
      ${button}
      <div class="rb-roll">${when(title, () => html`<b>${title}: </b>`)}${text}</div>
    </div>`;
  const heading = when(title && result?.type !== "table", () => html`<p class="rb-note">${title}</p>`);
  return html`<div class="rb-result" data-rb="result">
    ${button}${heading} ${when(dice?.label, () => html`<p class="rb-note">${dice?.label}</p>`)}
    ${dice ? (dice.rolls ?? [dice]).map((one) => html`<p><b class="rb-total">${one.total}</b> ${rollView(one)}</p>`) : nothing}
    ${result ? [outcomeView(result, again.label), fieldsView(result.fields), unseenView(result), workingView(result)] : nothing}
  </div>`;
}
