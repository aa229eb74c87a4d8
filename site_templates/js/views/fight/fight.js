// The tracker: the round at the top, the order of play, and the current turn at the foot.
import { fightOf } from "../../play/fight.js";
import { undo } from "../../play/sheets.js";
import { warmUp } from "../../python/client.js";
import { t } from "../../site.js";
import { iconButtonView } from "../buttons.js";
import { html, repeat, when } from "../view.js";
import { entrantsOf } from "./doing.js";
import { fighterView } from "./fighter.js";
import { startView } from "./joining.js";
import { openSettings, settingsView } from "./settings.js";
import { turnView } from "./turn.js";

export { styled } from "./styles.js";

/** @import {CampaignFight} from "../../play/fight.js" */

let shownTurn = "";
let warmGame = "";

/** @param {string} campaign */
export function fightView(campaign) {
  const fight = fightOf(campaign);
  const state = fight.kept.value?.fight;
  if (warmGame !== fight.game) warmUp((warmGame = fight.game));
  keepInView(`${campaign} ${state?.round} ${state?.current}`);
  return html`<section class="rb-fight" data-rb="fight" aria-label=${t("Fight")}>
    ${headView(fight)}
    ${state ? [orderView(fight), when(!state.round, () => settingsView(fight)), turnView(fight)] : startView(fight)}
  </section>`;
}

/** @param {CampaignFight} fight */
function headView(fight) {
  const [state, last] = [fight.kept.value?.fight, fight.lastChange.value];
  const round = `${t(fight.view.value?.rule.round ?? "")}\u00a0${state?.round}`;
  const dots = "M5 11.5v1M12 11.5v1M19 11.5v1";
  return html`<div class="rb-fight-head">
    <h2>${state?.round ? round : t("Fight")}</h2>
    <small>${last?.words}</small>
    ${when(last, () => html`<button type="button" data-rb="undo" @click=${() => last && undo(last.id)}>${t("Undo")}</button>`)}
    ${when(state, () => iconButtonView(t("This fight"), dots, () => openSettings(fight)))}
  </div>`;
}

/** @param {CampaignFight} fight */
const orderView = (fight) =>
  html`<ol class="rb-order">
    ${repeat(
      entrantsOf(fight),
      ({ fighter }) => fighter.id,
      (entrant) => fighterView(fight, entrant),
    )}
  </ol>`;

/**
 * As the turn passes, the list follows it, unless the GM is at work on a fighter's row.
 * @param {string} turn
 */
function keepInView(turn) {
  const isNew = !document.querySelector(".rb-fight");
  if (turn === shownTurn && !isNew) return;
  shownTurn = turn;
  requestAnimationFrame(() => {
    const [head, row, foot] = [".rb-fight-head", ".rb-fighter[aria-current]", ".rb-fight-turn"].map(
      (selector) => document.querySelector(selector)?.getBoundingClientRect(),
    );
    if (!head || !row || !foot || document.activeElement?.closest(".rb-details")) return;
    // Where there is room, the next fighter shows too.
    const down = Math.max(0, row.bottom + row.height - foot.top);
    scrollBy(0, Math.min(down, row.top - head.bottom));
  });
}
