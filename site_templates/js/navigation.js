// Moving between pages without a reload, which keeps Python running.
import { all, one } from "./dom.js";
import * as place from "./place.js";
import { fetchOk, house, root, stamp, stampOf } from "./site.js";

const HEAD = 'title, meta[name="description"], meta[property], link[rel="canonical"]';
let shown = location.pathname + location.search;
let latest = 0;
// What outlives a page can't keep addresses relative to it. They are set only on leaving, since
// a browser fetches the manifest and icons again.
const lasting = all(
  ".rb-top a:not(.rb-skip, [data-contents]), .rb-bar a:not([data-contents]), link[rel=manifest], link[rel*=icon]",
).map((element) => ({ element, href: /** @type {HTMLAnchorElement} */ (element).href }));
/** @type {() => void} */
let onArrival = () => {};

/** @param {URL | HTMLAnchorElement} url */
export const isPage = (url) => url.href.startsWith(root.href) && url.pathname.endsWith("/");

/** @param {string} url */
export async function fetchPage(url) {
  const changed = house.rules && (await (await house.rules).pageAt(url));
  if (changed) return changed;
  const response = await fetchOk(new URL(stamp, url).href);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** @param {() => void} arrived */
export function start(arrived) {
  onArrival = arrived;
  addEventListener("popstate", () => {
    latest++;
    // A page that can show another of its own states in place cancels this event.
    const address = location.pathname + location.search;
    const isSamePage = shown.split("?")[0] === location.pathname;
    if (address === shown || (isSamePage && !dispatchEvent(new Event("rb-query", { cancelable: true })))) {
      shown = address;
      place.restore();
    } else {
      shown = "";
      place.forget();
      visit(location.href, true);
    }
  });
  addEventListener("hashchange", followMoved);
  followMoved();
  place.survey();
  // The browser may have gone to an anchor already, and the reader moved on since.
  const top = place.anchored()?.getBoundingClientRect().top ?? 0;
  if (history.state?.place || !scrollY || (top > 0 && top < innerHeight)) place.restore();
  document.documentElement.classList.remove("rb-returning");
}

/** @param {string} url */
export const go = (url) => visit(url, false);

/** The same page again, at the same place. */
export function redraw() {
  place.save();
  return visit(location.href, true);
}

/**
 * Keep a page's state in its address.
 * @param {Record<string, string> | URLSearchParams} query
 */
export function setQuery(query) {
  const url = new URL(location.href);
  url.search = new URLSearchParams(query).toString();
  history.replaceState(history.state, "", url);
  shown = location.pathname + location.search;
}

/**
 * As `setQuery`, but Back returns to the state before.
 * @param {Record<string, string>} query
 */
export function pushQuery(query) {
  place.save();
  history.pushState({ followsQuery: true }, "");
  setQuery(query);
  place.save();
}

/**
 * @param {string} url
 * @param {boolean} isReturn by Back or Forward, so that the address is already right
 */
async function visit(url, isReturn) {
  const mine = ++latest;
  const page = await fetchPage(url).catch(() => null);
  if (mine !== latest) return;
  const main = page?.querySelector("#rb-main");
  if (!page || !main || (stampOf(page) ?? stamp) !== stamp)
    return isReturn ? location.reload() : location.assign(url);
  for (const { element, href } of lasting.splice(0)) element.setAttribute("href", href);
  if (!isReturn) {
    place.save();
    history.pushState(null, "", url);
  }
  dispatchEvent(new Event("rb-visit"));
  shown = location.pathname + location.search;
  all(HEAD).forEach((element) => element.remove());
  document.head.append(...all(HEAD, page));
  one("#rb-main").replaceWith(main);
  const heading = one("h1");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
  place.survey();
  place.restore();
  onArrival();
  followMoved();
}

function followMoved() {
  const link = place.anchored()?.closest(".rb-moved")?.querySelector("a");
  if (link) location.replace(link.href);
}
