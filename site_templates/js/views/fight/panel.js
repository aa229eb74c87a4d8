// The tracker's use of the dialog at the foot of the page.
import { openDialog } from "../../dialog.js";
import { el } from "../../dom.js";
import { show } from "../view.js";

/**
 * @param {string} title
 * @param {() => unknown} view
 */
export function openPanel(title, view) {
  const panel = el("div", { class: "rb-fight-panel" });
  openDialog(title, [panel]);
  show(panel, view);
  return panel;
}
