// A sheet or the fight, with the screen to itself. Their scripts come when first needed.
import { signal } from "@preact/signals-core";
import { campaignsOf, campaignWithId } from "../../play/campaigns.js";
import { living, moveSheet, refreshView, removeSheet } from "../../play/sheets.js";
import { t } from "../../site.js";
import { faultView } from "../result/parts.js";
import { html, nothing, when } from "../view.js";
import { choiceView, openView } from "./campaign-menu.js";
import { goTo } from "./route.js";

/** @import {Campaign} from "../../state/types.js" */

/**
 * @template Loaded
 * @param {() => Promise<Loaded>} load
 * @returns {() => Loaded | undefined} nothing until it has come, and then its reader is drawn again
 */
function whenLoaded(load) {
  const loaded = signal(/** @type {Loaded | undefined} */ (undefined));
  /** @type {unknown} */
  let loading;
  return () => {
    loading ??= load().then((value) => (loaded.value = value));
    return loaded.value;
  };
}

const sheetScripts = whenLoaded(async () => {
  const [scripts, { styled }] = await Promise.all([
    import("../sheet/sheet.js"),
    import("../sheet/styles.js"),
  ]);
  await styled;
  return scripts;
});

/** A sheet that the address names needn't wait for the store before its scripts are fetched. */
export const fetchSheetScripts = () => void sheetScripts();

const fightScripts = whenLoaded(async () => {
  const scripts = await import("../fight/fight.js");
  await scripts.styled;
  return scripts;
});

/**
 * Nothing, if the address is that of the campaign itself.
 * @type {(route: import("./route.js").Route, campaign?: Campaign) => unknown}
 */
export function hostedView({ sheet, fight }, campaign) {
  if (sheet !== undefined) return oneSheetView(sheet);
  if (fight === undefined || !campaign) return undefined;
  return html`${trailView(campaign)}${fightScripts()?.fightView(campaign.id)}`;
}

/** @type {(campaign?: Campaign, more?: unknown) => unknown} */
const trailView = (campaign, more = nothing) =>
  html`<nav class="rb-trail" aria-label=${t("Campaign")}>
    <a href="#campaign"><span aria-hidden="true">‹ </span>${campaign?.name ?? t("GM screen")}</a>${more}
  </nav>`;

/** @param {string} id */
function oneSheetView(id) {
  const shown = living(id);
  if (!shown)
    return html`${trailView()}
      <p>
        ${t("That sheet isn't on this device. To bring one from another device, tap Send on it there.")}
      </p>`;
  const { sheet, view, fault } = shown;
  const scripts = sheetScripts();
  const send = async () => (await import("../transfer/sheet.js")).sendSheet(id);
  const remove = () => [goTo("#campaign", { replace: true }), removeSheet(id)];
  const elsewhere = campaignsOf(sheet.game).filter((other) => other.id !== shown.campaign);
  const move = () =>
    openView(t("Move to another campaign"), () =>
      elsewhere.map((other) => choiceView(other.name, () => moveSheet(id, other))),
    );
  const actions = html`
    ${when(elsewhere.length, () => html`<button type="button" @click=${move}>${t("Move to another campaign")}</button>`)}
    <button type="button" @click=${remove}>${t("Remove")}</button>
  `;
  const unreadView = () =>
    html`<h2>${sheet.name}</h2>
      ${when(!fault, () => html`<p class="rb-result" aria-busy="true">${t("Opening…")}</p>`)}
      <div class="rb-actions">${actions}</div>`;
  return html`
    ${trailView(campaignWithId(shown.campaign), html`<a href="#fight">${t("Fight")}</a><button type="button" @click=${send}>${t("Send")}</button>`)}
    ${when(fault, () => faultView(fault, () => refreshView(id)))}
    ${view ? scripts?.sheetView(id, actions) : unreadView()}
  `;
}
