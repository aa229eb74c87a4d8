// Saving a game, which goes on whatever page the player moves to.
import { banner, button, dismiss } from "../dom.js";
import { config, currentGame, LoadError, siteUrl, stamp, t } from "../site.js";
import { bar, mount as drawPanel, saving, supported } from "./panel.js";
import { askToPersist } from "./persistence.js";
import * as saved from "./saved.js";

addEventListener("rb-arrive", () => saving.running && report());

/** @param {string} game */
export async function save(game) {
  if (!supported || saving.running) return;
  Object.assign(saving, { game, running: true, fault: "" });
  bar.value = 0;
  askToPersist();
  try {
    await saved.note("unfinished", { game });
    report();
    if (await saveAndSwitch(game)) saved.reloadEverywhere();
    (await import("./updates.js")).watch();
  } catch (error) {
    saving.fault = saved.causeOf(error);
    // Some browsers fail a download as its page closes, so the next page says so too.
    await saved.note("unfinished", { game, fault: saving.fault }).catch(() => {});
  }
  saving.running = false;
  report();
}

/**
 * A save that was cut short by a reload goes on, and one that failed is reported once more.
 * @param {{game: string, fault?: string}} unfinished
 */
export async function resume({ game, fault }) {
  if (!fault) return save(game);
  await saved.forgetNote("unfinished");
  if (!saving.game) report(Object.assign(saving, { game, fault }));
}

/**
 * Whether the pages that are open are now out of date.
 * @param {string} game
 */
function saveAndSwitch(game) {
  return saved.exclusively(async () => {
    const old = await saved.savedState();
    const state = saved.stateFor(await saved.published(), [...saved.gamesIn(old), game]);
    if (!(game in state.packs)) throw new LoadError(t("The site no longer has this game."));
    await saved.download(state, (share) => (bar.value = share));
    await navigator.serviceWorker.register(siteUrl("sw.js"));
    await navigator.serviceWorker.ready;
    await saved.commit(state);
    const inUse = [stamp, ...(old ? [saved.stampOf(old)] : [])];
    return saved.differs(state, old) || inUse.some((one) => one !== saved.stampOf(state));
  });
}

/** The game's own panel shows the save. Any other page has a banner. */
function report({ game, running, fault } = saving) {
  drawPanel();
  if (currentGame() === game && document.querySelector(".rb-offline")) return dismiss("saving");
  const name = config.games[game]?.name ?? game;
  const again = button(t("Try again"), () => save(game));
  if (running) banner("saving", t("Saving {name}…", { name }), bar);
  else if (fault) banner("saving", `${t("Saving didn't finish.")} ${fault}`, again);
  else banner("saving", t("{name} is saved. It works with no signal.", { name }));
}
