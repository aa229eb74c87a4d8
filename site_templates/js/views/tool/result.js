// A result under its form.
import { t } from "../../site.js";
import { outcomeView, workingView } from "../result/outcome.js";
import { fieldsView } from "../result/parts.js";
import { html, nothing, signalFor, when } from "../view.js";
import { choiceView, missingView } from "./choices.js";

/** @import {Result} from "../../wire.js" */

export const isPinned = signalFor(false);

/**
 * A second press takes it off the screen again.
 * @param {Result} result
 */
export async function pin(result) {
  const { toggleResult } = await import("../screen/pins.js");
  toggleResult(result, isPinned(result));
}

/** @param {Result} result */
export const copy = async (result) => (await import("../copy.js")).copyResult(result);

/** @param {Result} result */
const keepAsSheet = async (result) => (await import("../sheet/making.js")).keepAsSheet(result);

/**
 * @param {string} id its form's
 * @param {import("../../play/tool.js").Tool} tool
 * @param {Result} result
 * @param {unknown} [proposal] what it would change on sheets
 */
export function resultView(id, tool, result, proposal) {
  const pinned = isPinned(result).value;
  const actions = html`<div class="rb-actions">
    ${when(tool.declared.makes, () => html`<span class="rb-next"><button type="button" @click=${() => keepAsSheet(result)}>${t("Keep as a sheet")}</button></span>`)}
    <button type="button" aria-pressed=${pinned} @click=${() => pin(result)}>
      ${pinned ? t("Pinned") : t("Pin")}
    </button>
    <button type="button" @click=${() => copy(result)}>${t("Copy")}</button>
    ${when(tool.earlier?.any, () => html`<button type="button" @click=${() => tool.earlier?.back()}>${t("Back to the one before")}</button>`)}
  </div>`;
  // A character runs to many screens, so its buttons come first.
  const isLong = result.type === "generator";
  return html`<div class="rb-result" data-rb=${tool.isWaiting.value ? nothing : "result"}>
    ${outcomeView(result, tool.place.label)} ${proposal} ${isLong ? actions : nothing}
    ${missingView(tool, result)}
    ${fieldsView(result.fields, { controls: (field) => choiceView(id, tool, field) })} ${workingView(result)}
    ${isLong ? nothing : actions}
  </div>`;
}
