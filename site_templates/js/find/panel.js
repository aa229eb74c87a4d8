// Drawing hits. Their words come from their own pages, so the index need carry no text.
import { el, fill } from "../dom.js";
import { config, siteUrl } from "../site.js";
import { lifted } from "./pressing.js";

/** @import {Named, Shelf} from "../ranking/types.js" */

// So that pages aren't fetched for hits that the next keystroke replaces.
const PAUSE = 150;
/** @type {IntersectionObserver | undefined} */
let watcher;

/**
 * The first has its answer under it, and each of the rest gets a line or two as it comes into view.
 * @param {Named[]} hits
 * @param {string} query
 * @param {Shelf[]} shelves
 */
export function drawHits(hits, query, shelves) {
  const links = hits.map((named) => hitLink(named, shelves.length > 1));
  const answer = el("div", {
    class: "rb-hit-answer",
    "data-rb": "search-answer",
    "data-game": hits[0]?.game,
  });
  /** @param {number} at */
  const quote = async (at) => {
    const vocabulary = shelves.find(({ game }) => game === hits[at].game)?.vocabulary;
    const { answerTo, snippetFor } = await import("./answer.js");
    const words = vocabulary && (await (at ? snippetFor : answerTo)(query, hits[at], vocabulary));
    await lifted();
    if (at) links[at].append(words instanceof Node ? words : el("span"));
    else fill(answer, words).hidden = !answer.firstChild;
  };
  watcher?.disconnect();
  const mine = (watcher = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      mine.unobserve(target);
      quote(links.findIndex((link) => link === target));
    }
  }));
  setTimeout(() => {
    if (watcher !== mine || !hits.length) return;
    quote(0);
    for (const link of links.slice(1)) mine.observe(link);
  }, PAUSE);
  return hits.length ? [links[0], answer, ...links.slice(1)] : [];
}

/**
 * @param {Named} named
 * @param {boolean} sayGame
 */
export function hitLink({ game, name, url, where, ruleSets }, sayGame) {
  return el(
    "a",
    { class: "rb-hit", href: siteUrl(url), "data-rb": "search-result", "data-game": game },
    el("b", {}, name),
    " ",
    el("small", {}, [where, ...ruleSets].filter(Boolean).join(" · ")),
    " ",
    sayGame && el("small", { class: "rb-badge" }, config.games[game].name),
  );
}
