// Putting pages and results on the GM screen, and taking them off.
import { toast } from "../../notices.js";
import { showPinned, waitingPresses } from "../../pin-button.js";
import { changePreference } from "../../preferences.js";
import { t } from "../../site.js";
import { cardOf, gameOf } from "../../state/cards.js";
import { ready, store } from "../../state/device.js";
import { CARDS } from "../../state/kinds.js";
import { newId } from "../../state/records.js";
import { computed, effect } from "../../vendor/signals.js";
import { changeWithUndo } from "../undo.js";

/** @import {Result} from "../../types.js" */
/** @import {Card} from "../../state/types.js" */

/**
 * @param {string} id
 * @param {Card} card
 */
async function addCard(id, card) {
  if ((await store.change((draft) => draft.put(CARDS, id, card))) !== "saved") return false;
  toast(t("Pinned to the GM screen"));
  const isFirst = store.now.all(CARDS).length === 1;
  import("./backup.js").then(({ guardScreen }) => guardScreen(isFirst));
  return true;
}

/** @param {string} id */
export function removeCard(id) {
  const name = store.now.get(CARDS, id)?.title ?? "";
  changeWithUndo(t("Removed: {name}", { name }), (draft) => draft.remove(CARDS, id));
}

export async function carryOutPresses() {
  await ready;
  for (const { url, title, pinned } of waitingPresses()) {
    if (pinned) addCard(url, { type: "pin", title, url });
    else removeCard(url);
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
export function keepResult(result) {
  const id = resultIds.get(result) ?? newId();
  resultIds.set(result, id);
  return addCard(id, cardOf(result));
}

/**
 * @param {Result} result
 * @param {import("../../vendor/signals.js").Signal<boolean>} isPinned follows its card from now on,
 *   through an Undo or a removal in another tab
 */
export async function toggleResult(result, isPinned) {
  if (isPinned.value) return removeCard(resultIds.get(result) ?? "");
  if (!(await keepResult(result))) return;
  const isOnScreen = computed(() => Boolean(store.now.get(CARDS, resultIds.get(result) ?? "")));
  isOnScreen.subscribe((value) => (isPinned.value = value));
}

/** Each card's game, in order. */
export async function gamesOnScreen() {
  await ready;
  return store.now.all(CARDS).map(({ data }) => gameOf(data));
}

function listPins() {
  const urls = store.now.all(CARDS).flatMap(({ data }) => (data.type === "pin" ? data.url : []));
  changePreference("pinned", () => urls);
  showPinned();
}

carryOutPresses().then(() => effect(listPins));
