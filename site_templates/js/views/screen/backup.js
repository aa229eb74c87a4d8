// Guarding campaigns against a browser that clears a site's storage.
import { banner, button, dismiss } from "../../dom.js";
import { askToPersist, mayPurge } from "../../offline/persistence.js";
import { t } from "../../site.js";
import { html } from "../view.js";

const warning = () => t("Safari may delete your GM screen after seven days without a visit.");
const exportAll = async () => (await import("./exporting.js")).exportCampaigns();

/** @param {boolean} warn */
export async function guardScreen(warn) {
  await askToPersist();
  if (!warn || !(await mayPurge())) return;
  banner("purge", warning(), button(t("Save a backup"), exportAll));
  addEventListener("rb-arrive", () => dismiss("purge"), { once: true });
}

export const purgeNoteView = () =>
  html`<p class="rb-mark">
    ${warning()} ${t("To prevent that, add the site to your Home Screen or Dock, and import a backup there.")}
    <button type="button" @click=${exportAll}>${t("Save a backup")}</button>
  </p>`;
