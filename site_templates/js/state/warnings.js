// Telling the player what is wrong with storage.
import { computed, effect } from "@preact/signals-core";
import { banner, button, dismiss } from "../dom.js";
import { download } from "../download.js";
import { askFirst } from "../notices.js";
import { t } from "../site.js";

/** @import {ReadonlySignal} from "@preact/signals-core" */
/** @import {Trouble, Unreadable} from "./types.js" */

const TROUBLES = {
  full: t(
    "Storage is full, so that wasn't saved. Before you close this tab, export your GM screen or remove something from it.",
  ),
  blocked: t("This browser blocks storage, so nothing outlasts this tab."),
  newer: t("A newer Rulebinder has taken over what this device keeps. Reload to update this page."),
  slow: t("Storage isn't answering, so nothing is being saved. Close this site's other tabs, or reload."),
};

/** @param {Trouble} trouble */
export const warnOf = (trouble) => (trouble ? banner("storage", TROUBLES[trouble]) : dismiss("storage"));

/** @param {ReadonlySignal<Unreadable[]>} unreadable */
export function warnOfUnreadable(unreadable) {
  const firstName = computed(() => unreadable.value[0]?.name);
  effect(() => {
    if (!firstName.value) return dismiss("unreadable");
    const words = t(
      "Some of what this device kept ({name}) can't be read. It is untouched, and nothing new is saved there.",
      { name: firstName.value },
    );
    const reset = button(t("Save a copy and reset"), () => setAside(unreadable.value[0]));
    banner("unreadable", words, reset);
  });
}

/** @param {Unreadable} unreadable */
async function setAside({ name, text, discard }) {
  download(`rulebinder-${name}-unreadable.txt`, text);
  const question = t("Check that the copy has downloaded. Delete what can't be read from this device?");
  if (await askFirst(question, t("Delete"))) discard();
}
