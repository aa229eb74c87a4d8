// What a set of house rules changes, and what keeps it from fitting the game.
import { siteUrl, t } from "../../site.js";
import { html, when } from "../view.js";

/** @import {Difference, Touched, Trouble} from "../../house/wire.js" */

/** @param {Difference} line */
const lineView = ({ label, before, after }) =>
  html`<li>
    <b>${label}</b>
    ${when(before, () => html`<del>${before}</del> → `)}${after ? html`<ins>${after}</ins>` : t("nothing")}
  </li>`;

/**
 * @param {Touched[]} touched
 * @param {boolean} isLinked to the pages, which a set that isn't in play may not have
 */
export function touchedView(touched, isLinked) {
  const words = { added: t("added"), changed: t("changed"), removed: t("removed") };
  if (!touched.length) return html`<p class="rb-note">${t("This set changes nothing.")}</p>`;
  return html`<ul class="rb-touched">
    ${touched.map(
      ({ target, name, how, lines }) =>
        html`<li>
          ${isLinked && target ? html`<a href=${siteUrl(`${target}/`)}>${name}</a>` : html`<strong>${name || t("The game's kinds")}</strong>`}
          <small>${words[how]}</small>
          ${when(
            lines.length,
            () =>
              html`<ul>
                ${lines.map(lineView)}
              </ul>`,
          )}
        </li>`,
    )}
  </ul>`;
}

/**
 * @param {Trouble[]} troubles
 * @param {(target: string, name: string) => unknown} [actionsView]
 */
export function misfitsView(troubles, actionsView) {
  const targets = [...new Set(troubles.map(({ target }) => target))];
  return targets.map((target) => {
    const own = troubles.filter((trouble) => trouble.target === target);
    return html`<div class="rb-misfit">
      ${own.map(({ name, message }) => html`<p class="rb-trouble">${when(name, () => html`<b>${name}:</b> `)}${message}</p>`)}
      ${when(target, () => actionsView?.(target, own[0].name))}
    </div>`;
  });
}
