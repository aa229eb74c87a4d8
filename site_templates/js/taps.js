// What a tap, a key or a form does, on any page.
import { pinButton, pins, preview, search, searchBox, share, tools, tray, warmUp } from "./later.js";
import * as navigation from "./navigation.js";
import { save as savePlace } from "./place.js";
import { currentGame } from "./site.js";

/** @type {Record<string, (element: HTMLElement) => unknown>} */
const ACTIONS = {
  search: () => searchBox.focus(),
  tray: async () => (await tray()).toggle(),
  async pin() {
    (await pinButton()).notePress();
    (await pins()).carryOutPresses();
  },
  edit: async (element) => (await import("./views/house/editor.js")).editHere(element),
  share: async (element) => (await share()).shareEntry(element),
  sheets: async (element) => (await import("./views/sheet/making.js")).offerSheets(element),
  spoilers: async (element) => (await import("./spoiler-switch.js")).press(element),
  async scheme() {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const { dataset } = document.documentElement;
    dataset.scheme = (dataset.scheme ?? system) === "dark" ? "light" : "dark";
    (await import("./preferences.js")).changePreference("scheme", () => dataset.scheme);
  },
};

let byTouch = false;
addEventListener("pointerdown", (event) => (byTouch = event.pointerType !== "mouse"), true);
addEventListener("keydown", (event) => {
  byTouch = false;
  const typing = /** @type {Element} */ (event.target).closest?.("input, textarea, select");
  if (event.key === "/" && !typing) {
    event.preventDefault();
    searchBox.focus();
  }
});

addEventListener("click", async (event) => {
  const element = /** @type {Element} */ (event.target).closest?.("a[href], button, .rb-gap");
  if (!(element instanceof HTMLElement) || event.defaultPrevented) return;
  if (element.dataset.do) return ACTIONS[element.dataset.do](element);
  if (element.matches(".rb-gap")) return (await import("./views/house/tapped-gap.js")).fillGap(element);
  if (element.matches(".rb-dice")) {
    warmUp(""); // an early tap starts Python while the tray's scripts are on their way
    return (await tray()).rollChip(element);
  }
  if (element.matches('[data-rb="save-offline"]'))
    return (await import("./offline/saving.js")).save(currentGame());
  if (!(element instanceof HTMLAnchorElement) || !navigation.isPage(element)) return;
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  const samePage = element.pathname === location.pathname && element.search === location.search;
  if (element.matches(".rb-anchor")) {
    event.preventDefault();
    (await share()).shareEntry(element);
  } else if (element.matches(byTouch ? ".rb-link" : "dialog .rb-link")) {
    event.preventDefault();
    whileBusy(
      element,
      preview().then(({ showPreview }) => showPreview(element)),
    );
  } else if (samePage && element.hash) {
    savePlace();
    dispatchEvent(new Event("rb-arrive"));
  } else {
    event.preventDefault();
    whileBusy(element, navigation.go(element.href));
  }
});

/**
 * @param {HTMLElement} link
 * @param {Promise<unknown>} loading
 */
function whileBusy(link, loading) {
  link.ariaBusy = "true";
  loading.finally(() => (link.ariaBusy = null));
}

addEventListener("pointerover", async (event) => {
  const link = /** @type {Element} */ (event.target).closest?.("#rb-main a.rb-link");
  if (event.pointerType === "mouse" && link instanceof HTMLAnchorElement) (await preview()).hover(link);
});

addEventListener("rb-tap", async (event) => {
  const { target, detail } = /** @type {CustomEvent} */ (event);
  (await tray()).rollTap(/** @type {HTMLElement} */ (target), detail);
});

// Caught here, so that a tap that comes before a form's own script is never lost.
addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.matches(".rb-tool")) (await tools()).submit(form);
  if (form.matches(".rb-chart")) (await import("./views/chart.js")).rollAll(form);
  if (form.matches(".rb-search")) (await search()).submit();
});

for (const type of ["focus", "input"]) searchBox.addEventListener(type, async () => (await search()).open());
