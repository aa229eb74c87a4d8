// A fighter at a glance: in the order of play, and as a target.
import { t } from "../../site.js";
import { wordsOf } from "../result/parts.js";
import { html, nothing, when } from "../view.js";
import { SIDES } from "./doing.js";

/** @import {FighterView, SheetItem, SheetPool} from "../../wire.js" */
/** @import {Entrant} from "./doing.js" */

const MOST_PIPS = 5;

/** @param {FighterView} seen */
export function actionsView({ left, actions }) {
  const all = Math.max(left, actions);
  const pips = Array.from({ length: all }, (_, at) => html`<i class=${at < left ? "rb-left" : ""}></i>`);
  return html`<span class="rb-pips" role="img" aria-label=${t("Actions left: {left}", { left })}
    >${all > MOST_PIPS ? `${left}/${all}` : pips}</span
  >`;
}

/** @param {SheetPool} pool */
function poolView({ label, text, direction, left, lost, max, temporary }) {
  const shown = direction === "up" ? lost : left;
  const share = max && shown !== null ? Math.max(0, Math.min(1, shown / max)) : null;
  return html`<span class="rb-gauge" title=${label}
    ><span class="rb-hidden">${label} </span>${text}${temporary ? ` +${temporary}` : ""}
    ${share === null ? nothing : html`<span><i style="width: ${share * 100}%"></i></span>`}</span
  >`;
}

/** @param {SheetItem} condition */
const conditionWords = ({ label, note }) => wordsOf(label) + (note?.length ? ` (${wordsOf(note)})` : "");

/** @param {Entrant} entrant */
function remarksOf({ fighter, seen, sheet, isOut }) {
  const [, ...otherPools] = sheet?.pools ?? [];
  const states = [...(sheet?.states ?? []), ...(sheet?.pools ?? []).map(({ state }) => state)];
  const remarks = [
    ...states,
    ...(sheet?.conditions?.items ?? []).map(conditionWords),
    fighter.delayed && t("Delaying"),
    seen.surprised && fighter.surprise,
    seen.fault && t("Needs attention"),
  ].filter(Boolean);
  if (fighter.out || (isOut && !remarks.length)) remarks.unshift(t("Out"));
  const drawnOn = otherPools.filter(({ lost, max }) => lost && max !== null);
  return [...new Set(remarks), ...drawnOn.map(({ label, text }) => `${label} ${text}`)];
}

/**
 * The first pool is always shown, and the others once something is lost from them.
 * @param {Entrant} entrant
 */
export function glanceView(entrant) {
  const { fighter, seen, sheet, name, isOut } = entrant;
  const remarks = remarksOf(entrant);
  const side = SIDES.find(([id]) => id === fighter.side)?.[1];
  return html`<span class="rb-who"
      ><b>${name}</b
      ><span class="rb-hidden">, ${side}</span>
      ${when(remarks.length, () => html`<small>${remarks.join(" · ")}</small>`)}</span
    >
    ${isOut ? nothing : actionsView(seen)} ${sheet?.pools[0] ? poolView(sheet.pools[0]) : nothing}`;
}
