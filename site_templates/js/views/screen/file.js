// Exporting and importing the GM screen.
import { banner, dismiss } from "../../dom.js";
import { download } from "../../download.js";
import { toast } from "../../notices.js";
import { askToPersist } from "../../offline/persistence.js";
import { t } from "../../site.js";
import { catchUp, store, unreadable } from "../../state/device.js";
import { addCards, addEarlierRolls, readScreenFile, screenFileText } from "../../state/screen-file.js";

const MOST_IMPORT_MEGABYTES = 20;

/** @param {Blob} file */
const isPastLimit = ({ size }) => size > MOST_IMPORT_MEGABYTES * 1e6;

/** @param {...(string | false | 0)} warnings */
function warn(...warnings) {
  if (!warnings.some(Boolean)) return;
  banner("file", warnings.filter(Boolean).join(" "));
  addEventListener("rb-arrive", () => dismiss("file"), { once: true });
}

export async function exportScreen() {
  dismiss("file");
  await catchUp();
  const text = screenFileText(store.now, unreadable.value);
  download("gm-screen.json", text);
  const isTooBig = isPastLimit(new Blob([text]));
  const isOutOfReach = !["", "full"].includes(store.trouble.value);
  if (!unreadable.value.length && !isOutOfReach && !isTooBig) return toast(t("Exported"));
  warn(
    isTooBig &&
      t(
        "The file is past Import's limit of {size} MB. Remove some cards or clear the log, and export again.",
        { size: MOST_IMPORT_MEGABYTES },
      ),
    unreadable.value.length &&
      t(
        "Some of what this device kept is damaged, or from a newer Rulebinder. The file holds that part as it was stored, but Import can't open it.",
      ),
    isOutOfReach && t("Storage can't be read now, so the file holds only what this tab shows."),
  );
}

/**
 * Adds to what is here, and removes nothing.
 * @param {File} file
 */
export async function importScreen(file) {
  dismiss("file");
  if (isPastLimit(file))
    return warn(t("That file is past the limit of {size} MB.", { size: MOST_IMPORT_MEGABYTES }));
  const read = readScreenFile(await file.text().catch(() => ""));
  if (read === "newer") return warn(t("That file is from a newer Rulebinder. Update this site first."));
  if (read === "damaged")
    return warn(t("That file isn't an exported GM screen, or is damaged. Nothing was changed."));
  let counts = { cards: 0, added: 0, leftOut: 0 };
  const outcome = await store.change(
    (draft) => (counts = { cards: addCards(draft, read.cards), ...addEarlierRolls(draft, read.rolls) }),
    { orNothing: true },
  );
  if (outcome !== "saved")
    return warn(t("That file couldn't be stored on this device. Nothing was changed."));
  askToPersist();
  toast(t("Imported. New cards: {cards}. New rolls: {rolls}.", { cards: counts.cards, rolls: counts.added }));
  warn(
    counts.leftOut && t("The log has no room for {count} of the file's rolls.", { count: counts.leftOut }),
    !read.isWhole && t("Part of the file can't be read, and was left out."),
  );
}
