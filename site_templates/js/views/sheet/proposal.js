// What a result would change on sheets, and the tap that makes it so.
import { announce } from "../../dom.js";
import { toast } from "../../notices.js";
import { appliedAs, applyResult } from "../../play/sheet-tool.js";
import { living, undo } from "../../play/sheets.js";
import { t } from "../../site.js";
import { html, nothing } from "../view.js";
import { messageOf, ownWords } from "./parts.js";

/** @import {Changed, Result} from "../../wire.js" */

/** @param {Result} result */
export function proposalView(result) {
  /** @type {(change: Changed) => boolean} */
  const isToPool = ({ sheet, path }) =>
    Boolean(living(sheet)?.view?.pools.some((pool) => pool.path[0] === path[0]));
  // A wound matters more than a spent cartridge.
  const changes = (result.changes ?? []).toSorted((one, other) => +isToPool(other) - +isToPool(one));
  if (!changes.length) return nothing;
  const applied = appliedAs(result);
  const press = (/** @type {MouseEvent} */ { detail: taps }) => {
    // The second half of a double tap on Apply would land on Undo.
    if (applied) return applied.id && taps < 2 && undo(applied.id);
    return applyResult(result).then(
      () => announce(t("Applied")),
      (error) => toast(messageOf(error)),
    );
  };
  const sheetView = (/** @type {string} */ id) => {
    const name = living(id)?.sheet.name ?? "";
    const own = changes.filter(({ sheet }) => sheet === id);
    return html`<small>${name} ${applied?.id ? `· ${t("Applied")}` : ""}</small>
      ${own.map((change) => html`<div class=${isToPool(change) ? "rb-harm" : nothing}>${ownWords(change.words, name)}</div>`)}`;
  };
  return html`<div class="rb-proposal">
    <div>${[...new Set(changes.map(({ sheet }) => sheet))].map(sheetView)}</div>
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
