// The panel that slides over the foot of the page, for previews and menus.
import { closeButton, el, fill } from "./dom.js";

const dialog = el("dialog", { class: "rb-sheet md-typeset", "aria-labelledby": "rb-sheet-title" });
dialog.addEventListener("click", ({ target, clientY }) => {
  if (target === dialog && clientY < dialog.getBoundingClientRect().top) closeSheet();
});
dialog.addEventListener("close", () => dialog.open || empty());
addEventListener("rb-arrive", closeSheet);

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {import("./dom.js").Child} [action] goes beside the title
 * @param {import("./dom.js").Child} [back] goes before it
 */
export function openSheet(title, content, action, back) {
  empty();
  const heading = el("h2", { id: "rb-sheet-title" }, title);
  const head = el("div", { class: "rb-sheet-head" }, back, heading, action, closeButton(closeSheet));
  fill(dialog, head, content, el("div", { class: "rb-live rb-hidden", role: "status" }));
  if (!dialog.open) document.body.appendChild(dialog).showModal();
  dialog.scrollTop = 0;
  dialog.dispatchEvent(new Event("rb-mount", { bubbles: true }));
}

/** Gives a way to put back what the sheet shows now, as it is. */
export function keepSheet() {
  const { scrollTop } = dialog;
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const parts = [...dialog.children].filter((part) => !part.matches(".rb-tray"));
  return () => {
    empty();
    fill(dialog, parts).scrollTop = scrollTop;
    focused?.focus({ preventScroll: true });
  };
}

export function closeSheet() {
  dialog.close();
}

function empty() {
  // The dice tray moves in here to show a roll, since nothing outside can be reached.
  const tray = dialog.querySelector(".rb-tray");
  if (tray) document.body.append(tray);
  fill(dialog);
}
