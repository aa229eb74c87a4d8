// Under a result: what its tool now remembers, and the taps that take that back.
import { signal } from "@preact/signals-core";
import { toast } from "../../notices.js";
import { runRemembering, startAgain } from "../../play/remembering.js";
import { historyOf, undo } from "../../play/sheets.js";
import { siteUrl, t } from "../../site.js";
import { html, when } from "../view.js";

/** @import {Remembered} from "../../play/remembering.js" */

/**
 * As `runRemembering`, with the view that goes under a result.
 * @param {Parameters<typeof runRemembering>} asked
 */
export async function runAndShow(...asked) {
  const [answer, remembered] = await runRemembering(...asked);
  return { answer, view: remembered && rememberedView(remembered) };
}

/** @param {Remembered} remembered */
function rememberedView(remembered) {
  const last = signal(remembered.change);
  const reset = () =>
    startAgain(remembered).then(
      (change) => (last.value = change),
      (error) => toast(error.message),
    );
  return () => {
    const change = historyOf(remembered.sheet).find(({ id }) => id === last.value);
    return html`<div class="rb-actions" data-rb="remembered">
      ${when(change, () => html`<p class="rb-note" role="status">${change?.said}</p>`)}
      ${when(change?.canUndo, () => html`<button type="button" data-rb="undo" @click=${() => undo(change?.id ?? "")}>${t("Undo")}</button>`)}
      <button type="button" @click=${reset}>${t("Start again")}</button>
      <a href=${siteUrl(`screen/#sheet=${remembered.sheet}`)}>${t("Decks and clocks")}</a>
    </div>`;
  };
}
