// Setting the order: real dice, typed scores, and what a fighter declares.
import { signal, untracked } from "@preact/signals-core";
import { isCheckbox } from "../../play/field-types.js";
import { storedSheet } from "../../play/sheets.js";
import { ask } from "../../python/client.js";
import { isSpoiler, t } from "../../site.js";
import { boxOf, controlView } from "../controls.js";
import { wordsOf } from "../result/parts.js";
import { html, live, repeat, when } from "../view.js";
import { entrantsOf, perform } from "./doing.js";
import { openPanel } from "./panel.js";

/** @import {CampaignFight} from "../../play/fight.js" */
/** @import {Signal} from "@preact/signals-core" */
/** @import {Change, Given, SheetChoice, SheetField, SheetItem} from "../../wire.js" */
/** @import {Entrant} from "./doing.js" */

/**
 * @param {string} label
 * @param {string[][]} options each a value and its words
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export const menuView = (label, options, chosen, choose) =>
  html`<label
    >${label}<select @change=${(/** @type {Event} */ event) => choose(boxOf(event).value)}>
      ${options.map(([value, words]) => html`<option value=${value} .selected=${live(value === chosen)}>${words}</option>`)}
    </select></label
  >`;

/**
 * It reports once the box is left, and keeps what is being typed while other things are redrawn.
 * @type {(label: string, text: string, isDialPad: boolean, enter: (text: string) => unknown) => unknown}
 */
const boxView = (label, text, isDialPad, enter) =>
  html`<label
    >${label}<input
      autocomplete="off"
      inputmode=${isDialPad ? "tel" : "text"}
      .value=${text}
      @focus=${(/** @type {Event} */ event) => boxOf(event).select()}
      @change=${(/** @type {Event} */ event) => enter(boxOf(event).value)}
  /></label>`;

/** @type {Map<string, Signal<SheetChoice[]>>} what can join each declared list, asked for once */
const additions = new Map();

/**
 * @param {string} id
 * @param {SheetField} field
 * @param {(change: Omit<Change, "sheet">) => unknown} declare
 */
function listView(id, { label, path, items = [] }, declare) {
  const sheet = untracked(() => storedSheet(id));
  const key = [sheet.game, sheet.kind, ...path].join();
  const choices = additions.get(key) ?? signal([]);
  if (!additions.has(key)) {
    additions.set(key, choices);
    ask({ op: "sheet_choices", target: sheet.game, sheet, path, words: "" }).then(
      (found) => (choices.value = found.filter(({ url = "" }) => !isSpoiler(url))),
      () => additions.delete(key),
    );
  }
  const options = [["", t("Add…")], ...choices.value.map((one) => [one.value, one.label])];
  /** @param {SheetItem} item */
  const itemView = (item) =>
    html`<button
      type="button"
      aria-label=${t("Remove {name}", { name: wordsOf(item.label) })}
      @click=${() => declare({ verb: "remove", path: item.path })}
    >
      ${wordsOf(item.label)} ×
    </button>`;
  return html`<div class="rb-span">
    ${menuView(wordsOf(label), options, "", (value) => value && declare({ verb: "add", path, value }))}
    <div class="rb-actions">${items.map(itemView)}</div>
  </div>`;
}

/**
 * @param {CampaignFight} fight
 * @param {Entrant} entrant
 * @param {string} place tells these controls from others for the same fighter
 */
export function scoreView(fight, { fighter, seen, sheet, name }, place) {
  const declares = fight.view.value?.rule.declares ?? [];
  const fields = sheet?.groups.flatMap((group) => group.fields) ?? [];
  /** @param {{initiative?: string, dice?: string}} typed */
  const score = (typed) =>
    perform(fight, { do: "initiative", fighter: fighter.id, ...typed }, `${name}: ${t("Initiative")}`);
  /** @param {SheetField} field */
  const declaredView = (field) => {
    const { path, edit, given = "" } = field;
    const label = wordsOf(field.label);
    /** @param {Omit<Change, "sheet">} change */
    const declare = (change) => {
      const changes = [{ ...change, sheet: fighter.id }];
      return perform(fight, { do: "declare", fighter: fighter.id, changes }, `${name}: ${label}`, {
        cause: "",
      });
    };
    const set = (/** @type {Given} */ value) => declare({ verb: "set", path, value });
    if (field.adds) return listView(fighter.id, field, declare);
    if (!edit || !(edit.options || isCheckbox(edit))) return boxView(label, `${given}`, false, set);
    const id = `rb-${place}-${fighter.id}-${path[0]}`;
    return controlView({ id, input: { ...edit, help: "" }, value: given, change: set, isWide: true });
  };
  return [
    boxView(t("Initiative"), seen.initiative, false, (initiative) => score({ initiative })),
    when(fighter.rolls, () => boxView(t("Dice I threw"), fighter.dice, true, (dice) => score({ dice }))),
    fields.filter((field) => (field.edit || field.adds) && declares.includes(field.name)).map(declaredView),
  ];
}

/** @param {CampaignFight} fight */
export function openInitiative(fight) {
  // They stay where they are while their scores are typed.
  const order = entrantsOf(fight).map(({ fighter }) => fighter.id);
  const placeOf = (/** @type {Entrant} */ { fighter }) => order.indexOf(fighter.id);
  /** @param {Entrant} entrant */
  const lineView = (entrant) =>
    html`<div class="rb-scoring" role="group" aria-label=${entrant.name}>
      <b>${entrant.name}</b>
      <div class="rb-inputs">${scoreView(fight, entrant, "order")}</div>
      ${when(entrant.seen.fault, () => html`<p class="rb-error">${entrant.seen.fault}</p>`)}
    </div>`;
  const rollAgain = () => perform(fight, { do: "reroll" }, t("Initiative rolled again"));
  openPanel(t("Initiative"), () => {
    const entrants = entrantsOf(fight).filter(({ isOut }) => !isOut);
    return html`${repeat(
      entrants.sort((one, other) => placeOf(one) - placeOf(other)),
      ({ fighter }) => fighter.id,
      lineView,
    )}
    ${when(
      entrants.some(({ fighter }) => fighter.rolls),
      () => html`<button type="button" @click=${rollAgain}>${t("Roll again for everyone")}</button>`,
    )}`;
  });
}
