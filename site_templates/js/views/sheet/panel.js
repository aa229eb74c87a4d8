// The panel in which a sheet's tools roll. The sheet stays in reach behind it, for the next tap.
import { all, el } from "../../dom.js";
import { SheetRun } from "../../play/sheet-tool.js";
import { living } from "../../play/sheets.js";
import { hide, mode } from "../../play/tray.js";
import { t } from "../../site.js";
import { closeButtonView, iconButtonView } from "../buttons.js";
import { faultView } from "../result/parts.js";
import { html, nothing, show } from "../view.js";
import { runView } from "./run.js";

/** @import {Wanted} from "../../play/sheet-tool.js" */
/** @typedef {{title?: string, inspect?: () => unknown}} Heading `inspect` opens what was tapped */

const ABOUT = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v6M12 7.5v.01";
let panel = el("section");
/** @type {Element | null} */
let opener = null;

export function closePanel() {
  if (panel.contains(document.activeElement) && opener instanceof HTMLElement)
    opener.focus({ preventScroll: true });
  panel.remove();
}

for (const type of ["rb-arrive", "hashchange"]) addEventListener(type, closePanel);
addEventListener(
  "keydown",
  ({ key }) => key === "Escape" && !document.querySelector("dialog:modal") && closePanel(),
  true,
);
// The tray has the same place on the screen.
mode.subscribe((now) => now === "hidden" || closePanel());

/**
 * @param {Wanted} wanted
 * @param {Heading} [heading]
 */
export async function openPanel(wanted, { title, inspect } = {}) {
  if (!panel.contains(document.activeElement)) opener = document.activeElement;
  const own = el("section", {
    class: "rb-run-panel md-typeset",
    tabindex: -1,
    "aria-label": wanted.label,
    "data-game": living(wanted.sheet)?.sheet.game,
    "onrb-tap": (/** @type {CustomEvent} */ event) => followOffer(event, wanted.sheet),
  });
  const place = { isOnPage: () => panel === own, reveal: () => reveal(own) };
  const before = panel;
  panel = own;
  const body = await SheetRun.open(wanted, place).then(
    (run) => ({ name: run.tool.declared.name, draw: () => runView(run) }),
    (error) => ({
      name: wanted.label,
      draw: () => faultView(error, () => openPanel(wanted, { title, inspect })),
    }),
  );
  before.remove();
  if (panel !== own) return;
  hide();
  show(document.body.appendChild(own), () => [
    html`<div class="rb-dialog-head">
      <h2>${title ?? body.name} ${title ? html`<small>${body.name}</small>` : nothing}</h2>
      ${inspect ? iconButtonView(t("About {name}", { name: title ?? "" }), ABOUT, inspect) : nothing}
      ${closeButtonView(closePanel)}
    </div>`,
    body.draw(),
  ]);
  own.focus({ preventScroll: true });
  reveal(own);
}

/**
 * A button under a result runs with the sheets that the result had.
 * @param {CustomEvent} event
 * @param {string} sheet
 */
export function followOffer(event, sheet) {
  const { target, inputs, roles = {}, label = "" } = event.detail;
  event.stopPropagation();
  openPanel({ target, inputs, roles, sheet, label });
}

/** @param {HTMLElement} within */
function reveal(within) {
  const trouble = within.querySelector(".rb-remark");
  if (trouble) trouble.scrollIntoView({ block: "nearest" });
  else within.scrollTop = 0;
  centerPicks(within);
}

/**
 * Scrolls each row of choices to the one that is chosen.
 * @param {HTMLElement} within
 */
export function centerPicks(within) {
  for (const pill of all(".rb-picks > [aria-pressed=true]", within)) {
    const row = /** @type {HTMLElement} */ (pill.parentElement);
    row.scrollLeft = pill.offsetLeft - (row.clientWidth - pill.offsetWidth) / 2;
  }
}
