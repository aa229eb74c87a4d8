// Naming a tap for the log by the words around it, which costs a page no bytes.
import { all } from "../../dom.js";

/** From the innermost out: what holds a value, and where that has its name. */
const NAMES = [
  [".rb-pairs > li", "span"],
  [".rb-field", ".rb-label"],
  ["tbody > tr", "th, td"],
  [".rb-stats > div", "dt"],
];
/** The same for whom the value belongs to. */
const OWNERS = [
  [".rb-tool .rb-result:has(.rb-controls)", ".rb-headline"],
  [".rb-embed", ".rb-caption a, summary"],
  [".rb-card", "summary"],
  ["dialog", "h2"],
  [".rb-entry", "h1"],
];
const LONGEST = 60;

/**
 * @param {Element} chip
 * @param {string[][]} places
 */
function nearest(chip, places) {
  const named = places.flatMap(([holder, name]) => {
    const within = chip.closest(holder);
    return within ? all(name, within).slice(0, 1) : [];
  });
  const words = named.find((one) => !one.contains(chip))?.textContent ?? "";
  return words.replace(/\s+/g, " ").trim().slice(0, LONGEST);
}

/**
 * Such as "Ghoul, Bite".
 * @param {Element} chip
 * @param {boolean} [mayBeProse] dice in a sentence have no name, and so no label
 */
export function labelOf(chip, mayBeProse) {
  const name = nearest(chip, NAMES);
  return mayBeProse && !name ? "" : [nearest(chip, OWNERS), name].filter(Boolean).join(", ");
}
