// Wires the page up. Everything beyond reading is imported when it is first needed.
import { all, banner, button, one } from "./dom.js";
import * as navigation from "./navigation.js";
import { save as savePlace } from "./place.js";
import {
  checkStamp,
  config,
  currentGame,
  house,
  isSavingData,
  root,
  scriptFault,
  siteJson,
  siteUrl,
  t,
} from "./site.js";

/** Each part of search is asked for at once, where imports alone would take them in turn. */
function search() {
  const game = currentGame();
  for (const id of game ? [game] : Object.keys(config.games)) siteJson(`${id}/names.json`);
  import("./ranking/rank.js");
  import("./find/scope.js");
  import("./find/styles.js");
  return import("./find/search.js");
}
/** @param {string} game */
const warmUp = async (game) => (await import("./python/client.js")).warmUp(game);
const preview = () => import("./find/preview.js");
const share = () => import("./find/share.js");
const tray = () => import("./views/tray/tray.js");
const pinButton = () => import("./pin-button.js");
const pins = () => import("./views/screen/pins.js");
const tools = () => import("./views/tool/mount.js");
const recent = () => import("./recent.js");
const FORMS = ".rb-tool, [data-tool]";
const wideScreen = matchMedia("(min-width: 1100px)");
const searchBox = /** @type {HTMLInputElement} */ (one('[data-rb="search"]'));

/** @type {Record<string, () => Promise<{mount: (element: any) => unknown}>>} */
const WIDGETS = {
  [FORMS]: tools,
  ".rb-list": () => import("./find/list.js"),
  ".rb-chart": () => import("./views/chart.js"),
  ".rb-screen": () => import("./views/screen/screen.js"),
  ".rb-house": () => import("./views/house/house.js"),
  ".rb-gaps": () => import("./views/house/walk.js"),
  ".rb-offline": () => import("./offline/panel.js"),
  ".rb-recent > div": recent,
  ".rb-qr": () => import("./find/qr.js"),
};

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
  async scheme() {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const { dataset } = document.documentElement;
    dataset.scheme = (dataset.scheme ?? system) === "dark" ? "light" : "dark";
    (await import("./preferences.js")).changePreference("scheme", () => dataset.scheme);
  },
};

/** @param {ParentNode} scope */
function mountWidgets(scope) {
  for (const [selector, load] of Object.entries(WIDGETS)) {
    const elements = all(selector, scope);
    const start = () => load().then(({ mount }) => elements.forEach(mount));
    if (selector === FORMS && isSavingData()) whenNear(elements, start);
    else if (elements.length) start();
  }
}

/**
 * @param {Element[]} elements
 * @param {() => unknown} act once, when any of them is about to come into view
 */
function whenNear(elements, act) {
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      act();
    },
    { rootMargin: "200px" },
  );
  for (const element of elements) watcher.observe(element);
}

async function showPinButton() {
  const { showPinned, needsStore } = await pinButton();
  showPinned();
  if (needsStore()) pins();
}

function showSidebars() {
  if (wideScreen.matches) import("./sidebars.js").then(({ show }) => show());
}

function arrive() {
  dispatchEvent(new Event("rb-arrive"));
  const game = currentGame();
  one("[data-contents]").setAttribute("href", siteUrl(game && `${game}/`));
  mountWidgets(one("#rb-main"));
  showSidebars();
  if (document.querySelector(".rb-entry")) recent().then(({ noteVisit }) => noteVisit());
  searchBox.value = history.state?.query ?? new URLSearchParams(location.search).get("q") ?? "";
  if (searchBox.value) search().then(({ open }) => open());
  if (document.querySelector('[data-do="pin"]')) showPinButton();
  const games = game ? [config.games[game]] : Object.values(config.games);
  if (games.some(({ acronyms }) => acronyms)) import("./find/acronyms.js");
  if (!isSavingData() && document.querySelector('[data-rb="roll"], [data-tool]')) {
    requestAnimationFrame(() =>
      setTimeout(() => {
        warmUp(game);
        tray();
        pins();
      }),
    );
  }
}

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
wideScreen.addEventListener("change", showSidebars);
addEventListener("rb-mount", (event) => mountWidgets(/** @type {Element} */ (event.target)));
addEventListener("unhandledrejection", async (event) => {
  const reason = `${event.reason}`;
  if (!/dynamically imported|module script|MIME type/i.test(reason)) return;
  event.preventDefault();
  checkStamp();
  const why = await scriptFault(/https?:\S+/.exec(reason)?.[0] ?? siteUrl(`assets/rb/main.js?${Date.now()}`));
  const reload = button(t("Reload"), () => location.reload());
  banner("script", `${t("Part of the site couldn't be loaded.")} ${why}`, reload);
});

// A page that reloads to catch up with a deploy keeps its search, and makes again the tap that it
// interrupted. It doesn't if a form was typed in, since the roll would then be another one.
let lastTap = { selector: "", at: 0 };
let hasTyped = false;
const TYPED = `rulebinder:${root.pathname}:typed`;
addEventListener("rb-arrive", () => (hasTyped = false));
addEventListener("input", () => (hasTyped = true));
addEventListener("click", ({ target, defaultPrevented }) => {
  if (defaultPrevented) return;
  const tapped = /** @type {Element} */ (target).closest?.('[data-rb="roll"], [data-do="tray"]');
  const selector = [tapped?.closest("form"), tapped].map((element) =>
    [...(element?.attributes ?? [])]
      .filter(({ name }) => name.startsWith("data-"))
      .map(({ name, value }) => `[${name}="${CSS.escape(value)}"]`)
      .join(""),
  );
  lastTap = { selector: selector.join(" ").trim(), at: Date.now() };
});
addEventListener("rb-reload", () => {
  const tap = !hasTyped && Date.now() - lastTap.at < 3000 && lastTap.selector;
  history.replaceState({ ...history.state, interrupted: { tap } }, "");
  // The player goes on typing until the new page comes.
  addEventListener("pagehide", () => inThisTab((kept) => kept.setItem(TYPED, searchBox.value)));
});

/** @param {(kept: Storage) => string | null | void} use */
function inThisTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // where storage is blocked, only a half-typed search is lost
  }
}

const { interrupted, ...state } = history.state ?? {};
const typedEarly = searchBox.value || (interrupted && inThisTab((kept) => kept.getItem(TYPED)));
function begin() {
  navigation.start(arrive);
  arrive();
  if (typedEarly) {
    searchBox.value = typedEarly;
    search().then(({ open }) => open());
  }
  if (interrupted) {
    history.replaceState(state, "");
    if (interrupted.tap) one(interrupted.tap)?.click();
    import("./notices.js").then(({ toast }) => toast(t("The site has been updated.")));
  }
}
const follow = () => (house.rules ??= import("./house/following.js"));
addEventListener(
  "storage",
  ({ key }) => key?.endsWith(":house") && follow().then((rules) => rules.showChanges()),
);
if (document.documentElement.dataset.house)
  follow()
    .then((rules) => rules.showFirst())
    .finally(begin);
else begin();
// A page that the service worker doesn't control has nothing saved, and so nothing to update.
if (navigator.serviceWorker?.controller) {
  caches.has(`rulebinder:${root.pathname}:offline`).then(async (used) => {
    if (!used) return;
    import("./offline/updates.js").then(({ watch }) => watch());
    const unfinished = await (await import("./offline/saved.js")).noted("unfinished");
    if (unfinished) (await import("./offline/saving.js")).resume(unfinished);
  });
}
