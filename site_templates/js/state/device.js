// This device's store, joined to the browser: other tabs, a page that is closing, and localStorage.
import { computed, effect, signal } from "@preact/signals-core";
import { storageKey } from "../preferences.js";
import { Database } from "./database.js";
import { isUnreadable, kindOf } from "./records.js";
import { finishRescue, readRescue, rescueText, stillUnsaved } from "./rescue.js";
import { Store } from "./store.js";
import { copyOldItems, OLD_KEYS, readOldKey } from "./version-1.js";
import { warnOf, warnOfUnreadable } from "./warnings.js";

/** @import {Unreadable} from "./types.js" */

const NAME = storageKey("store");
const RESCUES = storageKey("unsaved:");

const otherTabs = new BroadcastChannel(NAME);
export const store = new Store(new Database(NAME, () => otherTabs.postMessage("written")), afterSaving);
const ownRescue = RESCUES + store.tab;

/** @type {Map<string, string>} each key of localStorage, as it was when taken in */
const takenIn = new Map();
const unreadableKeys = signal(/** @type {Record<string, string>} */ ({}));

/** What is stored that this release doesn't understand. */
export const unreadable = computed(() => {
  const records = [...store.now.records.values()].filter(isUnreadable);
  /** @type {Unreadable[]} */
  const found = Object.entries(unreadableKeys.value).map(([key, text]) => ({
    name: key.slice(storageKey("").length),
    text,
    discard: () => discardKey(key, text),
  }));
  if (records.length) {
    const discard = () => store.change((draft) => records.forEach((record) => draft.discard(record)));
    found.push({ name: "records", text: JSON.stringify(records), discard });
  }
  return found;
});

/**
 * None, where the browser blocks localStorage.
 * @param {(key: string) => boolean} wanted
 * @returns {[key: string, text: string][]}
 */
function localEntries(wanted) {
  try {
    const keys = Object.keys(localStorage).filter(wanted);
    return keys.sort().map((key) => [key, localStorage[key]]);
  } catch {
    return [];
  }
}

/** @param {string} key */
const isOthersRescue = (key) => key.startsWith(RESCUES) && key !== ownRescue;

/** Takes in version 1's keys, and then whatever other tabs left unsaved. */
export function catchUp() {
  /** @type {Record<string, string>} */
  const damaged = {};
  /** @type {(key: string, text: string, change: import("./store.js").Change) => void} */
  const takeIn = (key, text, change) => {
    if (takenIn.get(key) !== text) store.takeIn(change);
    takenIn.set(key, text);
  };
  for (const kind of OLD_KEYS.keys()) {
    for (const [key, text] of localEntries((key) => key === storageKey(kind.name))) {
      const { items, isWhole } = readOldKey(kind, text);
      takeIn(key, text, (draft) => copyOldItems(draft, kind, items));
      if (!isWhole) damaged[key] = text;
    }
  }
  for (const [key, text] of localEntries(isOthersRescue)) {
    const rescue = readRescue(text);
    if (rescue) takeIn(key, text, (draft) => finishRescue(draft, rescue));
    else damaged[key] = text;
  }
  unreadableKeys.value = damaged;
  return store.sync();
}

/** Whether every unsaved change will outlast this page. */
function leaveRescue() {
  const batches = store.unsaved();
  try {
    if (batches.length) localStorage.setItem(ownRescue, rescueText({ tab: store.tab, batches }));
    else localStorage.removeItem(ownRescue);
    return true;
  } catch {
    return !batches.length;
  }
}

function afterSaving() {
  if (document.hidden || localEntries((key) => key === ownRescue).length) leaveRescue();
  if (store.trouble.peek()) return store.unsaved().length && warnOf(store.trouble.peek());
  for (const [key, text] of localEntries(isOthersRescue)) {
    const rescue = readRescue(text);
    if (rescue && !stillUnsaved(store.saved, rescue).length) localStorage.removeItem(key);
  }
}

/**
 * A damaged key may hold sound items too, so it goes only once they are stored.
 * @param {string} key
 * @param {string} text
 */
async function discardKey(key, text) {
  await catchUp();
  if (!store.trouble.peek() && localStorage[key] === text) localStorage.removeItem(key);
  await catchUp();
}

const wouldBeMissed = () =>
  store
    .unsaved()
    .some(({ writes }) => writes.some(({ before, after = before }) => after && !kindOf(after)?.minor));

otherTabs.onmessage = () => store.sync();
addEventListener("storage", ({ key }) => key?.startsWith(storageKey("")) && catchUp());
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
addEventListener("pagehide", leaveRescue);
// A phone may end a hidden page without another event.
document.addEventListener("visibilitychange", () => (document.hidden ? leaveRescue() : catchUp()));
addEventListener("rb-reload", (event) => !leaveRescue() && wouldBeMissed() && event.preventDefault());
effect(() => warnOf(store.trouble.value));
warnOfUnreadable(unreadable);

/** Settles once what is stored has been read, or is known to be out of reach. */
export const ready = catchUp();
