// Drawn here, because only the browser knows for sure where the site is served.
import { renderSVG } from "uqr";
import { el, fill } from "../dom.js";

/** @param {HTMLElement} holder */
export function mount(holder) {
  const drawing = renderSVG(location.origin + location.pathname, { border: 4 });
  fill(holder, el("img", { src: `data:image/svg+xml,${encodeURIComponent(drawing)}`, alt: "" }));
}
