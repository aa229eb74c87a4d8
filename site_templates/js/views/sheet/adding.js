// Adding to a list. The dialog stays open, so that a character's gear goes in at one sitting.
import { signal } from "@preact/signals-core";
import { one } from "../../dom.js";
import { living } from "../../play/sheets.js";
import { t } from "../../site.js";
import { wordsOf } from "../result/parts.js";
import { html, when } from "../view.js";
import { boxesView, editable } from "./boxes.js";
import { Chooser } from "./chooser.js";
import { keyOf, openAbout, tryChange, valueAt } from "./parts.js";

/** @import {SheetChoice, SheetField, SheetPath} from "../../wire.js" */

/**
 * @param {string} id
 * @param {SheetField} field
 */
export function openAdding(id, { path, label, each }) {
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
  /**
   * Each name of a map has its box at once, so a column of skills is copied with Enter alone.
   * @param {SheetChoice[]} found
   */
  const foundView = (found) => {
    const held = new Map(itemsNow().map((item) => [wordsOf(item.label), item.given]));
    const boxes = found.map(({ label }) =>
      editable(label, [...path, label], held.get(label), { ...each, label, unit: "" }),
    );
    return boxesView(id, boxes, "found");
  };
  const body = openAbout(id, t("Add to {label}", { label: wordsOf(label) }), (view) => {
    const item = added.value.length > path.length ? valueAt(view, added.value) : undefined;
    return html`<div class="rb-added">
        ${item?.edit ? boxesView(id, [item], "added") : when(item, () => t("Added: {name}", { name: wordsOf(item?.label) }))}
      </div>
      ${chooser.view(
        ({ value }) => (each ? one(".rb-found input", body).focus() : add(value)),
        (name) => add({ name }),
        each && foundView,
      )}`;
  });
  one("input", body).focus();
}
