// A campaign's notes: long text, in which the core finds links and dice.
import { signal } from "@preact/signals-core";
import { readNotes, writeNotes } from "../../play/campaign-changes.js";
import { t } from "../../site.js";
import { spansView } from "../result/parts.js";
import { html, live, when } from "../view.js";

/** @import {Campaign} from "../../state/types.js" */

/** The id of the campaign whose notes are being written. */
const writing = signal("");

/** @param {Campaign} campaign */
export function notesView(campaign) {
  const { id, notes = "", read } = campaign;
  const isWriting = writing.value === id;
  if (!isWriting) readNotes(campaign);
  /** @param {Event} event */
  const toggle = ({ currentTarget }) => {
    writing.value = isWriting ? "" : id;
    /** @type {Element} */ (currentTarget).closest("section")?.querySelector("textarea")?.focus();
  };
  /** @param {{target: HTMLTextAreaElement}} event */
  const typed = ({ target }) => writeNotes(campaign, target.value);
  const text = read?.of === notes ? spansView(read.spans) : notes;
  return html`<section class="rb-campaign-notes ${notes ? "" : "rb-unprinted"}">
    <div class="rb-heading" data-place="notes">
      <h3>${t("Notes")}</h3>
      <button type="button" @click=${toggle}>${isWriting ? t("Done") : t("Write notes")}</button>
    </div>
    ${
      isWriting
        ? html`<textarea rows="10" aria-label=${t("Notes")} .value=${live(notes)} @input=${typed}></textarea>
            <small
              >${t("Saved as you type. Dice such as 2d6 will roll, and [[a name]] will link to its rule.")}</small
            >`
        : when(notes, () => html`<div class="rb-written">${text}</div>`)
    }
  </section>`;
}
