// Where the player was in each of the screen's views, and which cards are folded. An entry in the history
// has its own place, so these serve a view that is opened afresh, as from the bar.
import { placeNow, restore } from "../../place.js";
import { changePreference, preference } from "../../preferences.js";
import { same } from "../../state/merge.js";

const MOST_PLACES = 40;
const MOST_FOLDED = 500;

/** @type {(name: string) => any[]} */
const listNamed = (name) => [preference(name)].find(Array.isArray) ?? [];

/** @param {string} view */
export function notePlace(view) {
  const [kept, latest] = [listNamed("places"), { view, place: placeNow() }];
  const others = kept.filter((other) => other?.view !== view);
  if (!same(kept[0], latest)) changePreference("places", () => [latest, ...others].slice(0, MOST_PLACES));
}

/**
 * @param {string} view
 * @param {boolean} isAfresh whether the entry in the history knows only of another view
 */
export function returnTo(view, isAfresh) {
  if (isAfresh || !history.state?.place) {
    const { place } = listNamed("places").find((kept) => kept?.view === view && kept.place?.folds) ?? {};
    history.replaceState({ ...history.state, place }, "");
    scrollTo(0, 0);
  }
  restore();
}

/** @param {string} card */
export const isFolded = (card) => listNamed("folded").includes(card);

/** @type {(card: string, folded: boolean) => void} */
export function noteFolded(card, folded) {
  const others = listNamed("folded").filter((other) => other !== card);
  if (folded !== isFolded(card))
    changePreference("folded", () => (folded ? [card, ...others].slice(0, MOST_FOLDED) : others));
}
