// The GM screen's page: the campaign in play or, by the address, one of its sheets or its fight.
import { batch, computed, signal, untracked } from "@preact/signals-core";
import { one } from "../../dom.js";
import { mayPurge } from "../../offline/persistence.js";
import { campaignWithId, currentCampaign, isGame, switchTo } from "../../play/campaigns.js";
import { steady } from "../../play/steady.js";
import { warmUp } from "../../python/client.js";
import { isSavingData, siteUrl } from "../../site.js";
import { sheetsIn } from "../../state/belonging.js";
import { ready, store } from "../../state/device.js";
import { SHEETS } from "../../state/kinds.js";
import { html, nothing, show } from "../view.js";
import { campaignView } from "./campaign.js";
import { OpenCards } from "./cards.js";
import { fetchSheetScripts, hostedView } from "./hosted.js";
import { notePlace, returnTo } from "./places.js";
import { openLink } from "./receiving.js";
import { routeNow } from "./route.js";
import { styled } from "./styles.js";

/** @param {HTMLElement} screen */
export async function mount(screen) {
  if (routeNow().sheet) fetchSheetScripts();
  const [isAtRisk] = await Promise.all([mayPurge(), ready, styled]);
  if (!screen.isConnected) return;
  const route = signal(routeNow());
  const cards = new OpenCards();
  const viewName = computed(() => {
    const { sheet, fight } = route.value;
    return sheet ?? `${currentCampaign.value?.id}${fight === undefined ? "" : " fight"}`;
  });
  /** The campaign of the sheet in view, which another tab may have switched away from. */
  const owner = () => campaignWithId(store.now.get(SHEETS, route.value.sheet ?? "")?.campaign ?? "");
  const claim = () => {
    const id = route.value.sheet && owner()?.id;
    if (id && id !== currentCampaign.value?.id) switchTo(id);
  };
  const follow = () =>
    batch(() => {
      route.value = routeNow();
      claim();
      if (route.value.open) openLink(route.value.open);
    });
  const campaignInView = steady(() => (route.value.sheet && owner()) || currentCampaign.value);
  follow();

  let drawn = { name: viewName.value, route: route.value };
  const stopDrawing = show(screen, () => {
    const { name, route: earlier } = drawn;
    drawn = { name: viewName.value, route: route.value };
    if (name !== drawn.name) queueMicrotask(() => arriveAt(drawn.name, earlier === drawn.route));
    const campaign = campaignInView.value;
    untracked(() => enterGame(campaign));
    const hosted = hostedView(route.value, campaign);
    // The cards stay in the page meanwhile, so that they needn't be fetched again.
    return html`${hosted ?? nothing}
      <div ?hidden=${hosted !== undefined}>
        ${campaignView({ campaign, cards, isAtRisk, isShown: hosted === undefined })}
      </div>`;
  });
  returnTo(drawn.name, false);

  const listening = new AbortController();
  const until = { signal: listening.signal };
  addEventListener("hashchange", follow, until);
  // Before anything that leads away. On Back or Forward, the page still shows the view that is left.
  for (const type of ["click", "popstate", "visibilitychange"])
    addEventListener(type, () => notePlace(drawn.name), { ...until, capture: true });
  addEventListener("click", claim, { ...until, capture: true });
  const leave = () => {
    listening.abort();
    stopDrawing();
    cards.close();
  };
  addEventListener("rb-visit", leave, until);
}

/** @type {typeof returnTo} */
function arriveAt(view, isAfresh) {
  returnTo(view, isAfresh);
  // What had the focus has left the page.
  if (document.activeElement !== document.body) return;
  one("h1").tabIndex = -1;
  one("h1").focus({ preventScroll: true });
}

/** @type {Set<string>} */
const warmed = new Set();

/**
 * The page takes the game's colour, search, dice and contents, and Python gets ready for its sheets.
 * @param {import("../../state/types.js").Campaign} [campaign]
 */
function enterGame({ id, game } = { id: "", game: "", name: "" }) {
  const { dataset } = one(".rb-page");
  if (isGame(game)) dataset.game = game;
  else delete dataset.game;
  one("[data-contents]").setAttribute("href", siteUrl(isGame(game) ? `${game}/` : ""));
  if (warmed.has(game) || !isGame(game) || isSavingData() || !sheetsIn(store.now, id).length) return;
  warmed.add(game);
  requestAnimationFrame(() => setTimeout(() => warmUp(game)));
}
