// Choosing a turn's action, and whom it is aimed at.
import { signal } from "@preact/signals-core";
import { changePreference, preference } from "../../preferences.js";
import { t } from "../../site.js";
import { boxOf } from "../controls.js";
import { wordsOf } from "../result/parts.js";
import { html } from "../view.js";
import { openAction } from "./action.js";
import { entrantsOf } from "./doing.js";
import { openPanel } from "./panel.js";
import { glanceView } from "./rows.js";

/** @import {CampaignFight} from "../../play/fight.js" */
/** @import {Intent} from "./action.js" */
/** @import {Entrant} from "./doing.js" */

const MOST_RECENT = 6;
/** @returns {string[]} the names of the actions that were last chosen */
const recent = () => [preference("actions") ?? []].flat();

/**
 * An attack lists enemies first, and anything else lists friends first.
 * @param {CampaignFight} fight
 * @param {Entrant} actor
 * @param {Intent} intent
 */
export function aim(fight, actor, intent) {
  const [role] = intent.others ?? [];
  if (!role) return openAction(fight, actor, intent);
  const isAttack = role.name === "defender";
  /** @param {Entrant} entrant */
  const rank = ({ fighter, isOut }) =>
    (isAttack && isOut ? 2 : 0) + ((fighter.side === actor.fighter.side) === isAttack ? 1 : 0);
  /** @param {Entrant} entrant */
  const fits = ({ fighter, sheet }) =>
    !(isAttack && fighter.id === actor.fighter.id) && (!sheet || role.kinds.includes(sheet.kind));
  /** @param {Entrant} target */
  const targetView = (target) =>
    html`<div class="rb-side-${target.fighter.side} ${target.isOut ? "rb-dropped" : ""}">
      <button type="button" class="rb-glance" @click=${() => openAction(fight, actor, intent, target)}>
        ${glanceView(target)}
      </button>
    </div>`;
  openPanel(t("{action}: at whom?", { action: intent.label }), () => {
    const targets = entrantsOf(fight).filter(fits);
    return html`<div class="rb-choices rb-targets">
      ${targets.sort((one, other) => rank(one) - rank(other)).map(targetView)}
      <button type="button" @click=${() => openAction(fight, actor, intent)}>
        ${isAttack ? t("Nobody here") : t("Nobody else")}
      </button>
    </div>`;
  });
}

/**
 * The sheet's tools, and whatever on it can be tapped, such as a spell or a skill. The last used lead.
 * @param {CampaignFight} fight
 * @param {Entrant} actor
 */
export function openOtherActions(fight, actor) {
  const { tools = [], groups = [] } = actor.sheet ?? {};
  const words = signal("");
  const lists = groups
    .flatMap(({ fields }) => fields)
    .map(({ label, items = [] }) => ({
      heading: wordsOf(label),
      intents: items.flatMap(({ label, tap }) => (tap ? { ...tap, label: wordsOf(label) } : [])),
    }))
    .filter(({ intents }) => intents.length);
  const own = tools.filter(({ role }) => role !== "defender").map((tool) => ({ ...tool, label: tool.name }));
  const every = [...lists.flatMap(({ intents }) => intents), ...own];
  /** @param {Intent} intent */
  const choose = (intent) => {
    changePreference("actions", () => [...new Set([intent.label, ...recent()])].slice(0, MOST_RECENT));
    aim(fight, actor, intent);
  };
  /** @param {Intent[]} intents */
  const choicesView = (intents) =>
    html`<div class="rb-actions">
      ${intents.map((intent) => html`<button type="button" @click=${() => choose(intent)}>${intent.label}</button>`)}
    </div>`;
  const lately = recent().flatMap((label) => every.find((intent) => intent.label === label) ?? []);
  const everythingView = () => [
    choicesView(lately),
    lists.map(
      ({ heading, intents }) =>
        html`<details>
          <summary>${heading}</summary>
          ${choicesView(intents)}
        </details>`,
    ),
    choicesView(own.filter((intent) => !lately.includes(intent))),
  ];
  openPanel(t("Other action: {name}", { name: actor.name }), () => {
    const sought = words.value.trim().toLowerCase();
    return html`<div class="rb-finding">
        <input
          type="search"
          autocomplete="off"
          aria-label=${t("Find an action")}
          placeholder=${t("Find an action")}
          @input=${(/** @type {Event} */ event) => (words.value = boxOf(event).value)}
        />
      </div>
      <div class="rb-candidates">
        ${sought ? choicesView(every.filter(({ label }) => label.toLowerCase().includes(sought))) : everythingView()}
      </div>`;
  });
}
