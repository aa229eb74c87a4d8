// Small conveniences that a page needs at once, kept in localStorage as `{format, data}`.
// None is worth a warning. What a player would miss belongs in state/.
import { root } from "./site.js";

const FORMAT = 1;

/**
 * Sites that share a host keep apart by their paths.
 * @param {string} name
 */
export const storageKey = (name) => `rulebinder:${root.pathname}:${name}`;

/** @type {Map<string, unknown>} what storage didn't take, which lasts as long as the page */
const unsaved = new Map();

/** @param {string} name */
function stored(name) {
  try {
    return JSON.parse(localStorage[storageKey(name)]);
  } catch {
    return null;
  }
}

/**
 * It may be missing or damaged, so its reader checks its shape.
 * @param {string} name
 * @returns {any}
 */
export function preference(name) {
  const kept = stored(name);
  return unsaved.get(name) ?? (kept?.format === FORMAT ? (kept.data ?? undefined) : undefined);
}

/**
 * @param {string} name
 * @param {(data: any) => unknown} changed
 */
export function changePreference(name, changed) {
  const data = changed(preference(name));
  unsaved.set(name, data);
  if (stored(name)?.format > FORMAT) return;
  try {
    localStorage.setItem(storageKey(name), JSON.stringify({ format: FORMAT, data }));
    unsaved.delete(name);
  } catch {
    // Storage is full or blocked.
  }
}
