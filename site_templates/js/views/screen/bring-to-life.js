// Turning a kept card into a living sheet. The core says what it needs to know, and the player answers.
import { signal } from "@preact/signals-core";
import { closeDialog, openDialog } from "../../dialog.js";
import { el } from "../../dom.js";
import { commitLivings } from "../../play/sheets.js";
import { ask, newSeed } from "../../python/client.js";
import { siteUrl, t } from "../../site.js";
import { store } from "../../state/device.js";
import { CARDS } from "../../state/kinds.js";
import { same } from "../../state/merge.js";
import { campaignOfCard } from "../../state/owners.js";
import { Refusal } from "../../state/records.js";
import { faultView, wordsOf } from "../result/parts.js";
import { offerUndo } from "../undo.js";
import { html, show, when } from "../view.js";
import { guardScreen } from "./backup.js";
import { addressOfSheet, goTo } from "./route.js";

/** @import {CardQuestion, FromCard} from "../../wire.js" */
/** @import {KeptCard} from "../../state/types.js" */
/** @typedef {Record<string, CardQuestion["options"][number]>} Meanings */

/** @type {(card: KeptCard, meanings?: Meanings) => Promise<FromCard>} */
function askCore({ title, link, headline, fields }, meanings) {
  const written = fields.map(({ name = "", label, value, lines }) => ({
    name,
    label,
    value: wordsOf(value),
    lines: lines?.map((line) => ({
      label: wordsOf(line.label),
      value: wordsOf(line.value),
      note: wordsOf(line.note),
    })),
  }));
  return ask({
    op: "sheet_from_card",
    target: link.split("/?")[0],
    query: Object.fromEntries(new URL(siteUrl(link)).searchParams),
    seed: newSeed(),
    card: { title, headline: wordsOf(headline), fields: written },
    meanings,
  });
}

/** @param {string} id the card's */
export function bringToLife(id) {
  const state = signal(/** @type {{made?: FromCard, error?: unknown}} */ ({}));
  const cardNow = () => {
    const card = store.now.get(CARDS, id);
    if (card?.type !== "result") throw new Refusal();
    return card;
  };
  /** @param {() => Promise<FromCard | undefined>} work */
  const attempt = async (work) => {
    state.value = {};
    state.value = await work().then(
      (made) => ({ made }),
      (error) => (error instanceof Refusal ? (closeDialog(), {}) : { error }),
    );
  };
  const preview = () => attempt(async () => askCore(cardNow()));
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    attempt(() => replaceCard(id, cardNow, /** @type {Meanings} */ (Object.fromEntries(form))));
  };
  const content = el("div");
  show(content, () => {
    const { made, error } = state.value;
    if (error) return faultView(error, preview);
    if (!made) return html`<p class="rb-result" aria-busy="true">${t("Reading the card…")}</p>`;
    return html`<form class="rb-choices rb-menu" @submit=${submit}>
      <p>
        ${t("The card becomes a sheet whose figures follow the rules, with your edits. It can be undone.")}
      </p>
      ${made.questions.map(questionView)}
      <button class="rb-main">${t("Make the sheet")}</button>
      ${when(made.noted.length, () => html`<small>${t("These go to the sheet's notes: {names}.", { names: made.noted.join(", ") })}</small>`)}
    </form>`;
  });
  openDialog(t("Make a living sheet"), [content]);
  preview();
}

/** @param {CardQuestion} question */
function questionView({ id, label, written, by_rule: figure, options }) {
  const values = { label, written, figure };
  const words = {
    damage: t("{written} is what is left of {figure}", values),
    own: t("Keep {written} as its full value", values),
    rules: t("Use the rules' {figure}", values),
  };
  return html`<label>
    ${t("{label} is {written} on the card, and {figure} by the rules.", values)}
    <select name=${id}>
      ${options.map((option) => html`<option value=${option}>${words[option]}</option>`)}
    </select>
  </label>`;
}

/** @type {(id: string, cardNow: () => KeptCard, meanings: Meanings) => Promise<undefined>} */
async function replaceCard(id, cardNow, meanings) {
  let sheet = "";
  const change = await commitLivings(async () => {
    const card = cardNow();
    const { living } = await askCore(card, meanings);
    sheet = living.sheet.id;
    return {
      livings: [living],
      campaign: campaignOfCard(card),
      words: t("{name} is now a living sheet", { name: living.sheet.name }),
      alsoInDraft(draft) {
        if (!same(draft.get(CARDS, id), card)) throw new Refusal();
        draft.remove(CARDS, id);
      },
    };
  });
  closeDialog();
  goTo(addressOfSheet(sheet));
  offerUndo(change.id);
  guardScreen(false);
}
