// Moving between pages without a reload, which keeps Python running.
import { all, one } from "./dom.js";
import { fetchOk, root, stamp, stampOf } from "./site.js";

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
  const response = await fetchOk(new URL(stamp, url).href);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** @param {() => void} arrived */
export function start(arrived) {
  onArrival = arrived;
  addEventListener("popstate", () => {
    const address = location.pathname + location.search;
    if (address === shown) return;
    // A page that can show another of its own states in place cancels this event.
    const isSamePage = shown.split("?")[0] === location.pathname;
    if (isSamePage && !dispatchEvent(new Event("rb-query", { cancelable: true }))) shown = address;
    else visit(location.href, history.state?.top ?? 0);
  });
  addEventListener("hashchange", followMoved);
  followMoved();
}

/** @param {string} url */
export function go(url) {
  history.replaceState({ ...history.state, top: scrollY }, "");
  return visit(url);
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
  history.pushState({ followsQuery: true }, "");
  setQuery(query);
}

/**
 * @param {string} url
 * @param {number} [top] given when going back, when the address is already right
 */
async function visit(url, top) {
  const mine = ++latest;
  const page = await fetchPage(url).catch(() => null);
  if (mine !== latest) return;
  const main = page?.querySelector("#rb-main");
  if (!page || !main || stampOf(page) !== stamp)
    return top === undefined ? location.assign(url) : location.reload();
  for (const { element, href } of lasting.splice(0)) element.setAttribute("href", href);
  if (top === undefined) history.pushState(null, "", url);
  shown = location.pathname + location.search;
  all(HEAD).forEach((element) => element.remove());
  document.head.append(...all(HEAD, page));
  one("#rb-main").replaceWith(main);
  const heading = one("h1");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  scrollTo(0, top ?? 0);
  if (!top) anchored()?.scrollIntoView();
  onArrival();
  followMoved();
}

function anchored() {
  const id = new URLSearchParams(`id=${location.hash.slice(1)}`).get("id");
  return id ? document.getElementById(id) : null;
}

function followMoved() {
  const link = anchored()?.closest(".rb-moved")?.querySelector("a");
  if (link) location.replace(link.href);
}
