// Bringing data of any version up to date, whether it comes from storage or from a file.

/** @import {Kind} from "./types.js" */

/** @param {Kind} kind */
export const versionOf = ({ migrations = [] }) => migrations.length + 1;

/**
 * Gives nothing for data that is damaged, or newer than this release.
 * @template Data
 * @param {Kind<Data>} kind
 * @param {number} version
 * @param {any} data
 * @returns {Data | undefined}
 */
export function upToDate(kind, version, data) {
  if (!Number.isInteger(version) || version < 1 || version > versionOf(kind)) return undefined;
  try {
    const latest = (kind.migrations ?? []).slice(version - 1).reduce((data, migrate) => migrate(data), data);
    return kind.fits(latest) ? latest : undefined;
  } catch {
    return undefined;
  }
}

/**
 * JSON in which a null is the same as nothing.
 * @param {string} text
 */
export const parseWithoutNulls = (text) =>
  JSON.parse(text, (_, value) => (Array.isArray(value) ? value.filter(() => true) : (value ?? undefined)));

/** Gives each name back as it is the first time, and numbered after that. */
export function uniqueNames() {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return (/** @type {string} */ name) => {
    const earlier = counts.get(name) ?? 0;
    counts.set(name, earlier + 1);
    return earlier ? `${name}\n${earlier}` : name;
  };
}

/**
 * Cards, 1 to 2. An id lets a change find its field or line after another tab has moved or
 * renamed it. Ids come from names, so that two copies of a card get the same ones.
 * @param {any} card
 */
export function giveIdsToParts(card) {
  /** @type {(parts: any[]) => object[]} */
  const withIds = (parts) => {
    const unique = uniqueNames();
    return parts.map((part) => ({
      ...part,
      id: unique(JSON.stringify(part.name ?? part.label)),
      ...(part.lines && { lines: withIds(part.lines) }),
    }));
  };
  return card.type === "result" ? { ...card, fields: withIds(card.fields) } : card;
}

/**
 * Views, 1 to 2. Version 1 had only the text of a pool, and a dash for a value that is none.
 * @param {any} cached
 */
export function partFigures(cached) {
  /** @type {(pool: any) => object} */
  const parted = (pool) => {
    const [figure, limit = ""] = pool.text.split(" / ");
    return { ...pool, figure, limit, ...(pool.total && { total: parted(pool.total) }) };
  };
  const view = structuredClone(cached.view);
  for (const field of view.groups.flatMap((/** @type {any} */ { fields }) => fields))
    field.blank = field.value.every((/** @type {any} */ { text }) => text === "—");
  return { ...cached, view: { ...view, pools: view.pools.map(parted) } };
}

/**
 * Histories, 1 to 2. Version 1's words might hold the changes already. A backup's entry may have `said`.
 * @param {any} entry
 */
export function sayEachChange(entry) {
  /** @type {string[]} */
  const changes = entry.changed.map((/** @type {any} */ { words }) => words);
  const untold = changes.filter((words) => !entry.words.includes(words));
  return { said: [entry.words, ...untold].join("; "), ...entry };
}
