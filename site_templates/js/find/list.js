// A list page's filters, sorting and random pick, all kept in its address.
import { all, fill, one } from "../dom.js";
import { setQuery } from "../navigation.js";
import { fold } from "../ranking/spelling.js";
import { isSpoiler, sitePath, t } from "../site.js";

/** @param {HTMLElement} list */
export function mount(list) {
  const form = /** @type {HTMLFormElement} */ (one("form", list));
  const controls = /** @type {HTMLInputElement[]} */ (all("input, select", form));
  const body = one("tbody", list);
  const headings = all("th[data-column]", list);
  const rows = /** @type {HTMLTableRowElement[]} */ ([...body.children]).filter(isShown).map((row) => ({
    row,
    words: fold([...row.cells].map((cell) => cell.textContent).join(" ")),
    /** @type {Record<string, string[]>} */
    values: JSON.parse(row.dataset.values ?? "{}"),
  }));
  const query = new URLSearchParams(location.search);
  let sort = query.get("_sort") ?? "";

  function filter() {
    const active = controls.filter(({ value }) => value);
    for (const { row, words, values } of rows) {
      row.hidden = !active.every(({ name, value }) => {
        if (name === "_find")
          return fold(value)
            .split(" ")
            .every((word) => words.includes(word));
        const [field, bound] = name.split(".");
        if (!bound) return values[field].includes(value);
        return values[field].some((own) => (bound === "min" ? +own >= +value : +own <= +value));
      });
    }
    const shown = rows.filter(({ row }) => !row.hidden).length;
    fill(one("output", form), t("{shown} of {count}", { shown, count: rows.length }));
  }

  function order() {
    const sign = sort.startsWith("-") ? -1 : 1;
    const column = headings.findIndex(({ dataset }) => dataset.column === sort.replace(/^-/, ""));
    headings.forEach(
      (heading, n) => (heading.ariaSort = n !== column ? null : sign > 0 ? "ascending" : "descending"),
    );
    if (column < 0) return;
    const collator = new Intl.Collator(undefined, { numeric: true });
    const keyed = rows.map(({ row }) => {
      const cell = row.cells[column];
      const text = cell.textContent?.trim() ?? "";
      const number = Number(cell.dataset.sort);
      return { row, text, number, last: Number(isNaN(number)) + Number(text === "—") };
    });
    keyed.sort((a, b) => a.last - b.last || sign * (a.number - b.number || collator.compare(a.text, b.text)));
    for (const { row } of keyed) body.append(row);
  }

  function remember() {
    const settings = controls.filter(({ value }) => value).map(({ name, value }) => [name, value]);
    setQuery(Object.fromEntries(sort ? [...settings, ["_sort", sort]] : settings));
  }

  for (const heading of headings) {
    const name = heading.dataset.column ?? "";
    const sortBy = () => {
      sort = sort === name ? `-${name}` : name;
      order();
      remember();
    };
    one("button", heading).addEventListener("click", sortBy);
  }
  for (const control of controls) {
    control.value = query.get(control.name) ?? control.value;
    if (control.value && !history.state?.place) control.closest("details")?.setAttribute("open", "");
  }
  const refilter = () => {
    filter();
    remember();
  };
  form.addEventListener("input", refilter);
  form.addEventListener("reset", () => setTimeout(refilter));
  one('[name="_random"]', form).addEventListener("click", async () => {
    const shown = rows.filter(({ row }) => !row.hidden);
    const picked = shown[Math.floor(Math.random() * shown.length)];
    if (picked) (await import("./preview.js")).showPreview(one("a", picked.row));
  });
  filter();
  order();
  list.dataset.ready = "";
}

/** @param {Element} row */
const isShown = (row) => !isSpoiler(sitePath(row.querySelector("a")?.href ?? ""));
