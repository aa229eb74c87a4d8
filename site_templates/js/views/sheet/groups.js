// A sheet's groups of values. Each folds away, and stays so on every sheet of its kind.
import { signal } from "@preact/signals-core";
import { living } from "../../play/sheets.js";
import { changePreference, preference } from "../../preferences.js";
import { t } from "../../site.js";
import { wordsOf } from "../result/parts.js";
import { html, repeat, when } from "../view.js";
import { openAdding } from "./adding.js";
import { rowsView } from "./fields.js";
import { poolsIn, saysSomething, sectionsOf } from "./layout.js";
import { keyOf, openAbout, pillView } from "./parts.js";
import { poolsView } from "./pools.js";

/** @import {SheetField, SheetGroup, SheetView} from "../../wire.js" */

/** @returns {string[]} */
const storedFolds = () => [preference("sheet-folds") ?? []].flat();
const folded = signal(storedFolds());

/** @type {(id: string, label: string) => string} */
const foldOf = (id, label) => `${living(id)?.sheet.game}/${living(id)?.sheet.kind}/${label}`;

/** @type {(id: string, label: string, isFolded: boolean) => void} */
function fold(id, label, isFolded) {
  const others = storedFolds().filter((other) => other !== foldOf(id, label));
  folded.value = isFolded ? [...others, foldOf(id, label)] : others;
  changePreference("sheet-folds", () => folded.value);
}

/** @param {SheetView} view */
export const groupsOf = ({ groups }) => sectionsOf(groups, t("Details"));

/** @type {(id: string, label: string) => void} */
export function goToGroup(id, label) {
  fold(id, label, false);
  const heading = document.querySelector(`.rb-sheet [data-group="${CSS.escape(label)}"] h3 > button`);
  /** @type {HTMLElement | null} */ (heading)?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

/**
 * @param {string} id
 * @param {string} label
 * @param {SheetField[]} lists with several, it asks which
 */
function addView(id, label, lists) {
  const title = t("Add to {label}", { label });
  /** @param {SheetField} list */
  const listView = (list) =>
    html`<button type="button" @click=${() => openAdding(id, list)}>${wordsOf(list.label)}</button>`;
  const add = () =>
    lists.length === 1
      ? openAdding(id, lists[0])
      : openAbout(id, title, () => html`<div class="rb-choices">${lists.map(listView)}</div>`);
  return when(lists.length, () => pillView(`+ ${t("Add")}`, add, { adds: true, label: title }));
}

/**
 * In play, what is empty is left out, and what rolls among the attacks is only named.
 * @param {string} id
 * @param {SheetGroup} group
 * @param {boolean} isEditing
 */
export function groupView(id, { label, fields }, isEditing) {
  const attacks = living(id)?.view?.attacks.map(keyOf) ?? [];
  const shown = isEditing ? fields : fields.filter(saysSomething);
  const plain = shown.filter(({ items }) => !items);
  const view = living(id)?.view;
  const hasPools = view && poolsIn(view, label).length;
  const growing = fields.filter(({ adds }) => adds);
  const isFolded = !isEditing && folded.value.includes(foldOf(id, label));
  /** @param {SheetField} list */
  const listView = (list) => {
    const name = wordsOf(list.label);
    const items = (list.items ?? []).map((item) =>
      attacks.includes(keyOf(item)) ? { ...item, tap: undefined, value: [], note: [] } : item,
    );
    const adds = isEditing && list.adds ? [list] : [];
    return html`<div data-field=${list.name}>
      ${when(
        name !== label,
        () =>
          html`<header>
            <h4>${name}</h4>
            ${addView(id, name, adds)}
          </header>`,
      )}
      ${rowsView(id, items, isEditing)}
    </div>`;
  };
  const lists = shown.filter(({ items }) => items);
  return when(
    shown.length || growing.length || hasPools,
    () =>
      html`<section class="rb-sheet-group ${shown.length ? "" : "rb-unprinted"}" data-group=${label}>
        <header>
          <h3>
            <button
              type="button"
              aria-expanded=${!isFolded}
              ?disabled=${isEditing || !shown.length}
              @click=${() => fold(id, label, !isFolded)}
            >
              ${label}
            </button>
          </h3>
          ${addView(id, label, isEditing ? growing.filter((list) => wordsOf(list.label) === label) : growing)}
        </header>
        <div class=${isFolded ? "rb-folded" : ""}>
          ${poolsView(id, label)}${rowsView(id, plain, isEditing)}${repeat(lists, keyOf, listView)}
        </div>
      </section>`,
  );
}
