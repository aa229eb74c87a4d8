// Whether this page is pinned. A list among the preferences says so, which spares a reader the
// store's scripts. views/screen/pins.js keeps that list up to date.
import { preference } from "./preferences.js";
import { sitePath } from "./site.js";

/** @type {(list: unknown, isThis: (item: any) => boolean) => boolean} */
const has = (list, isThis) => Array.isArray(list) && list.some(isThis);

const here = () => sitePath(location.origin + location.pathname);

/** Version 1's screen may hold a pin that the store hasn't copied yet. */
export const needsStore = () => !isListed() && has(preference("screen"), (card) => card?.url === here());

const isListed = () => has(preference("pinned"), (url) => url === here());

export function showPinned() {
  document.querySelector('[data-do="pin"]')?.setAttribute("aria-pressed", `${isListed()}`);
}

for (const type of ["storage", "pageshow"]) addEventListener(type, showPinned);
