// Choosing a turn's action, and whom it is aimed at.
import { t } from "../../site.js";
import { wordsOf } from "../result/parts.js";
import { html, when } from "../view.js";
import { openAction } from "./action.js";
import { entrantsOf } from "./doing.js";
import { openPanel } from "./panel.js";
import { glanceView } from "./rows.js";

/** @import {CampaignFight} from "../../play/fight.js" */
/** @import {SheetField, SheetItem} from "../../wire.js" */
/** @import {Intent} from "./action.js" */
/** @import {Entrant} from "./doing.js" */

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
    2 * +(isAttack && isOut) + +((fighter.side === actor.fighter.side) === isAttack);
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
      <button type="button" @click=${() => openAction(fight, actor, intent)}>${t("Nobody here")}</button>
    </div>`;
  });
}

/**
 * The sheet's tools, and whatever on it can be tapped, such as a spell or a skill.
 * @param {CampaignFight} fight
 * @param {Entrant} actor
 */
export function openOtherActions(fight, actor) {
  const { tools = [], groups = [] } = actor.sheet ?? {};
  /** @type {(intent: Intent, figure?: string) => unknown} */
  const choiceView = (intent, figure) =>
    html`<button type="button" @click=${() => aim(fight, actor, intent)}>
      ${intent.label} ${when(figure, () => html`<small>${figure}</small>`)}
    </button>`;
  /** @param {SheetItem} item */
  const itemView = ({ label, value, tap }) =>
    tap && choiceView({ ...tap, label: wordsOf(label) }, wordsOf(value));
  /** @param {SheetField} field */
  const listView = ({ label, items = [] }) =>
    when(
      items.some(({ tap }) => tap),
      () =>
        html`<details>
          <summary>${wordsOf(label)}</summary>
          <div class="rb-actions">${items.map(itemView)}</div>
        </details>`,
    );
  const own = tools.filter(({ role }) => role !== "defender");
  openPanel(
    t("Other action: {name}", { name: actor.name }),
    () =>
      html`${groups.flatMap(({ fields }) => fields).map(listView)}
        <div class="rb-actions">
          ${own.map(({ name, ...tool }) => choiceView({ ...tool, label: name }))}
        </div>`,
  );
}
