// Guarding the GM screen against a browser that clears a site's storage.
import { banner, button, dismiss, el, fill } from "../dom.js";
import { askToPersist, mayPurge } from "../offline/persistence.js";
import { t } from "../site.js";

const warning = () =>
  t(
    "Safari may delete your GM screen if you don't open this site for seven days. Keep a backup, or add the site to your Home Screen or Dock and import the backup there.",
  );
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
  mayPurge().then((may) => may && fill(note, el("p", { class: "rb-mark" }, warning(), " ", backupButton())));
  return note;
}
