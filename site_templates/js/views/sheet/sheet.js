// A living sheet. It is drawn from its stored view, so it needs no Python until it is changed.
import { historyOf, isWorking, living, undo } from "../../play/sheets.js";
import { siteUrl, t } from "../../site.js";
import { iconButtonView } from "../buttons.js";
import { html, nothing, repeat, when } from "../view.js";
import { boxesView, editable, forgetReasons } from "./boxes.js";
import { conditionsView } from "./conditions.js";
import { beingEdited } from "./editing.js";
import { rowsView } from "./fields.js";
import { openFinder } from "./finder.js";
import { groupsOf, groupView } from "./groups.js";
import { openHistory } from "./history.js";
import { notesView } from "./notes.js";
import { closePanel } from "./panel.js";
import { changeSheet } from "./parts.js";
import { poolsView } from "./pools.js";
import { toolsView } from "./tools.js";

/** @import {Flagged, SheetView} from "../../wire.js" */

const FIND = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20";
const LONGEST_LARGE_NAME = 15;
const OPENED = Date.now();

/**
 * @param {string} id
 * @param {unknown} [actions] more buttons for its foot
 */
export function sheetView(id, actions) {
  const { sheet, view } = living(id) ?? {};
  if (!sheet || !view) return nothing;
  const isEditing = beingEdited.value === id;
  const named = boxesView(
    id,
    [editable(t("Name"), ["name"], view.name === view.kind_label ? "" : view.name)],
    "sheet",
  );
  return html`<article class="rb-sheet" data-rb="sheet" data-game=${sheet.game} aria-label=${view.name}>
    ${headView(id, view, isEditing)} ${isEditing ? named : topView(id, view)} ${troublesView(id, view)}
    <div class="rb-sheet-body">
      ${repeat(
        groupsOf(view),
        ({ label }) => label,
        (group) => groupView(id, group, isEditing),
      )}
      ${when(isEditing && view.answered.length, () => sectionView(t("Gaps that you filled in"), rowsView(id, view.answered, true)))}
      ${when(isEditing && view.pools.length, () => sectionView(t("Pools"), poolsView(id)))}
      ${notesView(id, view)}
    </div>
    <div class="rb-actions rb-sheet-foot">
      <button type="button" @click=${() => openHistory(id)}>${t("History")}</button>
      <button type="button" @click=${printSheet}>${t("Print")}</button>
      ${actions}
      ${when(sheet.origin, () => html`<a class="rb-button" href=${siteUrl(sheet.origin)}>${t("Origin")}</a>`)}
    </div>
  </article>`;
}

const printSheet = () => print();
addEventListener("beforeprint", () => (beingEdited.value = ""));

/**
 * It stays in view, and says what the last tap did.
 * @param {string} id
 * @param {SheetView} view
 * @param {boolean} isEditing
 */
function headView(id, { name, kind_label }, isEditing) {
  const [last] = historyOf(id);
  const said = last && last.time >= OPENED ? last.said : "";
  const toggle = () => {
    closePanel();
    forgetReasons();
    beingEdited.value = isEditing ? "" : id;
  };
  return html`<header class="rb-sheet-head" aria-busy=${isWorking.value}>
    <h2 class=${name.length > LONGEST_LARGE_NAME ? "rb-long-name" : nothing}>${name}</h2>
    <p class="rb-note rb-unprinted">${said || kind_label}</p>
    <button
      type="button"
      class="rb-icon"
      data-rb="undo"
      aria-label=${t("Undo")}
      title=${last?.canUndo ? `${t("Undo")}: ${last.words}` : nothing}
      ?disabled=${!last?.canUndo}
      @click=${() => undo(last.id)}
    >
      <svg viewBox="0 0 24 24"><path d="M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11" /></svg>
    </button>
    ${isEditing ? nothing : iconButtonView(t("Find on this sheet"), FIND, () => openFinder(id))}
    <button type="button" class=${isEditing ? "rb-done" : ""} @click=${toggle}>
      ${isEditing ? t("Done") : t("Edit")}
    </button>
  </header>`;
}

/**
 * @param {string} id
 * @param {SheetView} view
 */
const topView = (id, view) =>
  html`<div class="rb-sheet-top">
    ${poolsView(id)} ${conditionsView(id)}
    ${when(
      view.attacks.length,
      () =>
        html`<h3>${t("Attacks")}</h3>
          <div class="rb-attacks">${rowsView(id, view.attacks)}</div>`,
    )}
    ${toolsView(id, view, () => openFinder(id, true))}
  </div>`;

/** @type {(heading: string, content: unknown) => unknown} */
const sectionView = (heading, content) =>
  html`<section class="rb-sheet-group">
    <header>
      <h3><span>${heading}</span></h3>
    </header>
    ${content}
  </section>`;

/**
 * What the sheet needs from the player: values that no longer fit, and gaps in the source.
 * @param {string} id
 * @param {SheetView} view
 */
function troublesView(id, { flagged, needs }) {
  /** @param {Flagged} value */
  const flaggedView = ({ path, label, value, problem }) =>
    html`<div class="rb-fact rb-long">
      <span>${label}: ${value}<small>${problem}</small></span>
      <button
        type="button"
        aria-label=${t("Remove {name}", { name: label })}
        @click=${() => changeSheet(id, { verb: "remove", path })}
      >
        ${t("Remove")}
      </button>
    </div>`;
  const gaps = needs.map((gap) => editable(gap.label, [gap.name], "", gap));
  return [
    when(
      flagged.length,
      () =>
        html`<div class="rb-mark" data-mark="erratum">
          <b>${t("Kept, though the rules no longer fit it")}</b>${flagged.map(flaggedView)}
        </div>`,
    ),
    when(
      gaps.length,
      () =>
        html`<details class="rb-sheet-gaps rb-unprinted">
          <summary>${t("Values that our source lacks: {count}", { count: gaps.length })}</summary>
          <div class="rb-mark" data-mark="gap">
            <p>${t("Enter those that you need from your book. Each is asked once.")}</p>
            ${boxesView(id, gaps, "gap")}
          </div>
        </details>`,
    ),
  ];
}
