// Adding to a list. The dialog stays open, so that a character's gear goes in at one sitting.
import { one } from "../../dom.js";
import { living } from "../../play/sheets.js";
import { t } from "../../site.js";
import { signal } from "../../vendor/signals.js";
import { wordsOf } from "../result/parts.js";
import { html, when } from "../view.js";
import { boxesView } from "./boxes.js";
import { Chooser } from "./chooser.js";
import { keyOf, openAbout, tryChange, valueAt } from "./parts.js";

/** @import {SheetField, SheetPath} from "../../wire.js" */

/**
 * @param {string} id
 * @param {Pick<SheetField, "path" | "label">} field
 */
export function openAdding(id, { path, label }) {
  const chooser = new Chooser(id, path);
  const added = signal(/** @type {SheetPath} */ ([]));
  const itemsNow = () => {
    const view = living(id)?.view;
    return (view && valueAt(view, path)?.items) ?? [];
  };
  const add = async (/** @type {unknown} */ value) => {
    const before = itemsNow();
    const { reason } = await tryChange(id, { verb: "add", path, value });
    if (reason) return void (chooser.reason.value = reason);
    added.value = itemsNow().find((item) => !before.some((old) => keyOf(old) === keyOf(item)))?.path ?? [];
    chooser.find("");
    /** @type {HTMLElement | null} */ (body.querySelector(".rb-added input"))?.focus();
  };
  const body = openAbout(id, t("Add to {label}", { label: wordsOf(label) }), (view) => {
    const item = added.value.length > path.length ? valueAt(view, added.value) : undefined;
    return html`<div class="rb-added">
        ${item?.edit ? boxesView(id, [item], "added") : when(item, () => t("Added: {name}", { name: wordsOf(item?.label) }))}
      </div>
      ${chooser.view(
        ({ value }) => add(value),
        (name) => add({ name }),
      )}`;
  });
  one("input", body).focus();
}
