// A list page's filters, sorting and random pick, all kept in its address.
import { all, el, fill, one } from "../dom.js";
import { setQuery } from "../navigation.js";
import { fold } from "../ranking/spelling.js";
import { isSpoiler, sitePath, t } from "../site.js";

/** @typedef {{row: HTMLTableRowElement, words: string, values: Record<string, string[]>}} Row */
/**
 * All that decides what the list shows.
 * @typedef {object} Asked
 * @property {[string, string][]} filters the name and the value of each control that is in use
 * @property {string} sort a column's name, after a minus for the reverse order
 */

/** @param {HTMLElement} list */
export function mount(list) {
  const form = /** @type {HTMLFormElement} */ (one("form", list));
  const controls = /** @type {HTMLInputElement[]} */ (all("input, select", form));
  const headings = all("th[data-column]", list);
  const body = one("tbody", list);
  const rows = /** @type {HTMLTableRowElement[]} */ ([...body.children]).filter(isShown).map(rowIn);
  /** @returns {Asked["filters"]} */
  const filters = () => controls.filter(({ value }) => value).map(({ name, value }) => [name, value]);
  /** @type {Asked} */
  let asked;

  /** @param {Asked} next */
  function draw(next) {
    const shown = new Set(passing(rows, next));
    for (const own of rows) own.row.hidden = !shown.has(own);
    fill(one("output", form), t("{shown} of {count}", { shown: shown.size, count: rows.length }));
    const sign = next.sort[0] === "-" ? -1 : 1;
    const column = headings.findIndex(({ dataset }) => dataset.column === next.sort.replace(/^-/, ""));
    headings.forEach(
      (heading, n) => (heading.ariaSort = n !== column ? null : sign > 0 ? "ascending" : "descending"),
    );
    if (column >= 0 && next.sort !== asked?.sort)
      for (const { row } of ordered(rows, column, sign)) body.append(row);
    asked = next;
  }

  /** @param {string} sort */
  function change(sort = asked.sort) {
    draw({ filters: filters(), sort });
    setQuery(Object.fromEntries(sort ? [...asked.filters, ["_sort", sort]] : asked.filters));
  }

  for (const heading of headings) {
    const name = heading.dataset.column;
    one("button", heading).onclick = () => change(asked.sort === name ? `-${name}` : name);
  }
  form.oninput = () => change();
  form.onreset = () => setTimeout(() => change());
  one('[name="_random"]', form).onclick = async () => {
    const shown = passing(rows, asked);
    const picked = shown[Math.floor(Math.random() * shown.length)];
    if (picked) (await import("./preview.js")).showPreview(one("a", picked.row));
  };
  const query = new URLSearchParams(location.search);
  for (const control of controls) {
    control.value = query.get(control.name) ?? control.value;
    if (control.value && !history.state?.place) control.closest("details")?.setAttribute("open", "");
  }
  draw({ filters: filters(), sort: query.get("_sort") ?? "" });
  list.dataset.ready = "";
}

/** @param {Element} row */
const isShown = (row) => !isSpoiler(sitePath(row.querySelector("a")?.href ?? ""));

/** @type {(row: HTMLTableRowElement) => Row} */
const rowIn = (row) => ({
  row,
  words: fold([...row.cells].map((cell) => cell.textContent).join(" ")),
  values: JSON.parse(row.dataset.values ?? "{}"),
});

/** @type {(rows: Row[], asked: Asked) => Row[]} */
const passing = (rows, { filters }) =>
  filters.reduce((rows, [name, wanted]) => rows.filter(testOf(name, wanted)), rows);

/** @type {(name: string, wanted: string) => (row: Row) => boolean} */
function testOf(name, wanted) {
  const typed = fold(wanted).split(" ");
  if (name === "_find") return ({ words }) => typed.every((word) => words.includes(word));
  const [field, bound] = name.split(".");
  if (!bound) return ({ values }) => values[field].includes(wanted);
  // A list has no Python to read a number, so a number box of the browser's judges each one.
  const box = el("input", { type: "number", step: "any", required: true, [bound]: wanted });
  return ({ values }) => values[field].some((value) => Object.assign(box, { value }).validity.valid);
}

/**
 * Cells that the build gave a size come first, then other text, then empty ones.
 * @type {(rows: Row[], column: number, sign: number) => Pick<Row, "row">[]}
 */
function ordered(rows, column, sign) {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const keyed = rows.map(({ row }) => {
    const { textContent, dataset } = row.cells[column];
    const text = textContent?.trim() ?? "";
    const last = dataset.sort ? 0 : text === "—" ? 2 : 1;
    return { row, text, last, size: JSON.parse(dataset.sort ?? "0") };
  });
  return keyed.sort((a, b) => a.last - b.last || sign * (a.size - b.size || compare(a.text, b.text)));
}
