// The fight as a whole: its rule and options, surprise, and its end.
import { closeDialog } from "../../dialog.js";
import { t } from "../../site.js";
import { dropSheet } from "../../state/sheets.js";
import { boxOf } from "../controls.js";
import { html, live, when } from "../view.js";
import { entrantsOf, perform, SIDES, told } from "./doing.js";
import { menuView, openInitiative } from "./initiative.js";
import { openJoining } from "./joining.js";
import { openPanel } from "./panel.js";

/** @import {CampaignFight} from "../../play/fight.js" */

/** @param {CampaignFight} fight */
function surpriseView(fight) {
  const kinds = fight.view.value?.rule.surprises ?? [];
  const cases = SIDES.slice(0, 2).flatMap(([side, label]) =>
    kinds.map((surprise) => ({ side, surprise, words: `${label}: ${surprise}` })),
  );
  const caught = entrantsOf(fight).find(({ fighter }) => fighter.surprise)?.fighter;
  const chosen = cases.find(({ side, surprise }) => side === caught?.side && surprise === caught.surprise);
  const options = [["", t("Nobody")], ...cases.map(({ words }) => [words, words])];
  /** @param {string} picked */
  const choose = (picked) => {
    const {
      side,
      surprise,
      words = t("Nobody is surprised"),
    } = cases.find((one) => one.words === picked) ?? {};
    return perform(fight, { do: "surprise", side, surprise }, words);
  };
  return when(cases.length, () => menuView(t("Who is surprised"), options, chosen?.words ?? "", choose));
}

/** @param {CampaignFight} fight */
export function settingsView(fight) {
  const [view, state] = [fight.view.value, fight.kept.value?.fight];
  if (!view || !state) return [];
  /** @param {string[]} option */
  const optionView = ([name, label]) => {
    /** @param {Event} event */
    const tick = (event) => {
      const others = state.options.filter((other) => other !== name);
      return perform(
        fight,
        { do: "rule", options: boxOf(event).checked ? [...others, name] : others },
        label,
      );
    };
    return html`<label class="rb-check rb-span"
      ><input type="checkbox" .checked=${live(state.options.includes(name))} @input=${tick} />${label}</label
    >`;
  };
  const chooseRule = (/** @type {string} */ rule) => perform(fight, { do: "rule", rule }, t("Rules changed"));
  return html`<div class="rb-inputs">
    ${when(view.rules.length > 1, () => menuView(t("Rules"), view.rules, view.rule.id, chooseRule))}
    ${when(!state.round, () => surpriseView(fight))} ${view.rule.options.map(optionView)}
  </div>`;
}

/** @param {CampaignFight} fight */
export function openSettings(fight) {
  /** @param {string[]} ids of the sheets to delete */
  const end = (ids) => {
    closeDialog();
    told(fight.end(t("Fight ended"), (draft) => ids.forEach((id) => dropSheet(draft, id))));
  };
  openPanel(t("This fight"), () => {
    const foes = entrantsOf(fight).filter(({ fighter, sheet }) => sheet && fighter.side === "foes");
    const ids = foes.map(({ fighter }) => fighter.id);
    return html`${settingsView(fight)}
      <div class="rb-choices">
        <button type="button" @click=${() => openJoining(fight)}>${t("Add fighters")}</button>
        <button type="button" @click=${() => openInitiative(fight)}>${t("Initiative")}</button>
        <button type="button" @click=${() => end([])}>${t("End the fight")}</button>
        ${when(
          foes.length,
          () =>
            html`<button type="button" @click=${() => end(ids)}>
              ${t("End it, and delete the foes' sheets")}<br /><small
                >${foes.map(({ name }) => name).join(", ")}</small
              >
            </button>`,
        )}
      </div>`;
  });
}
