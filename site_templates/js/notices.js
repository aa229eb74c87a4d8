// Telling the player what a tap did, and guarding what a tap destroys.
import { announce, button, el, fill } from "./dom.js";
import { t } from "./site.js";

/**
 * Announce something, and show it for a few seconds.
 * @param {string} words
 */
export function toast(words) {
  const said = announce(words);
  said.className = "rb-toast";
  setTimeout(() => said.removeAttribute("class"), 5000);
}

/**
 * Whether the player agrees to something that can't be undone.
 * @param {string} question
 * @param {string} yes the words on the button that agrees
 * @returns {Promise<boolean>}
 */
export function askFirst(question, yes) {
  const dialog = el("dialog", { class: "rb-dialog md-typeset", role: "alertdialog", "aria-label": question });
  const choices = [
    button(yes, () => dialog.close("yes"), { class: "rb-main" }),
    button(t("Cancel"), () => dialog.close(), { autofocus: true }),
  ];
  fill(dialog, el("p", {}, question), el("div", { class: "rb-choices" }, choices));
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
