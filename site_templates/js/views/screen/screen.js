// The GM screen's page: the campaign in play or, by the address, one of its sheets or its fight.
import { one } from "../../dom.js";
import { mayPurge } from "../../offline/persistence.js";
import { currentCampaign, isGame, switchTo } from "../../play/campaigns.js";
import { warmUp } from "../../python/client.js";
import { isSavingData, siteUrl } from "../../site.js";
import { sheetsIn } from "../../state/belonging.js";
import { ready, store } from "../../state/device.js";
import { SHEETS } from "../../state/kinds.js";
import { batch, computed, signal, untracked } from "../../vendor/signals.js";
import { html, nothing, show } from "../view.js";
import { campaignView } from "./campaign.js";
import { OpenCards } from "./cards.js";
import { hostedView } from "./hosted.js";
import { notePlace, returnTo } from "./places.js";
import { openLink } from "./receiving.js";
import { routeNow } from "./route.js";
import { styled } from "./styles.js";

/** @param {HTMLElement} screen */
export async function mount(screen) {
  const [isAtRisk] = await Promise.all([mayPurge(), ready, styled]);
  if (!screen.isConnected) return;
  const route = signal(routeNow());
  const cards = new OpenCards();
  const viewName = computed(() => {
    const { sheet, fight } = route.value;
    return sheet ?? `${currentCampaign.value?.id}${fight === undefined ? "" : " fight"}`;
  });
  const follow = () =>
    batch(() => {
      const { sheet, open } = (route.value = routeNow());
      const owner = sheet && store.now.get(SHEETS, sheet)?.campaign;
      if (owner) switchTo(owner);
      if (open) openLink(open);
    });
  follow();

  let drawn = { name: viewName.value, route: route.value };
  const stopDrawing = show(screen, () => {
    const { name, route: earlier } = drawn;
    drawn = { name: viewName.value, route: route.value };
    if (name !== drawn.name) {
      queueMicrotask(() => returnTo(drawn.name, earlier === drawn.route));
    }
    const campaign = currentCampaign.value;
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
  // Before anything that leads away. At a step of history, the page still shows the view that is left.
  for (const type of ["click", "popstate", "visibilitychange"])
    addEventListener(type, () => notePlace(drawn.name), { ...until, capture: true });
  const leave = () => {
    listening.abort();
    stopDrawing();
    cards.close();
  };
  addEventListener("rb-visit", leave, until);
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
