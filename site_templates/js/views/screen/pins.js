// Putting pages and results on the GM screen, and taking them off.
import { toast } from "../../notices.js";
import { showPinned } from "../../pin-button.js";
import { changePreference } from "../../preferences.js";
import { t } from "../../site.js";
import { cardOf, gameOf } from "../../state/cards.js";
import { ready, store } from "../../state/device.js";
import { CARDS } from "../../state/kinds.js";
import { newId } from "../../state/records.js";
import { effect } from "../../vendor/signals.js";
import { changeWithUndo } from "../undo.js";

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

/**
 * @param {string} url
 * @param {string} title
 */
export async function togglePin(url, title) {
  await ready;
  if (store.now.get(CARDS, url)) removeCard(url);
  else addCard(url, { type: "pin", title, url });
}

/**
 * Whether it was saved.
 * @param {import("../../types.js").Result} result
 */
export const keepResult = (result) => addCard(newId(), cardOf(result));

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

ready.then(() => effect(listPins));
