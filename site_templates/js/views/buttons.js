// Buttons and folds that several views share.
import { t } from "../site.js";
import { html, nothing } from "./view.js";

/**
 * A minus and a plus on either side of `middle`.
 * @param {string} label
 * @param {unknown} middle
 * @param {(by: number) => void} change
 * @param {boolean} [isFixed]
 */
export const stepperView = (label, middle, change, isFixed) =>
  html`<div class="rb-stepper">
    <button
      type="button"
      aria-label=${t("Lower {label}", { label })}
      ?disabled=${isFixed}
      @click=${() => change(-1)}
    >
      −
    </button>
    ${middle}
    <button
      type="button"
      aria-label=${t("Raise {label}", { label })}
      ?disabled=${isFixed}
      @click=${() => change(1)}
    >
      +
    </button>
  </div>`;

/**
 * @param {string} label
 * @param {string} drawing an SVG path, 24 by 24
 * @param {(event: Event) => unknown} press
 * @param {{pressed?: boolean, expanded?: boolean}} [state]
 */
// prettier-ignore
export const iconButtonView = (label, drawing, press, { pressed, expanded } = {}) =>
  html`<button type="button" class="rb-icon" aria-label=${label} title=${label}
    aria-pressed=${pressed ?? nothing} aria-expanded=${expanded ?? nothing} @click=${press}
    ><svg viewBox="0 0 24 24"><path d=${drawing} /></svg></button>`;

/**
 * @param {() => unknown} press
 * @param {string} [label]
 */
export const closeButtonView = (press, label = t("Close")) =>
  iconButtonView(label, "m6 6 12 12M18 6 6 18", press);

/**
 * @param {unknown} summary
 * @param {boolean} isOpen
 * @param {(isOpen: boolean) => unknown} toggled
 * @param {unknown} content
 * @param {boolean} [isHidden]
 */
export const foldView = (summary, isOpen, toggled, content, isHidden) =>
  html`<details
    ?open=${isOpen}
    ?hidden=${isHidden}
    @toggle=${(/** @type {Event} */ event) => toggled(/** @type {HTMLDetailsElement} */ (event.currentTarget).open)}
  >
    <summary>${summary}</summary>
    ${content}
  </details>`;
