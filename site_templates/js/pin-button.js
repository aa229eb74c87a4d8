// A page's Pin button, which works from two preferences, so that a reader is spared the store's
// scripts. views/screen/pins.js keeps the list of pinned pages, and carries out the presses.
import { one } from "./dom.js";
import { changePreference, preference } from "./preferences.js";
import { sitePath } from "./site.js";

/** @typedef {{url: string, title: string, pinned: boolean}} Press */

/** @type {(name: string) => any[]} */
const listNamed = (name) => [preference(name) ?? []].flat().filter(Boolean);

const here = () => sitePath(location.origin + location.pathname);

/** @returns {Press[]} */
export const waitingPresses = () =>
  listNamed("pin-presses").filter(({ url, title }) => typeof url === "string" && typeof title === "string");

const isPinned = () =>
  waitingPresses().find(({ url }) => url === here())?.pinned ?? listNamed("pinned").includes(here());

/** Version 1's screen may hold a pin that the store hasn't copied yet. */
export const needsStore = () =>
  waitingPresses().length > 0 || (!isPinned() && listNamed("screen").some(({ url }) => url === here()));

export function showPinned() {
  document.querySelector('[data-do="pin"]')?.setAttribute("aria-pressed", `${isPinned()}`);
}

/** A press is noted at once, so it holds even if the page closes or the signal goes. */
export function notePress() {
  const press = { url: here(), title: one("h1").textContent ?? "", pinned: !isPinned() };
  changePreference("pin-presses", () => [...waitingPresses().filter(({ url }) => url !== press.url), press]);
  showPinned();
}

for (const type of ["storage", "pageshow"]) addEventListener(type, showPinned);
