// "Save offline", on a game's front page.
import { button, el, fill, one } from "../dom.js";
import { currentGame, isIos, siteUrl, t } from "../site.js";
import { mayPurge } from "./persistence.js";
import * as saved from "./saved.js";

export const supported = "serviceWorker" in navigator && "caches" in window;
/** The latest save, which saving.js keeps up to date. */
export const saving = { game: "", running: false, fault: "" };
export const bar = el("progress", { max: 1, value: 0, "aria-label": t("Saving…") });
let latest = 0;

export async function mount() {
  const panel = document.querySelector(".rb-offline");
  if (!panel) return;
  const [game, mine] = [currentGame(), ++latest];
  const main = /** @type {HTMLButtonElement} */ (one(".rb-main", panel));
  const note = one(".rb-note", panel);
  if (!supported) return void fill(note, t("Saving needs an https address, and a browser that allows it."));
  navigator.serviceWorker.register(siteUrl("sw.js")).catch(() => {}); // a save reports it
  main.disabled = saving.running;
  if (saving.game === game && saving.running) return void fill(note, bar, t("Saving…"));
  const state = await saved.savedState();
  const wasSaved = state && game in state.packs;
  const active = (await navigator.serviceWorker.getRegistration(siteUrl("")))?.scope === siteUrl("");
  const isSaved = wasSaved && active && !(await saved.missing(state)).length;
  const hint = (await mayPurge()) && el("p", {}, purgeHint());
  if (mine !== latest) return;
  main.hidden = Boolean(isSaved);
  if (isSaved) {
    const ready = el("b", { "data-rb": "offline-ready" }, `✓ ${t("Saved. It works with no signal.")} `);
    const removeButton = button(t("Remove"), () => remove(game));
    return void fill(note, el("p", {}, ready, removeButton), hint);
  }
  const fault = saving.game === game && saving.fault;
  const failed = fault && el("p", { class: "rb-error" }, `${t("Saving didn't finish.")} ${fault}`);
  const dropped = wasSaved && `${t("The browser has dropped the saved copy.")} `;
  const size = el("span");
  fill(note, failed, dropped, size, hint);
  fill(size, await sizeInWords([...saved.gamesIn(state), game]).catch(() => ""));
}

/** @param {string[]} games */
async function sizeInWords(games) {
  const needed = await saved.missing(saved.stateFor(await saved.published(), games));
  const size = Math.max(0.1, saved.sizeOf(needed) / 1e6).toFixed(1);
  return t("It takes {size} MB on this device.", { size });
}

const purgeHint = () =>
  isIos
    ? t(
        "Tap Share, then Add to Home Screen, and save from there. Otherwise Safari may drop the copy after a week.",
      )
    : t("Safari may drop the copy if you don't open this site for a week.");

/** @param {string} game */
async function remove(game) {
  const question = t(
    "Remove this game from this device? You will need a signal to open it or save it again. Your GM screen stays.",
  );
  const { askFirst } = await import("../notices.js");
  if (!(await askFirst(question, t("Remove")))) return;
  await saved.exclusively(async () => {
    const state = await saved.savedState();
    const others = saved.gamesIn(state).filter((other) => other !== game);
    if (state) await saved.commit(saved.stateFor(state, others));
  });
  await mount();
}
