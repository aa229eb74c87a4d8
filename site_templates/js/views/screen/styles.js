// The screen's stylesheet, which no other page needs.
import { el, one } from "../../dom.js";

export const styled = new Promise((done) => {
  const href = new URL("./screen.css", import.meta.url);
  // After the site's own, which it builds on.
  one('link[href*="rb/style.css"]').after(el("link", { rel: "stylesheet", href, onload: done, onerror: done }));
});
