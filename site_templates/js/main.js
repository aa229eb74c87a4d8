// Wires the page up. Everything beyond reading is imported when it is first needed.
import { banner, button, one } from "./dom.js";
import { resume } from "./interrupted.js";
import { pinButton, pins, recent, search, searchBox, tray, warmUp } from "./later.js";
import * as navigation from "./navigation.js";
import {
  checkStamp,
  config,
  currentGame,
  house,
  isSavingData,
  root,
  scriptFault,
  siteUrl,
  t,
} from "./site.js";
import "./taps.js";
import { mountWidgets } from "./widgets.js";

const wideScreen = matchMedia("(min-width: 1100px)");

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
  if (document.documentElement.dataset.players) import("./spoilers.js").then((guard) => guard.arrive());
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

function begin() {
  navigation.start(arrive);
  arrive();
  resume();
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
