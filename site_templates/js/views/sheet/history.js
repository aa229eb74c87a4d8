// The changes that were made to a sheet, each with its Undo.
import { historyOf, undo } from "../../play/sheets.js";
import { t } from "../../site.js";
import { html, repeat, when } from "../view.js";
import { openAbout } from "./parts.js";

const TIME = new Intl.DateTimeFormat(document.documentElement.lang || undefined, {
  dateStyle: "medium",
  timeStyle: "short",
});

/** @param {string} id */
export function openHistory(id) {
  openAbout(id, t("History"), () => {
    const changes = historyOf(id);
    /** @param {(typeof changes)[number]} change */
    const changeView = ({ id, words, said, time, canUndo }) =>
      html`<div class="rb-fact rb-long">
        <span>${said}<small>${TIME.format(time)}</small></span>
        ${when(canUndo, () => html`<button type="button" data-rb="undo" aria-label=${`${t("Undo")}: ${words}`} @click=${() => undo(id)}>${t("Undo")}</button>`)}
      </div>`;
    return changes.length
      ? html`<div class="rb-history">${repeat(changes, ({ id }) => id, changeView)}</div>`
      : html`<p>${t("Nothing has been changed yet.")}</p>`;
  });
}
