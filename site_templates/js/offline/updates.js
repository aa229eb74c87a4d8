// Noticing that the published site is newer than the saved one.
import { banner, button } from "../dom.js";
import { t } from "../site.js";
import * as saved from "./saved.js";

const LEAST_WAIT = 60_000;
let lastLook = -Infinity;

export function watch() {
  if (saved.changes.onmessage) return;
  saved.changes.onmessage = () => location.reload();
  addEventListener("online", () => look(true));
  addEventListener("rb-arrive", () => look());
  document.addEventListener("visibilitychange", () => document.hidden || look());
  look();
}

async function look(now = false) {
  if (!now && performance.now() - lastLook < LEAST_WAIT) return;
  lastLook = performance.now();
  try {
    const state = await newer();
    if (!state) return;
    const savingData = /** @type {any} */ (navigator).connection?.saveData;
    if (!savingData) await saved.exclusively(() => saved.download(state));
    const words = savingData ? t("An update is available.") : t("An update is ready.");
    banner("update", words, button(t("Update"), install, { "data-rb": "update" }));
    ready = state;
  } catch {
    // No signal, or a download cut short. The old copy goes on working, and a later look retries.
  }
}

/** @type {import("../types.js").Manifest} */
let ready;

async function newer() {
  const old = await saved.savedState();
  const state = old && saved.stateFor(await saved.published(), saved.gamesIn(old));
  return state && saved.differs(state, old) ? state : null;
}

async function install() {
  try {
    await saved.exclusively(async () => {
      // Another tab may have saved or removed a game since.
      const games = saved.gamesIn(await saved.savedState());
      const state = games.every((game) => game in ready.packs) ? saved.stateFor(ready, games) : await newer();
      if (state) await saved.download(state).then(() => saved.commit(state));
    });
    saved.reloadEverywhere();
  } catch {
    banner(
      "update",
      t("The update didn't finish. Your saved copy still works."),
      button(t("Try again"), install),
    );
  }
}
