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

/**
 * All that the panel shows.
 * @typedef {object} Copy
 * @property {"unsupported" | "saving" | "saved" | "dropped" | "none"} is
 * @property {boolean} [isAtRisk]
 * @property {string} [fault] why the last save didn't finish
 * @property {string[]} [games] those that a save would hold
 * @property {string} [size] in words, once it is known
 */

export async function mount() {
  const panel = document.querySelector(".rb-offline");
  if (!panel) return;
  const [game, mine] = [currentGame(), ++latest];
  const show = (/** @type {Copy} */ copy) => mine === latest && draw(panel, game, copy);
  if (!supported) return show({ is: "unsupported" });
  navigator.serviceWorker.register(siteUrl("sw.js")).catch(() => {}); // a save reports it
  if (saving.game === game && saving.running) return show({ is: "saving" });
  const copy = await copyOf(game);
  show(copy);
  if (copy.games) show({ ...copy, size: await sizeInWords(copy.games).catch(() => "") });
}

/** @type {(game: string) => Promise<Copy>} */
async function copyOf(game) {
  const state = await saved.savedState();
  const wasSaved = state && game in state.packs;
  const active = (await navigator.serviceWorker.getRegistration(siteUrl("")))?.scope === siteUrl("");
  const isAtRisk = await mayPurge();
  if (wasSaved && active && !(await saved.missing(state)).length) return { is: "saved", isAtRisk };
  const fault = saving.game === game ? saving.fault : "";
  return { is: wasSaved ? "dropped" : "none", isAtRisk, fault, games: [...saved.gamesIn(state), game] };
}

/** @type {(panel: Element, game: string, copy: Copy) => void} */
function draw(panel, game, { is, isAtRisk, fault, size }) {
  Object.assign(one(".rb-main", panel), { disabled: saving.running, hidden: is === "saved" });
  const ready = el("b", { "data-rb": "offline-ready" }, `✓ ${t("Saved. It works with no signal.")} `);
  const removal = button(t("Remove"), () => remove(game));
  fill(
    one(".rb-note", panel),
    is === "unsupported" && t("Saving needs an https address, and a browser that allows it."),
    is === "saving" && [bar, t("Saving…")],
    is === "saved" && el("p", {}, ready, removal),
    fault && el("p", { class: "rb-error" }, `${t("Saving didn't finish.")} ${fault}`),
    is === "dropped" && `${t("The browser has dropped the saved copy.")} `,
    size && el("span", {}, size),
    isAtRisk && el("p", {}, purgeHint()),
  );
}

/** @param {string[]} games */
async function sizeInWords(games) {
  const needed = await saved.missing(saved.stateFor(await saved.published(), games));
  const kept = needed.reduce((sum, one) => sum + (one.kept ?? one.bytes), 0);
  const size = Math.max(0.1, kept / 1e6).toFixed(1);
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
