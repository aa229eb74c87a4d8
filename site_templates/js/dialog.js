// The panel that slides over the foot of the page, for previews and menus.
import { closeButton, el, fill } from "./dom.js";

const dialog = el("dialog", { class: "rb-dialog md-typeset", "aria-labelledby": "rb-dialog-title" });
dialog.addEventListener("click", ({ target, clientY }) => {
  if (target === dialog && clientY < dialog.getBoundingClientRect().top) closeDialog();
});
dialog.addEventListener("close", () => dialog.open || fill(dialog));
addEventListener("rb-arrive", closeDialog);

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {import("./dom.js").Child} [action] goes beside the title
 * @param {import("./dom.js").Child} [back] goes before it
 */
export function openDialog(title, content, action, back) {
  const heading = el("h2", { id: "rb-dialog-title" }, title);
  const head = el("div", { class: "rb-dialog-head" }, back, heading, action, closeButton(closeDialog));
  fill(dialog, head, content, el("div", { class: "rb-live rb-hidden", role: "status" }));
  if (!dialog.open) document.body.appendChild(dialog).showModal();
  dialog.scrollTop = 0;
  dialog.dispatchEvent(new Event("rb-mount", { bubbles: true }));
}

/** Gives a way to put back what the dialog shows now, as it is. */
export function keepDialog() {
  const { scrollTop } = dialog;
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const parts = [...dialog.children].filter((part) => !part.matches(".rb-tray-place"));
  return () => {
    fill(dialog, parts).scrollTop = scrollTop;
    focused?.focus({ preventScroll: true });
  };
}

export function closeDialog() {
  dialog.close();
}
