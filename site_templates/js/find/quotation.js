// Parts of a page as lines of plain words, for a forum.
import { all, el } from "../dom.js";

const MOST_QUOTED = 1500;
const LINE = "p, li, tr, pre, h2, h3, h4, h5, h6, .rb-stats > div";

/** @param {Element} element */
export const wordsIn = (element) => (element.textContent ?? "").replace(/\s+/g, " ").trim();

/**
 * @param {Element[]} parts
 * @param {string} unwanted a selector for what is left out
 */
export function quoted(parts, unwanted) {
  const copy = el(
    "div",
    {},
    parts.map((part) => part.cloneNode(true)),
  );
  for (const element of all(`form, details, .rb-chance, .rb-help, ${unwanted}`, copy)) element.remove();
  // The page shows this text above its table.
  for (const playable of all(".rb-playable", copy)) playable.prepend(playable.lastElementChild ?? "");
  for (const table of all("td table", copy).reverse()) table.replaceWith(`(${rowsOf(table).join("; ")})`);
  for (const table of all("dd table, li table", copy)) {
    const rows = rowsOf(table).map((row) => el("p", {}, `– ${row}`));
    table.closest(LINE)?.after(...rows);
    table.remove();
  }
  for (const term of all("dt", copy)) term.append(": ");
  for (const cell of all("tr > :not(:last-child)", copy)) cell.append(" · ");
  for (const item of all(":is(dd, td, li) li:not(:last-child)", copy)) item.append("; ");
  for (const block of all("br, p, ul, ol", copy)) block.before(" ");
  const outermost = all(LINE, copy).filter((element) => !element.parentElement?.closest(LINE));
  let room = MOST_QUOTED;
  const kept = outermost.map(wordsIn).filter((line, n) => line && ((room -= line.length) > 0 || n === 0));
  return room > 0 ? kept : [...kept, "…"];
}

/**
 * The rows of a table that stands inside something else, with a label on each value.
 * @param {Element} table
 */
function rowsOf(table) {
  return all("tbody tr", table).map((row) =>
    all(":scope > :not([data-size=none])", row)
      .map((cell) => `${cell.dataset.label ?? ""} ${wordsIn(cell)}`.trim())
      .join(" · "),
  );
}
