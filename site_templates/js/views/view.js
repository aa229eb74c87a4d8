// A view is a function from signals to a template. Strings in a template only ever become text.
import { nothing, render } from "lit-html";
import { effect, signal } from "@preact/signals-core";

export { html, nothing, svg } from "lit-html";
export { live } from "lit-html/directives/live.js";
export { repeat } from "lit-html/directives/repeat.js";

/**
 * Draw `view` in place of what `container` holds, and again whenever a signal that it read changes.
 * It stops at the first change after the container has left the page.
 * @param {HTMLElement} container
 * @param {() => unknown} view
 * @returns {() => void} stops it sooner
 */
export function show(container, view) {
  let wasOnPage = false;
  container.replaceChildren();
  const end = container.appendChild(document.createComment(""));
  const stop = effect(() => {
    if (wasOnPage && !end.isConnected) return stop();
    wasOnPage = end.isConnected;
    render(view(), container, { renderBefore: end });
  });
  return stop;
}

/**
 * State that belongs to an object's view, such as whether a result's working is unfolded.
 * @template Value
 * @param {Value} initial
 * @returns {(owner: object) => import("@preact/signals-core").Signal<Value>}
 */
export function signalFor(initial) {
  const signals = new WeakMap();
  return (owner) => signals.get(owner) ?? signals.set(owner, signal(initial)).get(owner);
}

/**
 * Lit draws `false`, `0` and the like as text, so a part that may be absent goes through this.
 * @param {unknown} condition
 * @param {() => unknown} view
 */
export const when = (condition, view) => (condition ? view() : nothing);
