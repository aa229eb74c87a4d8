// The tools that a sheet has a role in. Those that were used last are kept at hand.
import { signal } from "@preact/signals-core";
import { closeDialog } from "../../dialog.js";
import { changePreference, preference } from "../../preferences.js";
import { t } from "../../site.js";
import { html, when } from "../view.js";
import { openPanel } from "./panel.js";
import { pillView } from "./parts.js";

/** @import {SheetTool, SheetView} from "../../wire.js" */

const MOST_SHOWN_WHOLE = 8;
const MOST_AT_HAND = 4;
const MOST_REMEMBERED = 60;

/** @returns {string[]} */
const storedUses = () => [preference("sheet-tools") ?? []].flat();
/** The last used comes first. */
const used = signal(storedUses());

/** @param {SheetTool} tool */
const useOf = ({ target, role }) => `${target} ${role}`;

/**
 * @param {string} id
 * @param {SheetView} view
 * @param {SheetTool} tool
 */
export function useTool(id, { name }, tool) {
  used.value = [...new Set([useOf(tool), ...storedUses()])].slice(0, MOST_REMEMBERED);
  changePreference("sheet-tools", () => used.value);
  closeDialog();
  openPanel({ target: tool.target, sheet: id, roles: { [tool.role]: id }, label: name });
}

/**
 * @param {string} id
 * @param {SheetView} view
 * @param {() => unknown} showAll
 */
export function toolsView(id, view, showAll) {
  const { tools } = view;
  const recent = used.value.flatMap((use) => tools.filter((tool) => useOf(tool) === use));
  // In the sheet's own order, so that a tool doesn't move away from the finger that used it.
  const atHand = tools.filter(
    (tool) => tools.length <= MOST_SHOWN_WHOLE || recent.slice(0, MOST_AT_HAND).includes(tool),
  );
  return when(
    tools.length,
    () =>
      html`<div class="rb-sheet-tools rb-unprinted" role="group" aria-label=${t("Tools")}>
        ${when(atHand.length < tools.length, () => pillView(t("All {count} tools", { count: tools.length }), showAll))}
        ${atHand.map((tool) => pillView(tool.name, () => useTool(id, view, tool)))}
      </div>`,
  );
}
