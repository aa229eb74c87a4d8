// The panel's stylesheet, in a module of its own so that it is fetched beside the other scripts.
import { el, one } from "../dom.js";

export const styled = new Promise((done) => {
  const href = new URL("./search.css", import.meta.url);
  // Before the site's own, so that an author's styles have the last word.
  one('link[href*="rb/style.css"]').before(
    el("link", { rel: "stylesheet", href, onload: done, onerror: done }),
  );
});
