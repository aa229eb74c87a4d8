// The tracker's use of the dialog at the foot of the page.
import { openDialog } from "../../dialog.js";
import { el } from "../../dom.js";
import { show } from "../view.js";

/**
 * @param {string} title
 * @param {() => unknown} view
 */
export function openPanel(title, view) {
  const panel = el("div", { class: "rb-fight-panel", tabindex: -1 });
  openDialog(title, [panel]);
  show(panel, view);
  panel.focus({ preventScroll: true }); // the button that led here may have gone with the last panel
  return panel;
}
