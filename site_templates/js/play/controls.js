// One form control for each declared input. Every value is text, as a player would type it.
import { button, el, fill } from "../dom.js";
import { t } from "../site.js";

/** @typedef {import("../types.js").Input} Input */
/** @typedef {{element: HTMLElement, get: () => string}} Control */

/**
 * @param {Input} input
 * @param {string} value
 * @returns {Control}
 */
export function control(input, value) {
  const { name, options } = input;
  const label = t(input.label) + (input.unit ? ` (${input.unit})` : "");
  const help = input.help && el("small", { class: "rb-help" }, input.help);
  const wordy = (input.help ?? "").length > 32;
  if (input.type === "flag") {
    const box = checkbox(name, /^(y|yes|true|on|1)$/i.test(value));
    const classes = help || label.length > 22 ? "rb-check rb-span" : "rb-check";
    const element = el("label", { class: classes }, box, el("span", {}, label, help));
    return { element, get: () => (box.checked ? "yes" : "no") };
  }
  if (options && input.many) return several(input, options, label, value);
  const isNumber = input.type === "integer";
  const box = options
    ? select(input, options, value)
    : el("input", { name, value, autocomplete: "off", autocapitalize: "off", enterkeyhint: "go" });
  if (isNumber && box instanceof HTMLInputElement) {
    const id = `rb-${Math.random().toString(36).slice(2)}`;
    Object.assign(box, { id, value: value.replace(/^\+/, ""), type: "number" });
    const caption = el("label", { for: id }, label, help);
    const element = el("div", { class: wordy && "rb-span" }, caption, stepper(box, input));
    return { element, get: () => box.value };
  }
  const wide = options
    ? options.some(([, words]) => words.length > 22)
    : ["text", "list", "map"].includes(input.type);
  const element = el("label", { class: (wide || wordy) && "rb-span" }, label, help, box);
  return { element, get: () => box.value };
}

/**
 * @param {HTMLInputElement} box
 * @param {{label: string, min?: number, max?: number}} input
 */
function stepper(box, { label, min = -Infinity, max = Infinity }) {
  return steps(label, box, (step) => {
    box.value = `${Math.max(min, Math.min(max, Number(box.value) + step))}`;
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
 * @param {string} name
 * @param {boolean} checked
 */
const checkbox = (name, checked) => el("input", { type: "checkbox", name, checked });

/**
 * The option that a link or a chapter means, whether it wrote the id or the words.
 * @param {[string, string][]} options
 * @param {string} value
 */
function optionFor(options, value) {
  const wanted = value.trim().toLowerCase();
  return options.find((pair) => pair.some((text) => text.toLowerCase() === wanted))?.[0] ?? value.trim();
}

/**
 * @param {Input} input
 * @param {[string, string][]} options
 * @param {string} value
 */
function select(input, options, value) {
  const chosen = optionFor(options, value);
  const listed = [...(input.optional || !input.default ? [["", "—"]] : []), ...options];
  if (chosen && !listed.some(([id]) => id === chosen)) listed.push([chosen, chosen]);
  const choices = listed.map(([id, words]) => el("option", { value: id, selected: id === chosen }, words));
  return el("select", { name: input.name }, choices);
}

/**
 * A list that may repeat, built up from a menu.
 * @param {Input} input
 * @param {[string, string][]} options
 * @param {string} label
 * @param {string} value
 */
function several(input, options, label, value) {
  const chosen = (value.match(/(?:\([^()]*\)|[^,])+/g) ?? []).map((item) => optionFor(options, item));
  const names = new Map(options);
  const menu = select({ ...input, optional: true }, options, "");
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
  draw();
  const element = el("div", { class: "rb-span rb-choices" }, el("label", {}, label, menu), chips);
  return { element, get: () => chosen.join(", ") };
}
