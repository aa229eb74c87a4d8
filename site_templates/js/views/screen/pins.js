// Putting pages and results on the GM screen, and taking them off.
import { computed, effect } from "@preact/signals-core";
import { toast } from "../../notices.js";
import { showPinned, waitingPresses } from "../../pin-button.js";
import { campaignFor, currentCampaign, switchTo } from "../../play/campaigns.js";
import { steady } from "../../play/steady.js";
import { changePreference } from "../../preferences.js";
import { t } from "../../site.js";
import { cardOf, gameOf } from "../../state/cards.js";
import { ready, store } from "../../state/device.js";
import { CARDS, RESULTS } from "../../state/kinds.js";
import { pinId, placed } from "../../state/owners.js";
import { newId } from "../../state/records.js";
import { changeWithUndo } from "../undo.js";

/** @import {Result} from "../../types.js" */
/** @import {Card} from "../../state/types.js" */

/** @param {string} url */
const idOfPin = (url) => pinId(campaignFor(url.split("/")[0]).id, url);

/**
 * @param {string} id
 * @param {Card} card
 */
async function addCard(id, card) {
  const campaign = campaignFor(gameOf(card)).id;
  const saving = store.change((draft) => draft.put(CARDS, id, placed(card, campaign, gameOf(card))));
  switchTo(campaign);
  if ((await saving) !== "saved") return false;
  toast(t("Pinned to the GM screen"));
  const isFirst = store.now.all(CARDS).length === 1;
  import("./backup.js").then(({ guardScreen }) => guardScreen(isFirst));
  return true;
}

/** @param {string} id */
export function removeCard(id) {
  const name = store.now.get(CARDS, id)?.title ?? "";
  changeWithUndo(t("Removed: {name}", { name }), (draft) =>
    [CARDS, RESULTS].forEach((kind) => draft.remove(kind, id)),
  );
}

export async function carryOutPresses() {
  await ready;
  for (const { url, title, pinned } of waitingPresses()) {
    if (pinned) addCard(idOfPin(url), { type: "pin", title, url });
    else removeCard(idOfPin(url));
  }
  changePreference("pin-presses", () => []);
  listPins();
}

/** @type {WeakMap<Result, string>} so that a second tap, while the first is saving, adds no twin */
const resultIds = new WeakMap();

/**
 * Whether it was saved.
 * @param {Result} result
 */
export async function keepResult(result) {
  await ready;
  const id = resultIds.get(result) ?? newId();
  resultIds.set(result, id);
  return addCard(id, cardOf(result));
}

/**
 * @param {Result} result
 * @param {import("@preact/signals-core").Signal<boolean>} isPinned follows its card from now on,
 *   through an Undo or a removal in another tab
 */
export async function toggleResult(result, isPinned) {
  if (isPinned.value) return removeCard(resultIds.get(result) ?? "");
  if (!(await keepResult(result))) return;
  const isOnScreen = computed(() => Boolean(store.now.get(CARDS, resultIds.get(result) ?? "")));
  isOnScreen.subscribe((value) => (isPinned.value = value));
}

export async function gameOnScreen() {
  await ready;
  return currentCampaign.value?.game ?? "";
}

const pinnedUrls = steady(() =>
  store.now
    .all(CARDS)
    .flatMap(({ id, data }) => (data.type === "pin" && id === idOfPin(data.url) ? data.url : [])),
);

function listPins() {
  const urls = pinnedUrls.value;
  changePreference("pinned", () => urls);
  showPinned();
}

carryOutPresses().then(() => effect(listPins));
