// Saving campaigns as a file.
import { banner, dismiss } from "../../dom.js";
import { download } from "../../download.js";
import { toast } from "../../notices.js";
import { campaigns, campaignWithId } from "../../play/campaigns.js";
import { t } from "../../site.js";
import { backupText } from "../../state/backup-file.js";
import { catchUp, store, unreadable } from "../../state/device.js";
import { fileNameOf } from "../transfer/packing.js";

export const MOST_BACKUP_BYTES = 20e6;

/** @param {...(string | false | 0)} warnings */
export function warn(...warnings) {
  if (!warnings.some(Boolean)) return;
  banner("file", warnings.filter(Boolean).join(" "));
  addEventListener("rb-arrive", () => dismiss("file"), { once: true });
}

/** @param {string} [id] without one, every campaign goes in the file */
export async function exportCampaigns(id) {
  dismiss("file");
  await catchUp();
  const one = id === undefined ? undefined : campaignWithId(id);
  const text = backupText(store.now, one ? [one] : campaigns.value, unreadable.value);
  const day = new Date().toLocaleDateString("sv"); // which writes the year first
  download(fileNameOf(`${one?.name ?? t("Campaigns")} ${day}`), text);
  const isTooBig = new Blob([text]).size > MOST_BACKUP_BYTES;
  const isOutOfReach = !["", "full"].includes(store.trouble.value);
  if (!unreadable.value.length && !isOutOfReach && !isTooBig) return toast(t("Exported"));
  warn(
    isTooBig &&
      t(
        "The file is past Import's limit of {size} MB. Remove some cards or clear the log, and export again.",
        { size: MOST_BACKUP_BYTES / 1e6 },
      ),
    unreadable.value.length &&
      t(
        "Some of what this device kept is damaged, or from a newer Rulebinder. The file holds that part as it was stored, but Import can't open it.",
      ),
    isOutOfReach && t("Storage can't be read now, so the file holds only what this tab shows."),
  );
}
