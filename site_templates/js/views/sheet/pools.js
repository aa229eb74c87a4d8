// A sheet's pools. A tap on either side moves one by a point, and the middle takes any amount.
import { signal } from "@preact/signals-core";
import { closeDialog } from "../../dialog.js";
import { one } from "../../dom.js";
import { living, warmSheet } from "../../play/sheets.js";
import { t } from "../../site.js";
import { boxOf } from "../controls.js";
import { html, live, nothing, repeat, when } from "../view.js";
import { bearsState, poolsIn } from "./layout.js";
import { boxesView, editable, forgetReasons } from "./boxes.js";
import { changeSheet, explanationView, keyOf, onEnter, openAbout, reasonView, tryChange } from "./parts.js";

/** @import {Change, SheetPool, Verb} from "../../wire.js" */

const LONGEST_LARGE_TEXT = 7;

/**
 * The verbs that lower and raise the number that is shown.
 * @type {(pool: SheetPool) => [Verb, Verb]}
 */
const verbsOf = ({ direction }) => (direction === "up" ? ["gain", "lose"] : ["lose", "gain"]);

/** @param {SheetPool} pool */
const shownOf = ({ direction, left, lost }) => (direction === "up" ? lost : left);

/**
 * @param {string} id
 * @param {string} [group] gives that group's pools, and not those at the top
 */
export function poolsView(id, group = "") {
  const view = living(id)?.view;
  warmSheet(id);
  const pools = view ? poolsIn(view, group) : [];
  return when(
    pools.length,
    () => html`<div class="rb-pools">${repeat(pools, keyOf, (pool) => poolView(id, pool))}</div>`,
  );
}

/**
 * @param {string} id
 * @param {SheetPool} pool
 */
function poolView(id, pool) {
  const { label, path, text, figure, limit, max, temporary, state, overridden } = pool;
  const [lower, raise] = verbsOf(pool);
  const share = max ? Math.max(0, Math.min(1, (shownOf(pool) ?? 0) / max)) : 0;
  /** @type {(verb: Verb, sign: string, words: string) => unknown} */
  const moverView = (verb, sign, words) =>
    html`<button
      type="button"
      class="rb-pool-mover"
      aria-label=${words}
      @click=${() => changeSheet(id, { verb, path, value: "1" })}
    >
      ${sign}
    </button>`;
  return html`<div class="rb-pool ${state ? "rb-ailing" : ""}" data-field=${path.join(".")}>
    ${moverView(lower, "−", t("Lower {label}", { label }))}
    <button
      type="button"
      class="rb-pool-figure ${text.length > LONGEST_LARGE_TEXT ? "rb-many-digits" : ""}"
      @click=${() => openPool(id, pool)}
    >
      <span class="rb-pool-name"
        ><span>${label}</span> ${when(state && bearsState(pool), () => html`<b>${state}</b>`)}</span
      >
      <b>${figure}</b>${when(temporary, () => html`<sup>+${temporary}</sup>`)}
      ${when(limit, () => html`<small class=${overridden ? "rb-overridden" : nothing}>/ ${limit}</small>`)}
    </button>
    ${moverView(raise, "+", t("Raise {label}", { label }))}
    <i style="width: ${share * 100}%"></i>
  </div>`;
}

/** @type {(id: string, part: SheetPool) => unknown} */
const partView = (id, part) =>
  html`<button type="button" class="rb-fact" @click=${() => openPool(id, part)}>
    <span>${part.label}</span><b>${part.text}</b>
  </button>`;

/**
 * @param {string} id
 * @param {SheetPool} first
 */
function openPool(id, first) {
  const reason = signal("");
  const amount = signal("");
  const make = async (/** @type {Omit<Change, "sheet">[]} */ ...changes) => {
    reason.value = (await tryChange(id, ...changes)).reason;
    if (!reason.value && body.isConnected) closeDialog();
  };
  const move = async (/** @type {Verb} */ verb) => {
    const { value } = amount;
    if (!value.trim()) return void (reason.value = t("Give a value for {label}.", { label: t("Amount") }));
    // Emptied at once, so that a second tap doesn't take it twice.
    amount.value = "";
    await make({ verb, path: first.path, value });
    if (reason.value) amount.value = value;
  };
  forgetReasons();
  const body = openAbout(id, first.label, ({ pools }) => {
    const pool =
      pools.flatMap((one) => [one, one.total ?? []].flat()).find((one) => keyOf(one) === keyOf(first)) ??
      first;
    const parts = pools.filter(({ path }) => path.length > pool.path.length && path[0] === pool.path[0]);
    const resets = [pool, ...parts].flatMap(({ reset }) => reset ?? []);
    const { path, direction, text, state, max, temporary, overridden } = pool;
    const figures = [
      editable(t("Now"), path, shownOf(pool), { type: "integer" }),
      max === null
        ? []
        : {
            ...editable(t("Maximum"), [...path, "max"], max, { type: "integer", min: 0 }),
            derived: true,
            overridden,
          },
      temporary === null
        ? []
        : editable(t("Temporary"), [...path, "temporary"], temporary, { type: "integer", min: 0 }),
    ].flat();
    const restore = () => changeSheet(id, { verb: "remove", path: [...path, "max"] });
    return html`<p class="rb-headline">${text} <span class="rb-error">${state}</span></p>
      <div class="rb-amount">
        <input
          class="rb-span"
          inputmode="tel"
          autocomplete="off"
          aria-label=${t("Amount")}
          placeholder=${t("Amount")}
          .value=${live(amount.value)}
          @input=${(/** @type {Event} */ event) => (amount.value = boxOf(event).value)}
          @keydown=${onEnter(() => move("lose"))}
        />
        <button type="button" class="rb-main" @click=${() => move("lose")}>
          ${direction === "up" ? t("Add") : t("Lose")}
        </button>
        <button type="button" @click=${() => move("gain")}>
          ${direction === "up" ? t("Take off") : t("Regain")}
        </button>
      </div>
      ${reasonView(reason.value)}
      ${parts.length ? parts.map((part) => partView(id, part)) : boxesView(id, figures, "pool")}
      ${explanationView(pool.explanation)}
      <div class="rb-actions">
        ${resets.length ? html`<button type="button" @click=${() => make(...resets)}>${t("Reset")}</button>` : nothing}
        ${when(overridden, () => html`<button type="button" @click=${restore}>${t("Restore {label}", { label: t("Maximum") })}</button>`)}
      </div>`;
  });
  one("input", body).focus({ preventScroll: true });
}
