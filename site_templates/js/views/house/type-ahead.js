// Keeps what is typed while the next form is on its way, or it would be added to the last value.
import { el } from "../../dom.js";
import { t } from "../../site.js";

export class TypeAhead {
  box = el("input", { class: "rb-hidden", tabindex: -1, autocomplete: "off", "aria-label": t("Loading…") });
  /** @type {string[]} each ended with Enter */
  #values = [];

  constructor() {
    this.box.addEventListener("keydown", ({ key }) => key === "Enter" && this.#values.push(this.#take()));
  }

  /** @param {() => Promise<unknown>} open says whether it has focused the next form's box */
  async during(open) {
    this.box.focus({ preventScroll: true });
    if (!(await open())) return this.forget();
    // An Enter in the form's last box comes back here, and the rest waits for the form after it.
    while (document.activeElement !== this.box) {
      const value = this.#values.shift();
      if (value === undefined) return typeIn(this.#take(), "input");
      typeIn(value, "change");
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }
  }

  forget() {
    this.#values = [];
    this.box.value = "";
  }

  #take() {
    const { value } = this.box;
    this.box.value = "";
    return value;
  }
}

/** @type {(text: string, type: "input" | "change") => void} */
function typeIn(text, type) {
  if (!text) return;
  const box = /** @type {HTMLInputElement | HTMLSelectElement} */ (document.activeElement);
  const isChoice = box instanceof HTMLSelectElement;
  const begins = (/** @type {HTMLOptionElement} */ { value }) =>
    value.toLowerCase().startsWith(text.toLowerCase());
  box.value = isChoice ? ([...box.options].find(begins) ?? box).value : text;
  box.dispatchEvent(new Event(isChoice ? "change" : type));
}
