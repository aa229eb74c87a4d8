// One value or item, close up: how it was worked out, its own facts, and its page.
import { closeDialog } from "../../dialog.js";
import { siteUrl, t } from "../../site.js";
import { spansView, wordsOf } from "../result/parts.js";
import { html, when } from "../view.js";
import { boxesView, forgetReasons } from "./boxes.js";
import { changeSheet, explanationView, openAbout, valueAt } from "./parts.js";

/** @import {Shown} from "./parts.js" */

/**
 * @param {string} id
 * @param {Shown} first the value as it was tapped
 */
export function openDetail(id, first) {
  forgetReasons();
  openAbout(id, wordsOf(first.label), (view) => {
    const shown = valueAt(view, first.path) ?? first;
    // A line of what the rules work out may have no working but its field's.
    const { explanation } =
      shown.explanation?.length || !shown.derived ? shown : (valueAt(view, shown.path.slice(0, 1)) ?? shown);
    return detailView(id, { ...shown, explanation });
  });
}

/**
 * @param {string} id
 * @param {Shown} shown
 */
function detailView(id, shown) {
  const { label, path, value, note = [], derived, overridden, problem, removable, facts = [] } = shown;
  const url = label.find((span) => span.url)?.url;
  const own = { ...shown, label: [{ text: derived ? t("Override") : t("Value") }] };
  const drop = () => changeSheet(id, { verb: "remove", path });
  const remove = () => [closeDialog(), drop()];
  /** @param {Shown} fact */
  const factView = (fact) =>
    fact.overridden
      ? html`<button type="button" @click=${() => changeSheet(id, { verb: "remove", path: fact.path })}>
          ${t("Restore {label}", { label: wordsOf(fact.label) })}
        </button>`
      : [];
  const fixed = facts.filter(({ edit }) => !edit);
  return html`${when(value.length, () => html`<p class="rb-headline">${spansView(value)}</p>`)}
    ${when(note.length, () => html`<p>${spansView(note)}</p>`)}
    ${when(problem, () => html`<p class="rb-mark">${problem}</p>`)}
    ${when(overridden, () => html`<p class="rb-mark">${t("You have overridden this, so it no longer follows the rules.")}</p>`)}
    ${explanationView(shown.explanation)}
    ${fixed.map((fact) => html`<div class="rb-fact"><span>${spansView(fact.label)}</span><b>${spansView(fact.value)}</b></div>`)}
    ${boxesView(id, [own, ...facts], "detail")}
    <div class="rb-actions">
      ${when(overridden && !removable, () => html`<button type="button" @click=${drop}>${t("Restore")}</button>`)}
      ${facts.map(factView)}
      ${when(url, () => html`<a class="rb-button rb-link" href=${siteUrl(url ?? "")}>${t("Read its page")}</a>`)}
      ${when(removable, () => html`<button type="button" @click=${remove}>${t("Remove")}</button>`)}
    </div>`;
}
