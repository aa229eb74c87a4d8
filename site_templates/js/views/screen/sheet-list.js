// A campaign's sheets, a line each, and the ways to add one.
import { closeDialog } from "../../dialog.js";
import { one } from "../../dom.js";
import { living, removeSheet, sheetsOf } from "../../play/sheets.js";
import { siteUrl, t } from "../../site.js";
import { closeButtonView } from "../buttons.js";
import { wordsOf } from "../result/parts.js";
import { html, repeat, when } from "../view.js";
import { choiceView, openView } from "./campaign-menu.js";
import { makersOf } from "./makers.js";
import { addressOfSheet, goTo } from "./route.js";

/** @import {Campaign} from "../../state/types.js" */

const MOST_POOLS = 3;

/** @type {(campaign: Campaign, isEmpty: boolean) => unknown} */
export function sheetListView({ id, game }, isEmpty) {
  const ids = sheetsOf(id);
  const add = () => openView(t("Add a sheet"), () => waysView(game));
  const labelOf = (/** @type {string} */ sheet) => living(sheet)?.view?.kind_label ?? "";
  const labels = [...new Set(ids.map(labelOf))];
  /** @param {string} label */
  const groupView = (label) =>
    html`${when(label && labels.length > 1, () => html`<p class="rb-group">${label}</p>`)}
      <ul class="rb-roster">
        ${repeat(
          ids.filter((sheet) => labelOf(sheet) === label),
          (sheet) => sheet,
          lineView,
        )}
      </ul>`;
  const emptyView = () =>
    html`<div class="rb-unprinted">
      <p>${t("A sheet keeps a character or a foe as you play. Start with one of these.")}</p>
      <div class="rb-choices rb-menu">${waysView(game)}</div>
    </div>`;
  return when(
    makersOf(game) || ids.length,
    () =>
      html`<div class="rb-heading" data-place="sheets">
          <h3>${t("Sheets")}</h3>
          ${when(!isEmpty, () => html`<button type="button" @click=${add}>${t("Add a sheet")}</button>`)}
          <a class="rb-button ${ids.length ? "rb-main" : ""}" href="#fight">${t("Fight")}</a>
        </div>
        ${isEmpty ? emptyView() : labels.map(groupView)}`,
  );
}

/** @param {string} id */
function lineView(id) {
  const { sheet, view } = living(id) ?? {};
  const name = sheet?.name || t("Unnamed");
  const conditions = view?.conditions?.items?.map(({ label }) => wordsOf(label)) ?? [];
  const states = [...new Set([...(view?.states ?? []), ...conditions])];
  const pools = view?.pools.slice(0, MOST_POOLS) ?? [];
  return html`<li data-place=${id}>
    <a href=${addressOfSheet(id)}>
      <b>${name}</b> ${when(states.length, () => html`<em>${states.join(", ")}</em>`)}
      <small>${pools.map(({ label, text }) => [html`<span>${label} ${text}</span>`, " "])}</small>
    </a>
    ${when(view?.out, () => closeButtonView(() => removeSheet(id), t("Remove {name}", { name })))}
  </li>`;
}

/** @param {string} game */
function waysView(game) {
  const makers = makersOf(game);
  /** @type {(words: string, page: {url: string}) => unknown} */
  const linkView = (words, { url }) => html`<a class="rb-button" href=${siteUrl(url)}>${words}</a>`;
  /** @param {import("./makers.js").Page} page */
  const generatorView = ({ name, url }) =>
    html`<a class="rb-button" href=${siteUrl(url)} aria-label=${t("Generate: {name}", { name })}>${name}</a>`;
  const blank = async () => (await import("../sheet/making.js")).openBlankSheet(game);
  return html`
    ${when(
      makers?.generators.length,
      () =>
        html`<p class="rb-group">${t("Generate")}</p>
          <div class="rb-makers">${makers?.generators.map(generatorView)}</div>
          <p class="rb-group">${t("Or")}</p>`,
    )}
    ${makers?.lists.map((page) => linkView(t("Choose from {name}", { name: page.name }), page))}
    ${when(makers, () => choiceView(t("Start a blank sheet"), blank))}
    ${choiceView(t("Open a sheet's file"), () => one(".rb-keeping [type=file]").click())}
    <button type="button" @click=${askForLink}>${t("Paste a sheet's link")}</button>
  `;
}

/** A phone opens links in its browser, whose storage a site on the Home Screen doesn't share. */
function askForLink() {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const link = `${new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)).get("link")}`;
    closeDialog();
    goTo(`#${new URLSearchParams({ open: link.replace(/\s/g, "").split("#open=").at(-1) ?? "" })}`);
  };
  openView(
    t("Paste a sheet's link"),
    () =>
      html`<form class="rb-choices" @submit=${submit}>
        <label>${t("Link")}<input name="link" required autofocus autocomplete="off" /></label>
        <button class="rb-main">${t("Open")}</button>
      </form>`,
  );
}
