// One campaign on the GM screen: its sheets, its notes and its pinned cards.
import { one } from "../../dom.js";
import { sheetsOf } from "../../play/sheets.js";
import { siteUrl, t } from "../../site.js";
import { html, nothing, when } from "../view.js";
import { purgeNoteView } from "./backup.js";
import { campaignHeadView, firstCampaignView } from "./campaign-menu.js";
import { notesView } from "./notes.js";
import { isReceiving, openPicked } from "./receiving.js";
import { sheetListView } from "./sheet-list.js";

/** @import {Campaign} from "../../state/types.js" */

/**
 * @param {object} shown
 * @param {Campaign} [shown.campaign]
 * @param {import("./cards.js").OpenCards} shown.cards
 * @param {boolean} shown.isAtRisk whether the browser may clear what is kept
 * @param {boolean} shown.isShown
 */
export function campaignView({ campaign, cards, isAtRisk, isShown }) {
  const hasCards = cards.ids.value.length > 0;
  const isEmpty = !campaign || !(hasCards || sheetsOf(campaign.id).length);
  const exportIt = async () => (await import("./exporting.js")).exportCampaigns(campaign?.id);
  const head = () => (campaign ? ownView(campaign, hasCards, isEmpty) : firstCampaignView());
  return html`
    ${when(isReceiving.value, () => html`<p class="rb-result" aria-busy="true">${t("Opening…")}</p>`)}
    ${when(isShown, head)}
    <div class="rb-cards-out">${cards.view(isShown)}</div>
    <div class="rb-keeping">
      ${isAtRisk && (!isEmpty || campaign?.notes) ? purgeNoteView() : nothing}
      <p class="rb-note">
        ${t("All this is kept on this device only. Export saves the campaign as one file. Import opens a backup or a sheet.")}
      </p>
      <div class="rb-actions">
        <button type="button" @click=${exportIt}>${t("Export")}</button>
        <button type="button" @click=${() => one(".rb-keeping [type=file]").click()}>${t("Import")}</button>
        <button type="button" @click=${() => print()}>${t("Print")}</button>
        <input type="file" accept=".json,application/json" hidden @change=${openPicked} />
      </div>
    </div>
  `;
}

/** @type {(campaign: Campaign, hasCards: boolean, isEmpty: boolean) => unknown} */
const ownView = (campaign, hasCards, isEmpty) => html`
  ${campaignHeadView(campaign)} ${sheetListView(campaign, isEmpty)} ${notesView(campaign)}
  <div class="rb-heading ${hasCards ? "" : "rb-unprinted"}" data-place="pins"><h3>${t("Pinned")}</h3></div>
  ${when(
    !hasCards,
    () =>
      html`<p class="rb-unprinted">
        ${t("Tap Pin on any rule, table, tool or result, and it appears here.")}
        <a href=${siteUrl(`${campaign.game}/`)}>${t("Browse the rules")}</a>
      </p>`,
  )}
`;
