// One fighter's row, which opens to all that the GM can do to them.
import { signal } from "@preact/signals-core";
import { all } from "../../dom.js";
import { siteUrl, t } from "../../site.js";
import { stepperView } from "../buttons.js";
import { conditionsView } from "../sheet/conditions.js";
import { poolsView } from "../sheet/pools.js";
import { html, nothing, when } from "../view.js";
import { perform, SIDES } from "./doing.js";
import { menuView, scoreView } from "./initiative.js";
import { glanceView } from "./rows.js";

/** @import {CampaignFight} from "../../play/fight.js" */
/** @import {FightAction, Side} from "../../wire.js" */
/** @import {Entrant} from "./doing.js" */

/** The id of the one fighter whose row is open. */
const opened = signal("");

/**
 * @param {CampaignFight} fight
 * @param {Entrant} entrant
 */
export function fighterView(fight, entrant) {
  const { fighter, seen, isOut } = entrant;
  const isOpen = opened.value === fighter.id;
  const isCurrent = fight.kept.value?.fight.current === fighter.id;
  const toggle = (/** @type {Event} */ event) => {
    opened.value = isOpen ? "" : fighter.id;
    // It would open under the turn's buttons.
    if (!isOpen)
      /** @type {Element} */ (event.currentTarget).closest("li")?.scrollIntoView({ block: "nearest" });
  };
  return html`<li
    class="rb-fighter rb-side-${fighter.side} ${isOut ? "rb-dropped" : ""}"
    aria-current=${isCurrent ? "step" : nothing}
  >
    <button type="button" class="rb-glance" aria-expanded=${isOpen} @click=${toggle}>
      <span class="rb-score"
        ><span class="rb-hidden">${t("Initiative")} </span>${seen.initiative || "–"}</span
      >
      ${glanceView(entrant)}
    </button>
    ${when(isOpen, () => detailsView(fight, entrant, isCurrent))}
  </li>`;
}

/** @type {(fight: CampaignFight, entrant: Entrant, isCurrent: boolean) => unknown} */
function detailsView(fight, entrant, isCurrent) {
  const { fighter, seen, sheet, name, isOut } = entrant;
  const { id } = fighter;
  const surprises = fight.view.value?.rule.surprises ?? [];
  const canInterrupt = fight.kept.value?.fight.round && seen.left && !isCurrent && !isOut;
  /** @type {(words: string, action: FightAction) => unknown} */
  const does = (words, action) => perform(fight, { ...action, fighter: id }, `${name}: ${words}`);
  /** @type {(words: string, action: FightAction) => unknown} */
  const button = (words, action) => {
    /** @param {Event} event */
    const press = async (event) => {
      const pressed = /** @type {HTMLElement} */ (event.currentTarget);
      await does(words, action);
      // A row that has moved has lost the focus, and one that is removed passes it on.
      (pressed.isConnected ? pressed : all(".rb-fight-turn .rb-main")[0])?.focus();
    };
    return html`<button type="button" @click=${press}>${words}</button>`;
  };
  const spend = (/** @type {number} */ by) =>
    does(by > 0 ? t("One action more") : t("One action less"), { do: "spend", by: -by });
  return html`<div class="rb-details">
    ${when(seen.fault, () => html`<p class="rb-error">${seen.fault}</p>`)}
    ${when(sheet, () => [poolsView(id), conditionsView(id)])}
    <div class="rb-inputs">
      ${scoreView(fight, entrant, "row")}
      <div>
        <span class="rb-note">${t("Actions left")}</span>
        ${stepperView(t("Actions left"), html`<b>${seen.left}</b>`, spend)}
      </div>
      ${menuView(t("Side"), SIDES, fighter.side, (side) => does(t("Side"), { do: "mark", side: /** @type {Side} */ (side) }))}
      ${when(surprises.length, () =>
        menuView(
          t("Surprise"),
          [["", "—"], ...surprises.map((one) => [one, one])],
          seen.surprised ? fighter.surprise : "",
          (surprise) => does(t("Surprise"), { do: "surprise", surprise }),
        ),
      )}
    </div>
    <div class="rb-actions">
      ${when(canInterrupt, () => button(t("Act now"), { do: "interrupt" }))}
      ${button(t("Move up"), { do: "move", by: -1 })} ${button(t("Move down"), { do: "move", by: 1 })}
      ${button(fighter.out ? t("Back in") : t("Out of the fight"), { do: "mark", out: !fighter.out })}
      ${button(t("Remove"), { do: "remove" })}
      ${when(sheet, () => html`<a class="rb-button" href=${siteUrl(`screen/#sheet=${encodeURIComponent(id)}`)}>${t("Sheet")}</a>`)}
    </div>
  </div>`;
}
