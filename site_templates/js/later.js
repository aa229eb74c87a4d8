// The parts of a page that are imported when they are first needed.
import { one } from "./dom.js";
import { config, currentGame, siteJson } from "./site.js";

export const searchBox = /** @type {HTMLInputElement} */ (one('[data-rb="search"]'));

/** Each part of search is asked for at once, where imports alone would take them in turn. */
export function search() {
  const game = currentGame();
  for (const id of game ? [game] : Object.keys(config.games)) siteJson(`${id}/names.json`);
  import("./ranking/rank.js");
  import("./find/scope.js");
  import("./find/styles.js");
  return import("./find/search.js");
}

/**
 * Importing again would make a tap wait its turn, which may be behind a frame.
 * @type {<Module>(load: () => Promise<Module>, module?: Module) => () => Promise<Module>}
 */
const kept = (load, module) => async () => (module ??= await load());
const python = kept(() => import("./python/client.js"));
/** @param {string} game */
export const warmUp = async (game) => (await python()).warmUp(game);
export const preview = () => import("./find/preview.js");
export const share = () => import("./find/share.js");
export const tray = kept(() => import("./views/tray/tray.js"));
export const pinButton = () => import("./pin-button.js");
export const pins = () => import("./views/screen/pins.js");
export const tools = kept(() => import("./views/tool/mount.js"));
export const recent = () => import("./recent.js");
