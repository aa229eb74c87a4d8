// On a device that hides what is for the GM alone: what spoilers.css can't do.
import { all, el, one } from "./dom.js";
import { toast } from "./notices.js";
import { changePreference, preference } from "./preferences.js";
import { isSpoiler, sitePath, t } from "./site.js";

export const LINK = "#players";

/** On each page, while spoilers are hidden. */
export function arrive() {
  if (location.hash === LINK) {
    if (!preference("players")) toast(t("Spoilers are now hidden on this device."));
    changePreference("players", () => true);
    history.replaceState(history.state, "", location.pathname + location.search);
  }
  const page = one(".rb-page");
  if (isSpoiler(sitePath(location.href)) && !page.querySelector(".rb-veil")) {
    document.title = t("For the GM alone");
    const heading = el("h1", { tabindex: -1 }, t("For the GM alone"));
    const show = el("button", { type: "button", "data-do": "spoilers", value: "show" }, t("Show spoilers"));
    page.prepend(el("div", { class: "rb-veil" }, heading, veilNote(), show));
    if (document.activeElement === document.body && history.length > 1) heading.focus();
  }
  unlink(page);
}

export const veilNote = () => el("p", {}, t("This is hidden because spoilers are off on this device."));

/**
 * Takes what is hidden out of a part of a page, so that no quotation holds it.
 * @param {Element} part whose links are absolute
 */
export function withoutSpoilers(part) {
  for (const link of spoilersIn(part, ".rb-embed > .rb-caption > a, .rb-entries th > a"))
    link.closest("tr, .rb-embed")?.remove();
  for (const secret of all(".rb-secret", part)) (secret.closest("a, button") ?? secret).remove();
  for (const place of all(".rb-withheld", part)) place.replaceWith("…");
  unlink(part);
}

/** @type {(part: Element, links: string) => HTMLElement[]} */
const spoilersIn = (part, links) =>
  all(links, part).filter((link) => isSpoiler(sitePath(/** @type {HTMLAnchorElement} */ (link).href)));

/**
 * Styles make these look like plain words. This makes them so to a keyboard and a screen reader.
 * @param {Element} part
 */
function unlink(part) {
  for (const link of spoilersIn(part, "a.rb-link:not(:is(.rb-chips, .rb-notes) > li > *)"))
    link.replaceWith(...link.childNodes);
}
