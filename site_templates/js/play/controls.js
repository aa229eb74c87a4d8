// One form control for each declared input. Every value is text, as a player would type it.
import { button, el, fill } from "../dom.js";
import { t } from "../site.js";

/** @typedef {import("../types.js").Input} Input */
/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {HTMLElement} box the part that takes the focus
 * @property {() => string} get
 * @property {(value: string | null) => unknown} set null is a value that isn't known yet
 */

// A dial pad has digits and a plus, for sums such as 43+5. Only Apple's has no minus.
const DIAL_PAD_HAS_MINUS = !CSS.supports("-webkit-touch-callout", "none");

/**
 * @param {Input} input
 * @param {string} value
 * @returns {Control}
 */
export function control(input, value) {
  const label = t(input.label) + (input.unit ? ` (${input.unit})` : "");
  const help = input.help ? el("small", { class: "rb-help" }, input.help) : null;
  const make = input.type === "flag" ? flag : !input.options ? typedIn : input.many ? several : oneOf;
  const made = make(input, label, help);
  if ((input.help ?? "").length > 32) made.element.classList.add("rb-span");
  made.set(value);
  return made;
}

/**
 * Say, beside a control, what is wrong with it or wanted of it, until it changes.
 * @param {Control} control
 * @param {string} words
 * @param {boolean} isFault
 */
export function remark({ element, box }, words, isFault = true) {
  if (element.nextElementSibling?.matches(".rb-remark")) element.nextElementSibling.remove();
  const id = newId();
  const classes = `rb-remark rb-span ${isFault ? "rb-error" : "rb-mark"}`;
  const note = el("p", { id, class: classes, role: "alert" }, words);
  element.after(note);
  element.closest("details")?.setAttribute("open", "");
  box.setAttribute("aria-describedby", id);
  element.addEventListener("input", () => note.remove(), { once: true });
  return note;
}

const newId = () => `rb-${Math.random().toString(36).slice(2)}`;

/** @typedef {(input: Input, label: string, help: HTMLElement | null) => Control} Maker */

/** @type {Maker} */
function flag({ name }, label, help) {
  const box = el("input", { type: "checkbox", name });
  const classes = help || label.length > 22 ? "rb-check rb-span" : "rb-check";
  return {
    element: el("label", { class: classes }, box, el("span", {}, label, help)),
    box,
    get: () => (box.indeterminate ? "" : box.checked ? "yes" : "no"),
    set: (value) =>
      Object.assign(box, {
        checked: /^(y|yes|true|on|1)$/i.test(value ?? ""),
        indeterminate: value === null,
      }),
  };
}

/** @type {Maker} */
function typedIn(input, label, help) {
  const { name, type, min = -Infinity } = input;
  const box = el("input", { name, autocomplete: "off", autocapitalize: "off", enterkeyhint: "go" });
  const access = {
    box,
    get: () => box.value,
    set: (/** @type {string?} */ value) => (box.value = value ?? ""),
  };
  if (type !== "integer") {
    const isWide = ["text", "list", "map"].includes(type);
    return { element: el("label", { class: isWide && "rb-span" }, label, help, box), ...access };
  }
  box.id = newId();
  if (min >= 0 || DIAL_PAD_HAS_MINUS) box.inputMode = "tel";
  return {
    element: el("div", {}, el("label", { for: box.id }, label, help), stepper(box, input)),
    ...access,
  };
}

/**
 * A sum gains a term, since only the core reads sums.
 * @param {HTMLInputElement} box
 * @param {Input} input
 */
function stepper(box, { label, min = -Infinity, max = Infinity }) {
  return steps(label, box, (step) => {
    const stepped = Math.max(min, Math.min(max, Number(box.value) + step));
    box.value = Number.isNaN(stepped) ? `${box.value}${step > 0 ? "+" : ""}${step}` : `${stepped}`;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

/**
 * A minus and a plus on either side of `middle`.
 * @param {string} label
 * @param {Node} middle
 * @param {(step: number) => void} onStep
 */
export function steps(label, middle, onStep) {
  const less = button("−", () => onStep(-1), { "aria-label": t("Lower {label}", { label }) });
  const more = button("+", () => onStep(1), { "aria-label": t("Raise {label}", { label }) });
  return el("div", { class: "rb-step" }, less, middle, more);
}

/**
 * The option that a link or a chapter means, whether it wrote the id or the words.
 * @param {[string, string][]} options
 * @param {string} value
 */
function optionFor(options, value) {
  const wanted = value.trim().toLowerCase();
  return options.find((pair) => pair.some((text) => text.toLowerCase() === wanted))?.[0] ?? value.trim();
}

/** @type {Maker} */
function oneOf({ name, options = [], optional, derived, default: usual }, label, help) {
  const listed = [...(optional || derived || !usual ? [["", "—"]] : []), ...options];
  const box = el(
    "select",
    { name },
    listed.map(([id, words]) => el("option", { value: id }, words)),
  );
  const isWide = options.some(([, words]) => words.length > 22);
  /** @param {string | null} value */
  const set = (value) => {
    const chosen = optionFor(options, value ?? "");
    if (![...box.options].some((option) => option.value === chosen))
      box.append(el("option", { value: chosen }, chosen || "—"));
    box.value = chosen;
  };
  return {
    element: el("label", { class: isWide && "rb-span" }, label, help, box),
    box,
    get: () => box.value,
    set,
  };
}

/**
 * A list that may repeat, built up from a menu.
 * @type {Maker}
 */
function several(input, label, help) {
  const { options = [] } = input;
  /** @type {string[]} */
  let chosen = [];
  const names = new Map(options);
  const adder = oneOf({ ...input, optional: true }, label, help);
  const menu = /** @type {HTMLSelectElement} */ (adder.box);
  menu.options[0].text = t("Add…");
  const chips = el("div", { class: "rb-actions" });
  const draw = () => {
    const chip = (/** @type {string} */ id, /** @type {number} */ n) => {
      const remove = () => {
        chosen.splice(n, 1);
        menu.focus();
        menu.dispatchEvent(new Event("input", { bubbles: true }));
      };
      const name = names.get(id) ?? id;
      return button(`${name} ×`, remove, { "aria-label": t("Remove {name}", { name }) });
    };
    fill(chips, chosen.map(chip));
  };
  menu.addEventListener("input", () => {
    if (menu.value) chosen.push(menu.value);
    menu.value = "";
    draw();
  });
  /** @param {string | null} value */
  const set = (value) => {
    chosen = (value?.match(/(?:\([^()]*\)|[^,])+/g) ?? []).map((item) => optionFor(options, item));
    draw();
  };
  const element = el("div", { class: "rb-span rb-choices" }, adder.element, chips);
  return { element, box: menu, get: () => chosen.join(", "), set };
}
