// The foot of the tracker, under the thumb: whose turn it is, and what they can do.
import { all } from "../../dom.js";
import { t } from "../../site.js";
import { wordsOf } from "../result/parts.js";
import { html, when } from "../view.js";
import { aim, openOtherActions } from "./choosing.js";
import { entrantsOf, perform } from "./doing.js";
import { openInitiative } from "./initiative.js";
import { openJoining } from "./joining.js";
import { actionsView } from "./rows.js";
import { openSettings } from "./settings.js";

/** @import {CampaignFight} from "../../play/fight.js" */
/** @import {SheetItem} from "../../wire.js" */
/** @import {Entrant} from "./doing.js" */

/** @param {CampaignFight} fight */
export function turnView(fight) {
  const { fight: state, news = [] } = fight.kept.value ?? {};
  const entrants = entrantsOf(fight);
  const current = entrants.find(({ fighter }) => fighter.id === state?.current);
  return html`<div class="rb-fight-turn" role="group" aria-label=${t("This turn")}>
    ${when(news.length, () => html`<div class="rb-news" tabindex="0">${news.map((line) => html`<p>${line}</p>`)}</div>`)}
    ${when(state?.round && isOver(entrants), () => html`<button type="button" @click=${() => openSettings(fight)}>${t("One side is out. End the fight…")}</button>`)}
    ${current ? actingView(fight, current) : idleView(fight, Boolean(state?.round), entrants.length)}
  </div>`;
}

/** @param {Entrant[]} entrants */
const isOver = (entrants) =>
  ["party", "foes"]
    .map((side) => entrants.filter(({ fighter }) => fighter.side === side))
    .some((side) => side.length && side.every(({ isOut }) => isOut));

/** @type {(fight: CampaignFight, hasBegun: boolean, count: number) => unknown} */
function idleView(fight, hasBegun, count) {
  const words = hasBegun ? t("Next round") : t("Begin");
  const begin = async () => {
    await perform(fight, { do: "next" }, t("A round began"));
    all(".rb-fight-turn .rb-main")[0]?.focus({ preventScroll: true });
  };
  return html`${when(hasBegun, () => html`<p class="rb-acting">${t("Nobody can act.")}</p>`)}
    <div class="rb-turn-buttons">
      <button type="button" @click=${() => openJoining(fight)}>${t("Add fighters")}</button>
      <button type="button" ?disabled=${!count} @click=${() => openInitiative(fight)}>
        ${t("Initiative")}
      </button>
      <button type="button" class="rb-main" ?disabled=${!count} @click=${begin}>${words}</button>
    </div>`;
}

/** @type {(fight: CampaignFight, entrant: Entrant) => unknown} */
function actingView(fight, entrant) {
  const { seen, sheet, name } = entrant;
  /** @param {SheetItem} attack */
  const attackView = ({ label, value, note, tap }) =>
    tap &&
    html`<button
      type="button"
      ?disabled=${!seen.left}
      @click=${() => aim(fight, entrant, { ...tap, label: wordsOf(label) })}
    >
      <b>${wordsOf(label)}</b> <small>${[wordsOf(value), wordsOf(note)].filter(Boolean).join(" · ")}</small>
    </button>`;
  const delay = () => perform(fight, { do: "delay" }, t("{name} delays", { name }));
  const next = () => perform(fight, { do: "next" }, t("{name}'s turn ended", { name }));
  return html`<p class="rb-acting"><b aria-live="polite">${name}</b> ${actionsView(seen)}</p>
    ${when(sheet?.attacks.length, () => html`<div class="rb-fight-attacks">${sheet?.attacks.map(attackView)}</div>`)}
    <div class="rb-turn-buttons">
      <button
        type="button"
        ?disabled=${!sheet?.tools.length}
        @click=${() => openOtherActions(fight, entrant)}
      >
        ${t("Other action")}
      </button>
      <button type="button" @click=${delay}>${t("Delay")}</button>
      <button type="button" class="rb-main" @click=${next}>${t("Next turn")}</button>
    </div>`;
}
