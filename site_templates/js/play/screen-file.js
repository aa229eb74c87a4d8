// The GM screen and the log as a file.
import { banner, dismiss } from "../dom.js";
import { toast } from "../notices.js";
import { askToPersist } from "../offline/persistence.js";
import { t } from "../site.js";
import { changeIfSaved, download, FORMAT, parseKept, unreadableText } from "../store.js";
import { addEarlierRolls, isLog, logged } from "./log.js";
import { isScreen, newId, screenItems } from "./pins.js";

/** @import {Kept, Pin} from "../types.js" */

const MOST_IMPORT_MEGABYTES = 20;

/** @param {string} words */
function warn(words) {
  banner("file", words);
  addEventListener("rb-arrive", () => dismiss("file"), { once: true });
}

export function exportScreen() {
  const unreadable = { screen: unreadableText("screen"), log: unreadableText("log") };
  const isWhole = Object.values(unreadable).every((text) => text === undefined);
  const file = { rulebinder: "screen", format: FORMAT, screen: screenItems(), log: logged() };
  download("gm-screen.json", JSON.stringify(isWhole ? file : { ...file, unreadable }, null, 1));
  dismiss("file");
  if (isWhole) return toast(t("Exported"));
  warn(
    t(
      "Some of what this device kept is damaged, or from a newer Rulebinder. The file holds that part as it was stored, but Import can't open it.",
    ),
  );
}

/**
 * Adds to what is here, and removes nothing.
 * @param {File} file
 */
export async function importScreen(file) {
  dismiss("file");
  if (file.size > MOST_IMPORT_MEGABYTES * 1e6)
    return warn(t("That file is past the limit of {size} MB.", { size: MOST_IMPORT_MEGABYTES }));
  const read = await file
    .text()
    .then(parseKept)
    .catch(() => null);
  if (read?.format > FORMAT) return warn(t("That file is from a newer Rulebinder. Update this site first."));
  if (read?.format !== FORMAT || !isScreen(read.screen) || !isLog(read.log ?? []))
    return warn(t("That file isn't an exported GM screen, or is damaged. Nothing was changed."));
  const cards = newAmong(read.screen, screenItems());
  if (!changeIfSaved("screen", (items = []) => [...items, ...cards]))
    return warn(t("That file couldn't be stored on this device. Nothing was changed."));
  askToPersist();
  const { added, leftOut } = addEarlierRolls(read.log ?? []);
  toast(t("Imported. New cards: {cards}. New rolls: {rolls}.", { cards: cards.length, rolls: added }));
  const omissions = [
    leftOut && t("The log has no room for {count} of the file's rolls.", { count: leftOut }),
    read.unreadable && t("Part of the file can't be read, and was left out."),
  ].filter(Boolean);
  if (omissions.length) warn(omissions.join(" "));
}

/**
 * A kept result that differs from its namesake comes in beside it.
 * @param {(Pin | Kept)[]} incoming
 * @param {(Pin | Kept)[]} own
 */
function newAmong(incoming, own) {
  /** @param {Pin | Kept} item */
  const content = (item) => (item.type === "pin" ? item.url : JSON.stringify({ ...item, id: "" }));
  const have = new Set(own.map(content));
  return incoming
    .filter((item) => !have.has(content(item)))
    .map((item) => ({ ...item, id: item.type === "pin" ? item.url : newId() }))
    .filter((item, n, items) => item.type !== "pin" || items.findIndex(({ id }) => id === item.id) === n);
}
