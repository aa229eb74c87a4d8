// Setting the order: real dice, typed scores, and what a fighter declares.
import { t } from "../../site.js";
import { boxOf, controlView } from "../controls.js";
import { wordsOf } from "../result/parts.js";
import { html, live, repeat, when } from "../view.js";
import { entrantsOf, perform } from "./doing.js";
import { openPanel } from "./panel.js";

/** @import {CampaignFight} from "../../play/fight.js" */
/** @import {Given, SheetField} from "../../wire.js" */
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
  const declaredView = ({ label, path, edit, given = "" }) => {
    /** @param {Given} value */
    const declare = (value) => {
      const changes = [{ sheet: fighter.id, verb: /** @type {const} */ ("set"), path, value }];
      return perform(fight, { do: "declare", fighter: fighter.id, changes }, `${name}: ${wordsOf(label)}`);
    };
    if (!edit?.options && edit?.type !== "flag") return boxView(wordsOf(label), `${given}`, false, declare);
    const id = `rb-${place}-${fighter.id}-${path[0]}`;
    return controlView({ id, input: { ...edit, help: "" }, value: given, change: declare, isWide: true });
  };
  return [
    boxView(t("Initiative"), seen.initiative, false, (initiative) => score({ initiative })),
    when(fighter.rolls, () => boxView(t("Dice I threw"), fighter.dice, true, (dice) => score({ dice }))),
    fields.filter((field) => field.edit && declares.includes(field.name)).map(declaredView),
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
