// Anything on a long sheet, by a few letters of its name: a roll, a value, a tool or a group.
import { signal } from "@preact/signals-core";
import { closeDialog } from "../../dialog.js";
import { one } from "../../dom.js";
import { isSpoiler, t } from "../../site.js";
import { boxOf } from "../controls.js";
import { wordsOf } from "../result/parts.js";
import { html, when } from "../view.js";
import { rowsView } from "./fields.js";
import { goToGroup, groupsOf } from "./groups.js";
import { saysSomething } from "./layout.js";
import { keyOf, onEnter, openAbout, pillView } from "./parts.js";
import { useTool } from "./tools.js";

/** @param {string} words */
const plain = (words) => words.normalize("NFD").replace(/\p{M}/gu, "").replace(/\p{P}/gu, " ").toLowerCase();

/**
 * @param {string} id
 * @param {boolean} [isForTools]
 */
export function openFinder(id, isForTools) {
  const typed = signal("");
  const body = openAbout(id, isForTools ? t("Tools") : t("Find on this sheet"), (view) => {
    const words = plain(typed.value).split(" ").filter(Boolean);
    const matches = (/** @type {string} */ name) =>
      words.every((word) => ` ${plain(name)}`.includes(` ${word}`));
    const attacks = view.attacks.map(keyOf);
    const others = view.groups.flatMap(({ fields }) => fields.flatMap((field) => field.items ?? field));
    const values = [...view.attacks, ...others.filter((value) => !attacks.includes(keyOf(value)))]
      .filter(({ label }) => words.length && !isForTools && matches(wordsOf(label)))
      .sort((one, other) => (other.tap ? 1 : 0) - (one.tap ? 1 : 0));
    const tools = view.tools
      .filter(({ name, target }) => matches(name) && !isSpoiler(target))
      .sort((one, other) => one.name.localeCompare(other.name));
    const groups = groupsOf(view).filter(
      ({ fields }) => !isForTools && !words.length && fields.some(saysSomething),
    );
    const takeFirst = () => words.length && one(".rb-found button", body)?.click();
    return html`<input
        type="search"
        autocomplete="off"
        aria-label=${t("Find by name")}
        placeholder=${t("Find by name")}
        @input=${(/** @type {Event} */ event) => (typed.value = boxOf(event).value)}
        @keydown=${onEnter(takeFirst)}
      />
      <div class="rb-found">
        <div class="rb-jumps">
          ${groups.map(({ label }) => pillView(label, () => [closeDialog(), goToGroup(id, label)]))}
        </div>
        ${rowsView(id, values)}
        ${when(tools.length && !isForTools, () => html`<p class="rb-group">${t("Tools")}</p>`)}
        <div class="rb-facts">
          ${tools.map((tool) => html`<button type="button" class="rb-fact" @click=${() => useTool(id, view, tool)}><span>${tool.name}</span></button>`)}
        </div>
        ${when(words.length && !tools.length && !values.length, () => html`<p class="rb-note">${t("Nothing has that name.")}</p>`)}
      </div>`;
  });
}
