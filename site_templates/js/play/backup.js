// Guarding the GM screen against a browser that clears a site's storage.
import { banner, button, dismiss, el, fill } from "../dom.js";
import { askToPersist, mayPurge } from "../offline/persistence.js";
import { t } from "../site.js";

const warning = () => t("Safari may delete your GM screen after seven days without a visit.");
const backupButton = () =>
  button(t("Save a backup"), async () => (await import("./screen-file.js")).exportScreen());

/** @param {boolean} warn */
export async function guardScreen(warn) {
  await askToPersist();
  if (!warn || !(await mayPurge())) return;
  banner("purge", warning(), backupButton());
  addEventListener("rb-arrive", () => dismiss("purge"), { once: true });
}

/** It is empty where the browser keeps what a site stores. */
export function purgeNote() {
  const note = el("div");
  const advice = t("To prevent that, add the site to your Home Screen or Dock, and import a backup there.");
  const words = el("p", { class: "rb-mark" }, `${warning()} ${advice} `, backupButton());
  mayPurge().then((may) => may && fill(note, words));
  return note;
}
