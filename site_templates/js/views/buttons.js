// Buttons that several views share.
import { t } from "../site.js";
import { html } from "./view.js";

/**
 * @param {string} label
 * @param {unknown} middle what stands between − and +
 * @param {(step: number) => unknown} onStep
 */
export const stepperView = (label, middle, onStep) =>
  html`<div class="rb-step">
    <button type="button" aria-label=${t("Lower {label}", { label })} @click=${() => onStep(-1)}>−</button>
    ${middle}
    <button type="button" aria-label=${t("Raise {label}", { label })} @click=${() => onStep(1)}>+</button>
  </div>`;

/**
 * @param {() => unknown} onClick
 * @param {string} [label]
 */
export const closeButtonView = (onClick, label = t("Close")) =>
  html`<button type="button" class="rb-icon" aria-label=${label} title=${label} @click=${onClick}>
    <svg viewBox="0 0 24 24"><path d="m6 6 12 12M18 6 6 18" /></svg>
  </button>`;
