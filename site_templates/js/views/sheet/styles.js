// The stylesheet of sheets, which only a page that shows one fetches.
import { el, one } from "../../dom.js";

/** @param {URL} href */
export const withStylesheet = (href) =>
  new Promise((done) => {
    // Before the site's own, so that an author's styles have the last word.
    one('link[href*="rb/style.css"]').before(
      el("link", { rel: "stylesheet", href, onload: done, onerror: done }),
    );
  });

export const styled = withStylesheet(new URL("./sheet.css", import.meta.url));
