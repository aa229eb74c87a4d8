// What a result would change on sheets, and the tap that makes it so.
import { announce, banner, button, dismiss } from "../../dom.js";
import { toast } from "../../notices.js";
import { appliedAs, applyResult } from "../../play/sheet-tool.js";
import { living, undo } from "../../play/sheets.js";
import { t } from "../../site.js";
import { html, nothing } from "../view.js";
import { messageOf } from "./parts.js";

/** @import {Changed, Result} from "../../wire.js" */

/** @type {(change: Changed) => boolean} */
const isToPool = ({ sheet, path }) =>
  Boolean(living(sheet)?.view?.pools.some((pool) => pool.path[0] === path[0]));

/** @type {(change: Changed) => number} */
const weightOf = (change) =>
  isToPool(change) ? 2 : living(change.sheet)?.view?.conditions?.name === change.path[0] ? 1 : 0;

/**
 * A wound and a condition matter more than a spent cartridge.
 * @param {Changed[]} [changes]
 */
const byWeight = (changes = []) => changes.toSorted((one, other) => weightOf(other) - weightOf(one));

/** @param {Changed[]} [changes] */
export const summaryOf = (changes) =>
  byWeight(changes)
    .map(({ words }) => words)
    .join("; ");

/** @param {Result} result */
const apply = (result) =>
  applyResult(result).then(
    () => announce(t("Applied")),
    (error) => toast(messageOf(error)),
  );

export const forgetUnapplied = () => dismiss("unapplied");

/**
 * A roll that is closed changes nothing, so the player is told, and can still apply it.
 * @param {Result[]} results
 */
export function offerUnapplied(results) {
  const waiting = results.filter((result) => result.changes?.length && !appliedAs(result));
  if (!waiting.length) return;
  const changes = summaryOf(waiting.flatMap(({ changes = [] }) => changes));
  const applyAll = () => [forgetUnapplied(), ...waiting.map(apply)];
  banner("unapplied", t("Not applied: {changes}", { changes }), button(t("Apply"), applyAll));
}

/**
 * Under each sheet's name.
 * @param {Changed[]} changes
 * @param {string} [remark] follows the names
 */
export function changesView(changes, remark = "") {
  const sorted = byWeight(changes);
  const sheetView = (/** @type {string} */ id) =>
    html`<small>${living(id)?.sheet.name} ${remark}</small>
      ${sorted.filter(({ sheet }) => sheet === id).map((change) => html`<div class=${isToPool(change) ? "rb-harm" : nothing}>${change.what}</div>`)}`;
  return html`<div>${[...new Set(sorted.map(({ sheet }) => sheet))].map(sheetView)}</div>`;
}

/** @param {Result} result */
export function proposalView(result) {
  const { changes = [] } = result;
  if (!changes.length) return nothing;
  const applied = appliedAs(result);
  const press = (/** @type {MouseEvent} */ { detail: taps }) => {
    // The second half of a double tap on Apply would land on Undo.
    if (applied) return applied.id && taps < 2 && undo(applied.id);
    return apply(result);
  };
  return html`<div class="rb-proposal">
    ${changesView(changes, applied?.id ? `· ${t("Applied")}` : "")}
    <button
      type="button"
      class=${applied ? "" : "rb-main"}
      data-rb=${applied?.id ? "undo" : "apply"}
      @click=${press}
    >
      ${applied?.id ? t("Undo") : t("Apply")}
    </button>
  </div>`;
}
