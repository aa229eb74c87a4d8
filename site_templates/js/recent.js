// The pages last opened in each game, for its front page. They are kept on this device.
import { el, fill, one } from "./dom.js";
import { currentGame, isSpoiler, sitePath, siteUrl } from "./site.js";
import { changePreference, preference } from "./preferences.js";

/** @typedef {{path: string, title: string}} Visit */

const MOST = 5;
const name = () => `recent:${currentGame()}`;

/**
 * @param {any} kept
 * @returns {Visit[]}
 */
const visitsIn = (kept) =>
  Array.isArray(kept) ? kept.filter((visit) => typeof visit?.path === "string" && visit.title) : [];

export function noteVisit() {
  const visit = { path: sitePath(location.origin + location.pathname), title: one("h1").textContent };
  if (isSpoiler(visit.path)) return;
  changePreference(name(), (kept) =>
    [visit, ...visitsIn(kept).filter(({ path }) => path !== visit.path)].slice(0, MOST),
  );
}

/** @param {HTMLElement} row it has one height, empty or full */
export function mount(row) {
  const visits = visitsIn(preference(name())).filter(({ path }) => !isSpoiler(path));
  const links = visits.map(({ path, title }) =>
    el("a", { href: siteUrl(path), title }, el("span", {}, `${title}`)),
  );
  if (links.length) fill(row, links);
}
