// A question with several answers, over the page.
import { closeDialog, openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { html, show } from "./view.js";

/**
 * Gives the key of the answer that was tapped, or nothing if the dialog is closed.
 * @template {string} Key
 * @param {string} title
 * @param {unknown} explanation
 * @param {Record<Key, string>} answers the first is the main one
 * @returns {Promise<Key | undefined>}
 */
export function choose(title, explanation, answers) {
  return new Promise((resolve) => {
    const content = el("div");
    const buttons = Object.entries(answers).map(([key, words], at) => {
      const press = () => [resolve(/** @type {Key} */ (key)), closeDialog()];
      return html`<button type="button" class=${at ? "" : "rb-main"} @click=${press}>${words}</button>`;
    });
    show(
      content,
      () =>
        html`${explanation}
          <div class="rb-choices">${buttons}</div>`,
    );
    openDialog(title, [content]);
    const dialog = content.closest("dialog");
    dialog?.addEventListener("close", function closed() {
      if (dialog.open && content.isConnected) return; // the late event of the dialog before
      dialog.removeEventListener("close", closed);
      resolve(undefined);
    });
  });
}
