// A sheet's notes. What is being typed is kept on the device until it has been stored.
import { signal } from "@preact/signals-core";
import { without } from "../../play/form-values.js";
import { living } from "../../play/sheets.js";
import { changePreference, preference } from "../../preferences.js";
import { t } from "../../site.js";
import { mergeText } from "../../state/merge-text.js";
import { boxOf } from "../controls.js";
import { spansView } from "../result/parts.js";
import { html, when } from "../view.js";
import { pillView, reasonView, tryChange } from "./parts.js";

/** @import {SheetView} from "../../wire.js" */

const DRAFTS = "unstored-notes";
/** The ids of the sheets whose box is open. */
const opened = signal(Object.keys(preference(DRAFTS) ?? {}));
const reason = signal("");
/** Leaving the box and tapping Save both store it, and the second must see what the first did. */
let saving = Promise.resolve();

/** @type {(id: string) => {base: string, text: string} | undefined} */
const draftOf = (id) => preference(DRAFTS)?.[id];

/**
 * @param {string} id
 * @param {SheetView} view
 */
export function notesView(id, { notes, notes_text }) {
  const isOpen = opened.value.includes(id);
  const box = () => /** @type {HTMLTextAreaElement | null} */ (document.getElementById("rb-sheet-notes"));
  const keep = (/** @type {Event} */ event) =>
    changePreference(DRAFTS, (drafts) => ({
      ...drafts,
      [id]: { base: drafts?.[id]?.base ?? notes_text, text: boxOf(event).value },
    }));
  const save = async () => {
    const { base = notes_text, text = notes_text } = draftOf(id) ?? {};
    // A tool or another tab may have written here since the typing began.
    const value = mergeText(base, text, living(id)?.view?.notes_text ?? base);
    reason.value = (await tryChange(id, { verb: "set", path: ["notes"], value })).reason;
    if (!reason.value && draftOf(id)?.text === text)
      changePreference(DRAFTS, (drafts) => without(drafts, id));
  };
  const store = () => (saving = saving.then(save, save));
  const toggle = async () => {
    if (isOpen) await store();
    if (isOpen && reason.value) return;
    opened.value = isOpen ? opened.value.filter((other) => other !== id) : [...opened.value, id];
    box()?.focus();
  };
  const editorView = () =>
    html`<textarea
        id="rb-sheet-notes"
        rows="9"
        aria-label=${t("Notes")}
        placeholder=${t("Dice such as 2d6 will roll, and [[a name]] will link to its page.")}
        .value=${draftOf(id)?.text ?? notes_text}
        @input=${keep}
        @change=${store}
      ></textarea
      >${reasonView(reason.value)}`;
  const how = { adds: true, label: isOpen ? t("Save the notes") : t("Edit the notes") };
  return html`<section class="rb-sheet-group ${notes_text ? "" : "rb-unprinted"}" data-field="notes">
    <header>
      <h3><span>${t("Notes")}</span></h3>
      ${pillView(isOpen ? t("Save") : t("Edit"), toggle, how)}
    </header>
    ${when(isOpen, editorView)}
    ${when(!isOpen, () => notes.map((line) => html`<p class="rb-sheet-notes">${spansView(line)}</p>`))}
  </section>`;
}
