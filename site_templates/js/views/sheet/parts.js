// What the parts of a sheet share: changing it, finding a value in it, and showing one in a dialog.
import { openDialog } from "../../dialog.js";
import { announce, el } from "../../dom.js";
import { toast } from "../../notices.js";
import { isSame } from "../../play/form-values.js";
import { faultOf } from "../../play/running.js";
import { applyChanges, living } from "../../play/sheets.js";
import { t } from "../../site.js";
import { spansView } from "../result/parts.js";
import { html, nothing, show, when } from "../view.js";

/** @import {Change, SheetField, SheetItem, SheetPath, SheetView, Spans} from "../../wire.js" */
/** @typedef {SheetItem & Partial<SheetField>} Shown a field, an item or a fact */

/** @param {unknown} error */
export const messageOf = (error) => faultOf(error)?.message ?? t("That couldn't be loaded.");

/**
 * It gives what changed, or else the reason why nothing did.
 * @param {string} sheet
 * @param {Omit<Change, "sheet">[]} changes
 */
export async function tryChange(sheet, ...changes) {
  try {
    const changed = await applyChanges(changes.map((change) => ({ ...change, sheet })));
    announce(changed.map(({ words }) => words).join(". "));
    return { changed, reason: "" };
  } catch (error) {
    if (!faultOf(error)) throw error;
    return { changed: [], reason: messageOf(error) };
  }
}

/**
 * For a change that has no box to show a refusal by.
 * @param {string} sheet
 * @param {Omit<Change, "sheet">} change
 */
export async function changeSheet(sheet, change) {
  const { reason } = await tryChange(sheet, change);
  if (reason) toast(reason);
}

/** @param {{path: SheetPath}} value */
export const keyOf = ({ path }) => JSON.stringify(path);

/**
 * @param {SheetView} view
 * @param {SheetPath} path
 */
export function valueAt({ groups, conditions, attacks, answered }, path) {
  /** @type {(value: Shown) => Shown[]} */
  const within = (value) => [value, ...[...(value.items ?? []), ...(value.facts ?? [])].flatMap(within)];
  return [...groups.flatMap(({ fields }) => fields), conditions ?? [], attacks, answered]
    .flat()
    .flatMap(within)
    .find((value) => isSame(value.path, path));
}

/**
 * A dialog that follows the sheet.
 * @param {string} id
 * @param {string} title
 * @param {(view: SheetView) => unknown} draw
 */
export function openAbout(id, title, draw) {
  const body = el("div", { class: "rb-detail", "data-game": living(id)?.sheet.game });
  openDialog(title, [body]);
  show(body, () => {
    const view = living(id)?.view;
    return view ? draw(view) : nothing;
  });
  return body;
}

/** @param {Spans[]} [steps] */
export const explanationView = (steps = []) =>
  when(
    steps.length,
    () =>
      html`<ul class="rb-steps">
        ${steps.map((step) => html`<li>${spansView(step)}</li>`)}
      </ul>`,
  );

/**
 * @param {string} reason
 * @param {string} [id]
 */
export const reasonView = (reason, id) =>
  when(reason, () => html`<p id=${id ?? nothing} class="rb-remark rb-error" role="alert">${reason}</p>`);

/**
 * @param {unknown} words
 * @param {(event: Event) => unknown} press
 * @param {{pressed?: boolean, label?: string, adds?: boolean}} [how]
 */
export const pillView = (words, press, { pressed, label, adds } = {}) =>
  html`<button
    type="button"
    class="rb-pill ${adds ? "rb-add" : ""}"
    aria-label=${label ?? nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${press}
  >
    <span>${words}</span>
  </button>`;

/**
 * A listener for the Enter key in a box.
 * @param {(box: HTMLInputElement) => unknown} act
 */
export const onEnter = (act) => (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  act(event.target);
};
