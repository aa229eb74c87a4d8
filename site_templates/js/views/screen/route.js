// What the screen shows is in its address's fragment, so that Back and a reload work.
import { save as savePlace } from "../../place.js";

/** @typedef {{sheet?: string, fight?: string, open?: string}} Route with none of them, the campaign */

/** @returns {Route} */
export const routeNow = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** @param {string} id */
export const addressOfSheet = (id) => `#${new URLSearchParams({ sheet: id })}`;

/**
 * @param {string} fragment
 * @param {{replace?: boolean}} [how]
 */
export function goTo(fragment, { replace } = {}) {
  savePlace();
  history[replace ? "replaceState" : "pushState"](null, "", location.pathname + fragment);
  dispatchEvent(new HashChangeEvent("hashchange"));
}
