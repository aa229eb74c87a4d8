// Offering to undo changes. A tab's offers pile up until their banner is closed, outlast a reload,
// and are taken from the latest back.
import { effect, signal } from "@preact/signals-core";
import { banner, button, dismiss, one } from "../dom.js";
import { toast } from "../notices.js";
import { storageKey } from "../preferences.js";
import { t } from "../site.js";
import { ready, store } from "../state/device.js";
import { addToJournal, undoEntry } from "../state/journal.js";
import { JOURNAL } from "../state/kinds.js";
import { newId } from "../state/records.js";

/** @import {JournalEntry} from "../state/types.js" */
/** @typedef {{id: string, entry: JournalEntry}} Offer It holds its entry, as a full store drops the journal. */

const KEY = storageKey("undo");
const offers = signal(/** @type {Offer[]} */ ([]));

/**
 * @param {string} words say what was done
 * @param {import("../state/store.js").Change} change
 * @param {{orNothing?: boolean}} [options]
 */
export function changeWithUndo(words, change, options) {
  /** @type {Offer} */
  const offer = { id: newId(), entry: { words, writes: [] } };
  const outcome = store.change((draft) => {
    change(draft);
    offer.entry = addToJournal(draft, offer.id, words) ?? offer.entry;
  }, options);
  if (offer.entry.writes.length) offers.value = [...offers.value, offer];
  outcome.then((how) => (how === "refused" || (how === "unsaved" && options?.orNothing)) && withdraw(offer));
  return outcome;
}

/** @param {string} id of a change that is in the journal already */
export function offerUndo(id) {
  const entry = store.now.get(JOURNAL, id);
  if (entry) offers.value = [...offers.value, { id, entry }];
}

/** @param {Offer} offer */
function withdraw(offer) {
  offers.value = offers.value.filter((other) => other !== offer);
}

/** @param {Offer} offer */
async function undo(offer) {
  withdraw(offer);
  const outcome = await store.change((draft) => undoEntry(draft, offer.id, offer.entry));
  if (outcome === "refused") toast(t("That can't be undone, because it has been changed since."));
}

function showLatest() {
  const latest = offers.value.at(-1);
  if (!latest) return dismiss("undo");
  const action = button(t("Undo"), () => undo(latest), { "data-rb": "undo" });
  banner("undo", latest.entry.words, action, () => (offers.value = []));
}

function keepOffers() {
  const ids = offers.value.map(({ id }) => id);
  try {
    sessionStorage.setItem(KEY, ids.join(" "));
  } catch {
    // Where storage is full or blocked, offers last as long as the page.
  }
}

/** @returns {Offer[]} */
function keptOffers() {
  try {
    const ids = sessionStorage[KEY].split(" ");
    return store.now.all(JOURNAL).flatMap(({ id, data }) => (ids.includes(id) ? { id, entry: data } : []));
  } catch {
    return [];
  }
}

ready.then(() => {
  offers.value = [...keptOffers(), ...offers.value];
  effect(keepOffers);
  effect(showLatest);
  // No tap brought this one, so it lies over the page and pushes nothing down.
  one('.rb-banner[data-name="undo"]')?.setAttribute("style", "position: absolute; inset: 100% 0 auto");
});
