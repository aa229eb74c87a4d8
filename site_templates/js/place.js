// Where the reader is on a page, kept with its entry in the history so that Back and a reload return there.
// Forms, results and filters change a page's height after it arrives. So a place isn't a distance
// from the top: it is one of the page's own elements, and where that stood on the screen.
import { all, one } from "./dom.js";

/** @typedef {{mark: number | string, top: number, folds: Record<string, boolean>}} Place */

const MARKS = "h1, h2, h3, h4, p, li, tr, dt, form, summary, footer";
const FOLDED = "details:not([open]) > :not(summary)";
/** @type {HTMLElement[]} as the build wrote them, before a script sorts them or adds more */
let marks = [];
/** @type {AbortController | null} set while the page is held at a place */
let holding = null;
let timer = 0;

/** Call it before any script changes a page that has just arrived. */
export function survey() {
  marks = all(MARKS, one("#rb-main"));
}

/** The page is being left by Back or Forward, so the entry in the history is no longer its own. */
export function forget() {
  release();
  marks = [];
}

/** @returns {Place} */
export function placeNow() {
  // While it is held the reader hasn't moved, and the page may not be whole yet.
  if (holding && history.state?.place) return history.state.place;
  const line = scrollY ? innerHeight / 3 : 0;
  /** @type {Omit<Place, "folds">} */
  let nearest = { mark: 0, top: Infinity };
  everyMark().forEach((element, mark) => {
    const { top, height } = element.getBoundingClientRect();
    const isNearer = height && Math.abs(top - line) < Math.abs(nearest.top - line);
    if (isNearer && !element.closest(FOLDED)) nearest = { mark, top };
  });
  return { ...nearest, folds: Object.fromEntries(namedFolds().map(([name, fold]) => [name, fold.open])) };
}

export function save() {
  clearTimeout(timer);
  if (marks.length) history.replaceState({ ...history.state, place: placeNow() }, "");
}

/** What a script draws is a mark if it has a name in `data-place`. */
function everyMark() {
  /** @type {Map<number | string, HTMLElement>} */
  const found = new Map(marks.entries());
  for (const element of all("[data-place]")) found.set(element.dataset.place ?? "", element);
  return found;
}

/** Go to the place in this entry in the history, or else to the address's anchor, and stay there. */
export function restore() {
  /** @type {Place | undefined} */
  const place = history.state?.place;
  const target = anchored();
  const reopened = new WeakSet();
  release();
  if (place) {
    hold(() => {
      for (const [name, fold] of namedFolds()) {
        if (name in place.folds && !reopened.has(fold)) fold.open = place.folds[name];
        reopened.add(fold);
      }
      const box = everyMark().get(place.mark)?.getBoundingClientRect();
      if (box?.height) scrollBy(0, box.top - place.top);
    });
  } else if (target) hold(() => target.scrollIntoView());
}

export function anchored() {
  const id = new URLSearchParams(`id=${location.hash.slice(1)}`).get("id");
  return id ? document.getElementById(id) : null;
}

/**
 * Settle now, and again each time that the page changes, until the reader moves.
 * @param {() => void} settle
 */
function hold(settle) {
  const main = one("#rb-main");
  const { signal } = (holding = new AbortController());
  let held = { scrollY: 0, height: 0 };
  const again = () => {
    settle();
    held = { scrollY, height: main.offsetHeight };
  };
  const [resized, changed] = [new ResizeObserver(again), new MutationObserver(again)];
  resized.observe(main);
  changed.observe(main, { childList: true, subtree: true });
  signal.onabort = () => [resized.disconnect(), changed.disconnect()];
  for (const type of ["wheel", "pointerdown", "keydown", "click", "input"])
    addEventListener(type, release, { signal, capture: true, passive: true });
  const scrolled = () => held.height === main.offsetHeight && held.scrollY !== scrollY && release();
  addEventListener("scroll", scrolled, { signal });
  again();
}

function release() {
  clearTimeout(timer);
  holding?.abort();
  holding = null;
}

/**
 * A fold goes by its words and its tool, since some arrive late. A card keeps its own state.
 * @returns {[string, HTMLDetailsElement][]}
 */
function namedFolds() {
  /** @type {Record<string, number>} */
  const counts = {};
  return /** @type {HTMLDetailsElement[]} */ (all("#rb-main details:not(.rb-card)")).map((fold) => {
    const owner = ["target", "place"].map((name) =>
      fold.closest(`[data-${name}]`)?.getAttribute(`data-${name}`),
    );
    const words = [...(fold.firstElementChild?.childNodes ?? [])].find((node) => node instanceof Text);
    const name = `${owner} ${words?.textContent}`;
    return [`${name} ${(counts[name] = (counts[name] ?? 0) + 1)}`, fold];
  });
}

// Safari refuses a page that writes its history more than a few times a second.
function saveSoon() {
  clearTimeout(timer);
  timer = setTimeout(save, 200);
}

history.scrollRestoration = "manual";
addEventListener("scroll", saveSoon);
addEventListener("toggle", saveSoon, true);
addEventListener("beforeunload", save);
