// What this site keeps in the browser: `{format, data}` under `rulebinder:<site's path>:<name>`.
import { banner, button } from "./dom.js";
import { root, t } from "./site.js";

export const FORMAT = 1;
/** @param {string} name */
const keyOf = (name) => `rulebinder:${root.pathname}:${name}`;

/** @type {Record<string, (data: any) => boolean>} */
const shapes = {};

/**
 * Data of another shape counts as unreadable.
 * @param {string} name
 * @param {(data: any) => boolean} fits
 */
export function expectShape(name, fits) {
  shapes[name] = fits;
}

/**
 * @param {string} name
 * @returns {{data?: any, unreadable?: boolean}}
 */
function load(name) {
  /** @type {string | null} */
  let raw = null;
  try {
    raw = localStorage.getItem(keyOf(name));
    if (raw === null) return {};
    const { format, data } = JSON.parse(raw);
    if (format === FORMAT && data != null && (shapes[name]?.(data) ?? true)) return { data };
  } catch {
    // Reported below.
  }
  const setAside = () => {
    download(`rulebinder-${name}-unreadable.txt`, raw ?? "");
    localStorage.removeItem(keyOf(name));
    location.reload();
  };
  banner(
    "storage",
    raw === null
      ? t("This browser blocks storage, so nothing can be kept.")
      : t("What this device kept ({name}) can't be read. It is untouched, and nothing new is saved there.", {
          name,
        }),
    raw !== null && button(t("Save a copy and reset"), setAside),
  );
  return { unreadable: true };
}

/** @param {string} name */
export const read = (name) => load(name).data;

/**
 * Reads afresh each time, so that two tabs don't undo each other. False if nothing was saved.
 * @param {string} name
 * @param {(data: any) => unknown} changed gets `undefined` if there is nothing yet
 */
export function change(name, changed) {
  const { data, unreadable } = load(name);
  if (unreadable) return false;
  const text = JSON.stringify({ format: FORMAT, data: changed(data) });
  try {
    localStorage.setItem(keyOf(name), text);
    return true;
  } catch {
    banner(
      "storage",
      t("Storage is full, so that wasn't saved. Export your GM screen, then remove something."),
    );
    return false;
  }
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
