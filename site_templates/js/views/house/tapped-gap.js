// A tap on a gap: all of its entry's gaps, with the cursor in that one.
import { all } from "../../dom.js";
import { warmUp } from "../../house/saving.js";
import { askFirst } from "../../notices.js";
import { sitePath, siteUrl, t } from "../../site.js";
import { html, when } from "../view.js";
import { idOf } from "./filling.js";
import { GapForm } from "./gap-form.js";
import { Panel } from "./panel.js";
import { boxesIn, enterMovesOn, focusOn, gapsIn } from "./parts.js";

// Each names its entry, or starts with a link to it. A search's answer comes after its link.
const HOLDER =
  ".rb-entries > tbody > tr, .rb-embed, .rb-notes > li, .rb-hit-answer, [data-target], [data-url]";

/** @param {Element} gap */
function targetOf(gap) {
  const holder = /** @type {HTMLElement | null} */ (gap.closest(HOLDER));
  const link = holder?.matches(".rb-hit-answer") ? holder.previousElementSibling : holder?.querySelector("a");
  const url = holder?.dataset.url ?? /** @type {HTMLAnchorElement | null} */ (link)?.href ?? "";
  return holder?.dataset.target ?? decodeURI(sitePath(url)).replace(/\/([?#].*)?$/, "");
}

/**
 * What the page calls the gap: its row, its column, its field and its name in a list.
 * @param {Element} gap
 */
function wordsFor(gap) {
  const cell = /** @type {HTMLTableCellElement | null} */ (gap.closest("td"));
  return [
    cell?.parentElement?.firstElementChild?.textContent,
    cell?.closest("table")?.rows[0].cells[cell.cellIndex]?.textContent,
    gap.closest("dd")?.previousElementSibling?.firstChild?.textContent,
    gap.closest(".rb-pairs > li")?.firstElementChild?.textContent,
  ].flatMap((words) => words?.trim() || []);
}

/** @type {(forms: GapForm[], words: string[]) => HTMLElement | undefined} */
function likeliest(forms, words) {
  const gaps = forms.flatMap(({ form }) => gapsIn(form.root));
  /** @param {(typeof gaps)[number]} gap */
  const score = ({ part, names }) =>
    words.filter((word) => names.some((name) => name === word || name.startsWith(`${word} (`))).length +
    (part.text ? 0 : 0.5);
  const [best] = gaps.sort((one, other) => score(other) - score(one));
  const place = best && document.getElementById(idOf(best.part));
  return place ? (boxesIn(place)[0] ?? place) : undefined;
}

/**
 * @param {HTMLElement} gap
 * @param {Panel} [panel]
 */
export async function fillGap(gap, panel = new Panel(t("Fill the gaps"))) {
  const target = targetOf(gap);
  if (!target.includes("/")) return panel.close();
  try {
    const [own] = await Promise.all([GapForm.open(target), panel.shown]);
    const quoted = await Promise.all((own.form.sources ?? []).map((source) => GapForm.open(source)));
    warmUp(target.split("/")[0]);
    if (panel.isOpen)
      show(
        panel,
        own,
        [own, ...quoted].filter(({ hasGaps }) => hasGaps),
      );
    focusOn(likeliest([own, ...quoted], wordsFor(gap)));
  } catch (error) {
    panel.fail(error, () => fillGap(gap, panel));
  }
}

/** @type {(panel: Panel, own: GapForm, forms: GapForm[]) => void} */
function show(panel, own, forms) {
  const isSound = async () => {
    await Promise.all(forms.map((form) => form.save()));
    return !forms.some(({ isWrong }) => isWrong);
  };
  const done = async () => {
    if (!(await isSound())) return focusOn(boxesIn(panel.dialog).find(({ ariaInvalid }) => ariaInvalid));
    // A preview under this dialog still shows the gap.
    for (const under of all("dialog[open]:not(.rb-editor)")) /** @type {HTMLDialogElement} */ (under).close();
    panel.close();
  };
  panel.mayClose = async () =>
    (await isSound()) || askFirst(t("A value that doesn't fit isn't saved."), t("Discard it"));
  const formView = (/** @type {GapForm} */ one) =>
    html`${when(one !== own, () => html`<h3>${one.form.name}</h3>`)}
    ${when(one.form.where, () => html`<p class="rb-note">${t("See the book: {place}.", { place: one.form.where })}</p>`)}
    ${one.view()}`;
  const walk = siteUrl(`${own.target.split("/")[0]}/about/gaps/`);
  panel.show(
    own.form.name,
    () => html`
      ${when(!forms.length, () => html`<p>${t("This is worked out from a gap in another entry. Fill that one, and this follows.")}</p>`)}
      <div @keydown=${(/** @type {KeyboardEvent} */ event) => enterMovesOn(event, done)}>
        ${forms.map(formView)}
      </div>
      <div class="rb-actions rb-editor-more">
        <a href=${walk} @click=${() => [isSound(), panel.close(true)]}>${t("Go through all the gaps")}</a>
      </div>
      <div class="rb-editor-foot">
        <button type="button" class="rb-main" @click=${done}>
          ${forms.some(({ isSaving }) => isSaving.value) ? t("Saving…") : t("Done")}
        </button>
      </div>
    `,
  );
}
