// The campaign's name at the top of the screen, and the dialogs that make, switch and delete campaigns.
import { closeDialog, openDialog } from "../../dialog.js";
import { el } from "../../dom.js";
import { deleteCampaign, editCampaign, makeCampaign } from "../../play/campaign-changes.js";
import { campaigns, nameOfGame, otherCampaigns, switchTo } from "../../play/campaigns.js";
import { config, t } from "../../site.js";
import { cardsIn, sheetsIn } from "../../state/belonging.js";
import { store } from "../../state/device.js";
import { html, show, when } from "../view.js";

/** @import {Campaign} from "../../state/types.js" */

const MOST_AT_HAND = 2;
const LONGEST_NAME = 80;
const GAMES = Object.keys(config.games);

/** @type {(title: string, view: () => unknown) => void} */
export function openView(title, view) {
  const content = el("div", { class: "rb-choices rb-menu" });
  show(content, view);
  openDialog(title, [content]);
  /** @type {HTMLInputElement | null} */ (content.querySelector("[autofocus]"))?.select();
}

/** @type {(words: unknown, act: () => unknown) => unknown} */
export const choiceView = (words, act) =>
  html`<button type="button" @click=${() => [closeDialog(), act()]}>${words}</button>`;

/** @param {Campaign} campaign */
const gameView = ({ game, name }) =>
  when(GAMES.length > 1 && name !== nameOfGame(game), () => html` <small>${nameOfGame(game)}</small>`);

/** @param {Campaign} campaign */
export function campaignHeadView(campaign) {
  const others = otherCampaigns.value.slice(0, MOST_AT_HAND);
  return html`<div class="rb-campaign">
      <h2>${campaign.name}${gameView(campaign)}</h2>
      <button type="button" aria-haspopup="dialog" @click=${() => openMenu(campaign)}>
        ${t("Campaigns")}
      </button>
    </div>
    ${when(
      others.length,
      () =>
        html`<div class="rb-others" role="group" aria-label=${t("Other campaigns")}>
          <small>${t("Switch to")}</small>
          ${others.map(({ id, name }) => html`<button type="button" @click=${() => switchTo(id)}>${name}</button>`)}
        </div>`,
    )}`;
}

/** For a site of several games, before anything is kept. */
export const firstCampaignView = () =>
  html`<div class="rb-campaign"><h2>${t("Start a campaign")}</h2></div>
    <p>
      ${t("A campaign keeps your sheets, fights, pins, notes and rolls, on this device only. Tap a game to start one.")}
    </p>
    <div class="rb-choices">
      ${GAMES.map((game) => html`<button type="button" @click=${() => makeCampaign(game, "")}>${nameOfGame(game)}</button>`)}
    </div>`;

/** @param {Campaign} campaign */
function openMenu(campaign) {
  const exportAll = async () => (await import("./exporting.js")).exportCampaigns();
  const { name } = campaign;
  /** @param {Campaign} other */
  const otherView = (other) => {
    const counts = {
      sheets: sheetsIn(store.now, other.id).length,
      cards: cardsIn(store.now, other.id).length,
    };
    const words = html`${other.name}${gameView(other)}<br /><small
        >${t("Sheets: {sheets}. Cards: {cards}.", counts)}</small
      >`;
    return choiceView(words, () => switchTo(other.id));
  };
  openView(
    t("Campaigns"),
    () => html`
      ${when(otherCampaigns.value.length, () => [html`<p class="rb-group">${t("Switch to")}</p>`, otherCampaigns.value.map(otherView)])}
      <p class="rb-group">${name}</p>
      <button type="button" @click=${() => openRenaming(campaign)}>${t("Rename")}</button>
      ${choiceView(t("Delete"), () => deleteCampaign(campaign))}
      <p class="rb-group">${t("This device")}</p>
      <button type="button" @click=${() => openMaking(campaign.game)}>${t("New campaign")}</button>
      ${when(campaigns.value.length > 1, () => choiceView(t("Export every campaign"), exportAll))}
    `,
  );
}

/**
 * @param {{title: string, name: string, more?: unknown}} asked
 * @param {(name: string, form: FormData) => unknown} act
 */
function askName({ title, name, more }, act) {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    closeDialog();
    act(`${form.get("name")}`.trim(), form);
  };
  openView(
    title,
    () =>
      html`<form class="rb-choices" @submit=${submit}>
        <label
          >${t("Name")}<input
            name="name"
            required
            autofocus
            autocomplete="off"
            maxlength=${LONGEST_NAME}
            value=${name}
        /></label>
        ${more}
        <button class="rb-main">${t("Save")}</button>
      </form>`,
  );
}

/** @param {Campaign} campaign */
const openRenaming = (campaign) =>
  askName({ title: t("Rename"), name: campaign.name }, (name) => editCampaign(campaign, { name }));

/** @param {string} usual */
function openMaking(usual) {
  const options = GAMES.map(
    (id) => html`<option value=${id} ?selected=${id === usual}>${nameOfGame(id)}</option>`,
  );
  const more = when(
    GAMES.length > 1,
    () =>
      html`<label
        >${t("Game")}<select name="game">
          ${options}
        </select></label
      >`,
  );
  askName({ title: t("New campaign"), name: "", more }, (name, form) =>
    makeCampaign(`${form.get("game") ?? GAMES[0]}`, name),
  );
}
