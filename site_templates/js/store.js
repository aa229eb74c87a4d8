// What this site keeps in the browser: `{format, data}` under `rulebinder:<site's path>:<name>`.
import { banner, button, dismiss } from "./dom.js";
import { askFirst } from "./notices.js";
import { root, t } from "./site.js";

/**
 * Gets `undefined` if there is nothing yet. It may run again, on what another tab has written.
 * @typedef {(data: any) => unknown} Change
 */

export const FORMAT = 1;
/** @param {string} name */
const keyOf = (name) => `rulebinder:${root.pathname}:${name}`;

/** @type {Record<string, (data: any) => boolean>} */
const shapes = {};
/** @type {Map<string, Change[]>} what storage hasn't taken, which this tab still shows and exports */
const unsaved = new Map();
const changes = new EventTarget();

addEventListener("rb-reload", (event) => unsaved.has("screen") && event.preventDefault());

/**
 * Data of another shape counts as unreadable.
 * @param {string} name
 * @param {(data: any) => boolean} fits
 */
export function expectShape(name, fits) {
  shapes[name] = fits;
}

/**
 * JSON in which a null is the same as nothing.
 * @param {string} text
 */
export const parseKept = (text) =>
  JSON.parse(text, (_, value) => (Array.isArray(value) ? value.filter(() => true) : (value ?? undefined)));

/**
 * `unreadable` is the stored text, if any of it isn't understood. A list keeps its sound items.
 * @param {string} name
 * @returns {{data?: any, unreadable?: string, blocked?: boolean}}
 */
function load(name) {
  const fits = shapes[name] ?? (() => true);
  /** @type {string | null} */
  let raw = null;
  try {
    raw = localStorage.getItem(keyOf(name));
    if (raw === null) return {};
    const { format, data } = parseKept(raw);
    if (format !== FORMAT || data === undefined) return { unreadable: raw };
    if (fits(data)) return { data };
    return { data: data.filter((/** @type {unknown} */ item) => fits([item])), unreadable: raw };
  } catch {
    return raw === null ? { blocked: true } : { unreadable: raw };
  }
}

/**
 * What is stored, with this tab's unsaved changes on top. It reports what is wrong with storage.
 * @param {string} name
 */
function current(name) {
  const { data, unreadable, blocked } = load(name);
  if (blocked) banner("storage", t("This browser blocks storage, so nothing outlasts this tab."));
  if (unreadable !== undefined) {
    const words = t(
      "Some of what this device kept ({name}) can't be read. It is untouched, and nothing new is saved there.",
      { name },
    );
    banner(
      "storage",
      words,
      button(t("Save a copy and reset"), () => setAside(name, unreadable)),
    );
  }
  const changed = (unsaved.get(name) ?? []).reduce((data, change) => change(data), data);
  return { data: changed, writable: !blocked && unreadable === undefined };
}

/** @param {string} name */
export const read = (name) => current(name).data;

/** @param {string} name */
export const unreadableText = (name) => load(name).unreadable;

/**
 * Reads afresh each time, so that two tabs don't undo each other. A change that can't be saved
 * gives false, and holds in this tab until a later one can.
 * @param {string} name
 * @param {Change} changed
 */
export function change(name, changed) {
  const saved = changeIfSaved(name, changed);
  if (!saved) unsaved.set(name, [...(unsaved.get(name) ?? []), changed]);
  if (!saved) changes.dispatchEvent(new Event(keyOf(name)));
  return saved;
}

/**
 * As `change`, but one that can't be saved isn't made.
 * @param {string} name
 * @param {Change} changed
 */
export function changeIfSaved(name, changed) {
  const { data, writable } = current(name);
  return writable && write(name, changed(data));
}

/**
 * @param {string} name
 * @param {unknown} data
 */
function write(name, data) {
  try {
    if (data === undefined) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), JSON.stringify({ format: FORMAT, data }));
  } catch {
    const words = t(
      "Storage is full, so that wasn't saved. Before you close this tab, export your GM screen or remove something from it.",
    );
    banner("full", words);
    return false;
  }
  unsaved.delete(name);
  if (!unsaved.size) dismiss("full");
  changes.dispatchEvent(new Event(keyOf(name)));
  return true;
}

/**
 * @param {string} name
 * @param {string} unreadable
 */
async function setAside(name, unreadable) {
  download(`rulebinder-${name}-unreadable.txt`, unreadable);
  const question = t("Check that the copy has downloaded. Delete what can't be read from this device?");
  if ((await askFirst(question, t("Delete"))) && write(name, read(name))) dismiss("storage");
}

/**
 * Calls `changed` after each change, whether this tab made it or another.
 * @param {string} name
 * @param {() => void} changed
 * @param {AbortSignal} [signal]
 */
export function follow(name, changed, signal) {
  changes.addEventListener(keyOf(name), changed, { signal });
  addEventListener("storage", ({ key }) => key === keyOf(name) && changed(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && changed(), { signal });
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}
