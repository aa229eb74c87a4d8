// On a tool's own page: choosing the sheets that it is about.
import { effect, untracked } from "@preact/signals-core";
import { Cast } from "../../play/sheet-tool-cast.js";
import { html } from "../view.js";
import { followOffer } from "./panel.js";
import { proposalView } from "./proposal.js";
import { roleView } from "./run.js";
import { styled } from "./styles.js";

/**
 * @param {import("../../play/tool.js").Tool} tool
 * @param {HTMLElement} form
 * @returns {Promise<import("../tool/form.js").SheetParts>}
 */
export async function sheetParts(tool, form) {
  const { roles = [] } = tool.declared;
  const [game] = tool.target.split("/");
  const cast = new Cast(roles, Object.fromEntries(roles.map(({ name }) => [name, ""])), game);
  const stop = effect(() => {
    const sheets = cast.files();
    if (!form.isConnected) return stop();
    untracked(() => tool.follow(sheets));
  });
  /** @type {(role: string, id: string) => void} */
  const choose = (role, id) => {
    // What was typed for somebody else would beat the sheet.
    if (id) tool.values.forget(tool.declared.inputs.filter((input) => input.roles?.includes(role)));
    cast.choose(role, id);
    tool.result.value = null;
    tool.refresh();
  };
  form.addEventListener("rb-tap", (event) => {
    const [sheet] = Object.values(/** @type {CustomEvent} */ (event).detail.roles ?? {});
    if (sheet) followOffer(/** @type {CustomEvent} */ (event), sheet);
  });
  await styled;
  return {
    roles: () =>
      html`<div class="rb-span">
        ${roles.map((role) => roleView(cast, role, (id) => choose(role.name, id)))}
      </div>`,
    proposal: proposalView,
  };
}
