// What ails a sheet: the states that its rules work out, and the conditions that are put on it.
import { signal } from "@preact/signals-core";
import { closeDialog } from "../../dialog.js";
import { living } from "../../play/sheets.js";
import { t } from "../../site.js";
import { controlView } from "../controls.js";
import { wordsOf } from "../result/parts.js";
import { html, nothing, repeat, when } from "../view.js";
import { Chooser } from "./chooser.js";
import { openDetail } from "./detail.js";
import { bearsState, poolsIn } from "./layout.js";
import { keyOf, openAbout, pillView, tryChange } from "./parts.js";

/** @import {SheetField, SheetItem} from "../../wire.js" */

/** @param {string} id */
export function conditionsView(id) {
  const { conditions, states = [], pools = [], groups = [] } = living(id)?.view ?? {};
  const said = poolsIn({ pools, groups }, "")
    .filter(bearsState)
    .map(({ state }) => state);
  const unsaid = states.filter((state) => !said.includes(state));
  if (!conditions && !unsaid.length) return nothing;
  /** @param {SheetItem} item */
  const itemView = (item) =>
    pillView(
      html`${wordsOf(item.label)} ${when(item.note?.length, () => html`<small>${wordsOf(item.note)}</small>`)}`,
      () => openDetail(id, item),
    );
  const how = { adds: true, label: t("Add a condition") };
  return html`<div class="rb-conditions">
    ${unsaid.map((state) => html`<span class="rb-state">${state}</span>`)}
    ${repeat(conditions?.items ?? [], keyOf, itemView)}
    ${conditions?.adds ? pillView(`+ ${t("Condition")}`, () => openConditions(id, conditions), how) : nothing}
  </div>`;
}

/**
 * @param {string} id
 * @param {SheetField} field
 */
function openConditions(id, { path }) {
  const chooser = new Chooser(id, path);
  const rounds = signal("");
  const add = async (/** @type {object} */ condition) => {
    const value = rounds.value.trim() ? { ...condition, rounds: rounds.value } : condition;
    chooser.reason.value = (await tryChange(id, { verb: "add", path, value })).reason;
    if (!chooser.reason.value) closeDialog();
  };
  const roundsView = () =>
    controlView({
      id: "rb-condition-rounds",
      input: { name: "rounds", label: t("Rounds that it lasts"), type: "integer", min: 1 },
      value: rounds.value,
      hint: t("Until it is removed"),
      change: (value) => (rounds.value = `${value}`),
      isWide: true,
    });
  openAbout(id, t("Add a condition"), () => [
    html`<div class="rb-inputs">${roundsView()}</div>`,
    chooser.view(
      ({ value }) => add({ item: value }),
      (name) => add({ name }),
    ),
  ]);
}
