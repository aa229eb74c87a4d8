// A view is a function from signals to a template. Strings in a template only ever become text.
import { render } from "../vendor/lit-html.js";
import { effect } from "../vendor/signals.js";

export { html, nothing, svg } from "../vendor/lit-html.js";
export { live } from "../vendor/lit-live.js";
export { repeat } from "../vendor/lit-repeat.js";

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
