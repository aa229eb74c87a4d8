// "Save offline", on a game's front page.
import { button, el, fill, one } from "../dom.js";
import { askFirst } from "../notices.js";
import { currentGame, siteUrl, t } from "../site.js";

const supported = "serviceWorker" in navigator && "caches" in window;
const storage = () => import("./saved.js");
const parts = () => ({
  main: /** @type {HTMLButtonElement} */ (one(".rb-offline .rb-main")),
  note: one(".rb-offline .rb-note"),
});
let saving = false;

export async function mount() {
  const game = currentGame();
  const { main, note } = parts();
  if (!supported) return void fill(note, t("Saving needs an https address, and a browser that allows it."));
  const saved = await storage();
  const state = await saved.savedState();
  const active = (await navigator.serviceWorker.getRegistration(siteUrl("")))?.scope === siteUrl("");
  const wasSaved = state && game in state.packs;
  const isSaved = wasSaved && active && !(await saved.missing(state)).length;
  if (saving) return;
  main.hidden = Boolean(isSaved);
  if (isSaved) {
    const ready = el("b", { "data-rb": "offline-ready" }, `✓ ${t("Saved. It works with no signal.")} `);
    return void fill(
      note,
      el(
        "p",
        {},
        ready,
        button(t("Remove"), () => remove(game)),
      ),
      homeScreenHint(),
    );
  }
  const manifest = await saved.published().catch(() => null);
  const needed = manifest && (await saved.missing(saved.stateFor(manifest, [...saved.gamesIn(state), game])));
  if (saving) return;
  const size =
    needed &&
    t("It takes {size} MB on this device.", { size: Math.max(0.1, saved.sizeOf(needed) / 1e6).toFixed(1) });
  fill(note, wasSaved && `${t("The browser has dropped the saved copy.")} `, size, homeScreenHint());
}

/** Safari clears a site's storage after seven idle days, unless it is on the Home Screen. */
function homeScreenHint() {
  const isIos =
    /iPhone|iPad/.test(navigator.userAgent) ||
    (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  const words = t(
    "Tap Share, then Add to Home Screen, and save from there. Otherwise Safari may drop the copy after a week.",
  );
  return isIos && !matchMedia("(display-mode: standalone)").matches && el("p", {}, words);
}

export async function save() {
  if (!supported || saving) return;
  const game = currentGame();
  const { main, note } = parts();
  const bar = el("progress", { max: 1, value: 0, "aria-label": t("Saving…") });
  saving = main.disabled = true;
  fill(note, bar, t("Saving…"));
  try {
    navigator.storage.persist?.();
    const saved = await storage();
    await navigator.serviceWorker.register(siteUrl("sw.js"));
    const updated = await saved.exclusively(async () => {
      const old = await saved.savedState();
      const state = saved.stateFor(await saved.published(), [...saved.gamesIn(old), game]);
      if (!(game in state.packs)) throw new Error(t("The site no longer has this game."));
      await saved.download(state, (share) => (bar.value = share));
      await navigator.serviceWorker.ready;
      await saved.commit(state);
      return saved.differs(state, old);
    });
    if (updated) return saved.reloadEverywhere();
    (await import("./updates.js")).watch();
    saving = main.disabled = false;
    if (note.isConnected) await mount();
  } catch (error) {
    saving = main.disabled = false;
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    const why = full
      ? t("This device is out of space.")
      : error instanceof TypeError
        ? t("Check your connection.")
        : /** @type {Error} */ (error).message;
    fill(note, el("p", { class: "rb-error" }, `${t("Saving didn't finish.")} ${why}`));
  }
}

/** @param {string} game */
async function remove(game) {
  const question = t(
    "Remove this game from this device? You will need a signal to open it or save it again. Your GM screen stays.",
  );
  if (!(await askFirst(question, t("Remove")))) return;
  const saved = await storage();
  await saved.exclusively(async () => {
    const state = await saved.savedState();
    if (state)
      await saved.commit(
        saved.stateFor(
          state,
          saved.gamesIn(state).filter((other) => other !== game),
        ),
      );
  });
  await mount();
}
