// The stylesheet of the editor and of its pages, which only they load.
import { el, one } from "../../dom.js";

export const styled = new Promise((done) => {
  const href = new URL("./house.css", import.meta.url);
  // Before the site's own, so that an author's styles have the last word.
  one('link[href*="rb/style.css"]').before(
    el("link", { rel: "stylesheet", href, onload: done, onerror: done }),
  );
});
