// The panel in which a sheet's tools roll. The sheet stays in reach behind it, for the next tap.
import { all, el } from "../../dom.js";
import { appliedAs, SheetRun } from "../../play/sheet-tool.js";
import { living } from "../../play/sheets.js";
import { hide, mode } from "../../play/tray.js";
import { t } from "../../site.js";
import { closeButtonView, iconButtonView } from "../buttons.js";
import { faultView } from "../result/parts.js";
import { html, nothing, show } from "../view.js";
import { forgetUnapplied, offerUnapplied, proposalView } from "./proposal.js";
import { runView } from "./run.js";

/** @import {Wanted} from "../../play/sheet-tool.js" */
/** @import {Result} from "../../wire.js" */
/**
 * @typedef {object} Heading
 * @property {string} [title]
 * @property {() => unknown} [inspect] opens what was tapped
 * @property {Result[]} [earlier] the results that led here, whose changes are still to be applied
 */

const ABOUT = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v6M12 7.5v.01";
let panel = el("section");
/** @type {Element | null} */
let opener = null;

/** @type {() => Result[]} those that the panel shows */
let results = () => [];

export function closePanel() {
  if (panel.isConnected) offerUnapplied(results());
  if (panel.contains(document.activeElement) && opener instanceof HTMLElement)
    opener.focus({ preventScroll: true });
  panel.remove();
}

for (const type of ["rb-arrive", "hashchange"])
  addEventListener(type, () => [forgetUnapplied(), closePanel()]);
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
export async function openPanel(wanted, heading = {}) {
  const { title, inspect, earlier = [] } = heading;
  /** @type {SheetRun | undefined} */
  let shown;
  if (!panel.contains(document.activeElement)) opener = document.activeElement;
  const inView = () => [...earlier, shown?.tool.result.value ?? []].flat();
  const own = el("section", {
    class: "rb-run-panel md-typeset",
    tabindex: -1,
    "aria-label": wanted.label,
    "data-game": living(wanted.sheet)?.sheet.game,
    "onrb-tap": (/** @type {CustomEvent} */ event) => followOffer(event, wanted.sheet, inView()),
  });
  const place = { isOnPage: () => panel === own, reveal: () => reveal(own) };
  const before = panel;
  panel = own;
  const body = await SheetRun.open(wanted, place).then(
    (run) => {
      shown = run;
      return { name: run.tool.declared.name, draw: () => runView(run) };
    },
    (error) => ({
      name: wanted.label,
      draw: () => faultView(error, () => openPanel(wanted, heading)),
    }),
  );
  before.remove();
  if (panel !== own) return;
  hide();
  forgetUnapplied();
  results = inView;
  show(document.body.appendChild(own), () => [
    html`<div class="rb-dialog-head">
      <h2>${title ?? body.name} ${title ? html`<small>${body.name}</small>` : nothing}</h2>
      ${inspect ? iconButtonView(t("About {name}", { name: title ?? "" }), ABOUT, inspect) : nothing}
      ${closeButtonView(closePanel)}
    </div>`,
    earlier.map((result) => proposalView(result)),
    body.draw(),
  ]);
  own.focus({ preventScroll: true });
  reveal(own);
}

/**
 * A button under a result runs with the sheets that the result had.
 * @param {CustomEvent} event
 * @param {string} sheet
 * @param {Result[]} [results] those that it puts out of sight
 */
export function followOffer(event, sheet, results = []) {
  const { target, inputs, roles = {}, label = "" } = event.detail;
  event.stopPropagation();
  const tapped = Object.keys(inputs).length ? inputs : undefined;
  const earlier = results.filter((result) => !appliedAs(result));
  openPanel({ target, inputs: tapped, roles, sheet, label }, { earlier });
}

/** @param {HTMLElement} within */
function reveal(within) {
  const trouble = within.querySelector(".rb-remark");
  if (trouble) trouble.scrollIntoView({ block: "nearest" });
  else within.scrollTop = 0;
  const isAwaitingDice = !trouble && within.querySelector(".rb-run-button.rb-main");
  if (isAwaitingDice) within.querySelector("[open] [id$='--thrown']")?.scrollIntoView({ block: "center" });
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
