// Noticing that the published site is newer than the saved one.
import { banner, button, dismiss } from "../dom.js";
import { isSavingData, reloadIfSafe, t } from "../site.js";
import * as saved from "./saved.js";

/** @import {Manifest} from "../types.js" */

const LEAST_WAIT = 60_000;
let lastLook = -Infinity;

export async function watch() {
  if (saved.changes.onmessage) return;
  saved.changes.onmessage = reloadIfSafe;
  addEventListener("online", () => look(true));
  addEventListener("rb-arrive", () => look());
  document.addEventListener("visibilitychange", () => document.hidden || look());
  const downloaded = await saved.noted("update");
  if (downloaded && !(await saved.missing(downloaded)).length) offer(downloaded, t("An update is ready."));
  look();
}

async function look(now = false) {
  if (!now && performance.now() - lastLook < LEAST_WAIT) return;
  lastLook = performance.now();
  try {
    const state = await newer();
    if (!state) {
      dismiss("update");
      return await saved.forgetNote("update");
    }
    if (isSavingData()) return offer(state, t("An update is available."));
    await saved.exclusively(() => saved.download(state).then(() => saved.note("update", state)));
    offer(state, t("An update is ready."));
  } catch {
    // No signal, or a download cut short. The old copy goes on working, and a later look retries.
  }
}

/**
 * @param {Manifest} update
 * @param {string} words
 */
const offer = (update, words) =>
  banner(
    "update",
    words,
    button(t("Update"), () => install(update), { "data-rb": "update" }),
  );

async function newer() {
  const old = await saved.savedState();
  const state = old && saved.stateFor(await saved.published(), saved.gamesIn(old));
  return state && saved.differs(state, old) ? state : null;
}

/** @param {Manifest} update */
async function install(update) {
  try {
    await saved.exclusively(async () => {
      // Another tab may have saved or removed a game since.
      const games = saved.gamesIn(await saved.savedState());
      const state = games.every((game) => game in update.packs)
        ? saved.stateFor(update, games)
        : await newer();
      if (state) await saved.download(state).then(() => saved.commit(state));
    });
    saved.reloadEverywhere();
  } catch (error) {
    banner(
      "update",
      `${t("The update didn't finish. Your saved copy still works.")} ${saved.causeOf(error)}`,
      button(t("Try again"), () => install(update)),
    );
  }
}
