// The boxes of an entry's form, each with what is wrong with it.
import { t } from "../../site.js";
import { closeButtonView } from "../buttons.js";
import { html, live, nothing, repeat, when } from "../view.js";
import { holdsGap, idOf } from "./filling.js";

/** @import {Filling} from "./filling.js" */
/** @import {Part, Trouble} from "../../house/wire.js" */

const LONGEST_IN_HALF = 18;
// An input method sends this code with the Enter that only picks a word.
const COMPOSING = 229;
const MOST_LINES = 14;
// Beside its key, on a phone.
const LETTERS_IN_ROW = 20;

/** @param {Event} event */
const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @type {(filling: Filling, name?: string) => string | typeof nothing} */
const listId = ({ form }, name) =>
  name ? `${idOf(form.root)}-options-${Object.keys(form.options).indexOf(name)}` : nothing;

/**
 * @param {Filling} filling
 * @param {boolean} [onlyGaps]
 */
export function formView(filling, onlyGaps) {
  void filling.shape.value;
  const { root, options } = filling.form;
  const parts = root.parts ?? [];
  const folds = [...new Set(parts.flatMap(({ fold }) => fold ?? []))];
  /** @param {string} [fold] */
  const inFold = (fold) => parts.filter((part) => part.fold === fold);
  /** @param {Part[]} some */
  const gridView = (some) =>
    html`<div class="rb-parts">${some.map((part) => partView(filling, part, ""))}</div>`;
  const foldView = (/** @type {string} */ fold) =>
    html`<details .open=${inFold(fold).some((part) => filling.isTroubled(part) || filling.touched.has(part))}>
      <summary>${fold}</summary>
      ${gridView(inFold(fold))}
    </details>`;
  return html`
    ${onlyGaps ? gapsView(filling, root, []) : [gridView(inFold()), folds.map(foldView)]}
    ${Object.entries(options).map(
      ([name, words]) =>
        html`<datalist id=${listId(filling, name)}>
          ${words.map((word) => html`<option value=${word}></option>`)}
        </datalist>`,
    )}
  `;
}

/** @param {Part} holder */
const namedParts = (holder) =>
  (holder.parts ?? []).map((part, at) => {
    const first = part.parts?.find(({ text, gap }) => text && !gap)?.text;
    const names = { list: first ?? `${at + 1}`, map: part.name ?? part.key };
    return { part, name: names[/** @type {"list" | "map"} */ (holder.control)] ?? part.label };
  });

/**
 * A row that is all gap has parts that are each one too.
 * @param {Part} part
 */
const isBox = (part) => part.gap && !part.parts?.some(holdsGap);

/** @type {(above: string[], part: Part, name: string) => string[]} */
const namesUnder = (above, part, name) => (part.key === "rows" ? above : [...above, name]);

/**
 * Each gap, with its own name and those of the rows and fields that hold it.
 * @type {(holder: Part, above?: string[]) => {part: Part, names: string[]}[]}
 */
export const gapsIn = (holder, above = []) =>
  namedParts(holder).flatMap(({ part, name }) =>
    isBox(part) ? { part, names: [...above, name] } : gapsIn(part, namesUnder(above, part, name)),
  );

/**
 * Only the gaps, under the names of the rows and fields that hold them.
 * @type {(filling: Filling, holder: Part, above: string[]) => unknown}
 */
function gapsView(filling, holder, above) {
  const parts = namedParts(holder);
  const boxes = parts.filter(({ part }) => isBox(part));
  const heading = above.join(": ");
  return html`${when(
    boxes.length,
    () =>
      html`<fieldset class="rb-group-of">
        ${when(heading, () => html`<legend>${heading}</legend>`)}
        <div class="rb-parts">${boxes.map(({ part, name }) => partView(filling, part, "", name))}</div>
      </fieldset>`,
  )}
  ${troublesView(holder === filling.form.root ? [] : filling.troublesAt(holder))}
  ${parts
    .filter(({ part }) => !isBox(part) && holdsGap(part))
    .map(({ part, name }) => gapsView(filling, part, namesUnder(above, part, name)))}`;
}

/**
 * @param {Filling} filling
 * @param {Part} part
 * @param {string} within what holds it, for a screen reader
 * @param {string} [label]
 * @returns {unknown}
 */
function partView(filling, part, within, label = part.label) {
  const name = [within, label].filter(Boolean).join(", ");
  const troubles = filling.troublesAt(part);
  const notes = html`<div id="${idOf(part)}-notes">
    ${when(part.book, () => html`<small>${t("The book: {value}", { value: shortened(part.book ?? "") })}</small>`)}
    ${when(part.help, () => html`<small>${part.help}</small>`)} ${troublesView(troubles)}
  </div>`;
  if (!part.parts) {
    const length = Math.max(part.text?.length ?? 0, (part.help?.length ?? 0) / 2, label.length - 6);
    const isWide =
      part.control === "text" || part.key === "name" || troubles.length || length > LONGEST_IN_HALF;
    return html`<div class=${isWide ? "rb-part-box rb-span" : "rb-part-box"}>
      ${when(label, () => html`<label for=${idOf(part)}>${label}</label>`)}
      ${boxView(filling, part, name, troubles, !label)} ${notes}
    </div>`;
  }
  const inner =
    part.control === "record"
      ? html`<div class="rb-parts">${part.parts.map((one) => partView(filling, one, name))}</div>`
      : itemsView(filling, part, name);
  return html`<fieldset class="rb-span" id=${idOf(part)} tabindex="-1">
    ${when(label, () => html`<legend>${label}</legend>`)} ${notes} ${inner}
  </fieldset>`;
}

/** @param {string} text */
const shortened = (text) => (text.length > 120 ? `${text.slice(0, 120)}…` : text);

/** @type {(filling: Filling, part: Part, name: string, troubles: Trouble[], isItem: boolean) => unknown} */
function boxView(filling, part, name, troubles, isItem) {
  const [id, text] = [idOf(part), part.text ?? ""];
  const isWrong = troubles.some(({ is_error }) => is_error) ? "true" : nothing;
  const hint = part.gap ? t("gap") : nothing;
  const typed = (/** @type {Event} */ event) =>
    filling.change(part, { text: valueOf(event) }, event.type === "change");
  if (part.control === "choice") {
    const words = filling.form.options[part.options ?? ""];
    const own = words.find((word) => word.toLowerCase() === text.toLowerCase()) ?? text;
    return html`<select
      id=${id}
      aria-label=${name}
      aria-invalid=${isWrong}
      aria-describedby="${id}-notes"
      @change=${typed}
    >
      ${[...new Set(["", ...words, own])].map(
        (word) =>
          html`<option value=${word} .selected=${word === own}>${word || (part.gap ? hint : "—")}</option>`,
      )}
    </select>`;
  }
  if (part.control === "text") {
    const lines = Math.min(MOST_LINES, 2 + text.split("\n").length + Math.floor(text.length / 40));
    return html`<textarea
      id=${id}
      rows=${lines}
      aria-label=${name}
      aria-invalid=${isWrong}
      aria-describedby="${id}-notes"
      .value=${live(text)}
      @input=${typed}
      @change=${typed}
    ></textarea>`;
  }
  // A row's words wrap, since a phone's box shows only the first few.
  if (isItem && !part.options)
    return html`<textarea
      id=${id}
      class="rb-wrapped"
      rows=${Math.ceil(text.length / LETTERS_IN_ROW) || 1}
      placeholder=${hint}
      autocapitalize="off"
      enterkeyhint="next"
      aria-label=${name}
      aria-invalid=${isWrong}
      aria-describedby="${id}-notes"
      .value=${live(text)}
      @input=${typed}
      @change=${typed}
    ></textarea>`;
  return html`<input
    id=${id}
    list=${listId(filling, part.options)}
    placeholder=${hint}
    autocomplete="off"
    autocapitalize=${part.key === "name" ? "words" : "off"}
    enterkeyhint="next"
    aria-label=${name}
    aria-invalid=${isWrong}
    aria-describedby="${id}-notes"
    .value=${live(text)}
    @input=${typed}
    @change=${typed}
  />`;
}

/** @type {(filling: Filling, holder: Part, name: string) => unknown} */
function itemsView(filling, holder, name) {
  const items = holder.parts ?? [];
  const add = () => {
    const item = structuredClone(/** @type {Part} */ (holder.blank));
    filling.change(holder, { parts: [...items, item] });
    /** @type {HTMLElement | null | undefined} */ (
      document.getElementById(`${idOf(item)}-item`)?.querySelector("input, select, textarea, button")
    )?.focus();
  };
  /** @type {(item: Part, at: number) => unknown} */
  const itemView = (item, at) => {
    const own = `${name} ${item.key || at + 1}`;
    const remove = () => {
      document.getElementById(`${idOf(holder)}-add`)?.focus({ preventScroll: true });
      filling.change(holder, { parts: items.filter((other) => other !== item) }, true);
    };
    const renamed = (/** @type {Event} */ event) =>
      filling.change(item, { key: valueOf(event) }, event.type === "change");
    const isShort = items.every(({ key }) => key.length < 8) && holder.key === "rows" && !item.parts;
    const keyView = () =>
      html`<input
        class=${isShort ? "rb-key rb-short" : "rb-key"}
        list=${listId(filling, holder.key_options)}
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="next"
        aria-label=${t("{name}: name {number}", { name, number: at + 1 })}
        .value=${live(item.key)}
        @input=${renamed}
        @change=${renamed}
      />`;
    return html`<li id="${idOf(item)}-item" class=${item.parts ? "rb-item rb-deep" : "rb-item"}>
      ${when(holder.control === "map", keyView)} ${partView(filling, item, own, "")}
      ${closeButtonView(remove, t("Remove {name}", { name: own }))}
    </li>`;
  };
  return html`${when(
      items.length,
      () =>
        html`<ul class="rb-items">
          ${repeat(items, (item) => item, itemView)}
        </ul>`,
    )}
    <button type="button" id="${idOf(holder)}-add" aria-label=${t("Add to {name}", { name })} @click=${add}>
      ${t("Add")}
    </button>`;
}

/** @param {Trouble[]} troubles */
export const troublesView = (troubles) =>
  troubles.map(
    ({ message, is_error, name, at }) =>
      html`<p class=${is_error ? "rb-trouble" : "rb-trouble rb-mild"}>
        ${!at && name ? `${name}: ` : ""}${message}
      </p>`,
  );

/**
 * Enter moves to the next box, so that a table's worth needs no other key.
 * @param {KeyboardEvent} event
 * @param {() => unknown} afterLast
 */
export function enterMovesOn(event, afterLast) {
  const box = /** @type {HTMLElement} */ (event.target);
  const isLine =
    box.matches("input, select, .rb-wrapped") ||
    (box.matches("textarea") && (event.ctrlKey || event.metaKey));
  if (event.key !== "Enter" || event.keyCode === COMPOSING || !isLine) return;
  event.preventDefault();
  const boxes = boxesIn(/** @type {Element} */ (event.currentTarget));
  const next = boxes[boxes.indexOf(box) + (event.shiftKey ? -1 : 1)];
  if (next) focusOn(next);
  else if (!event.shiftKey) afterLast();
}

/** @param {Element} scope */
export const boxesIn = (scope) =>
  /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(".rb-parts :is(input, select, textarea)")]).filter(
    (box) => !box.closest("details:not([open])"),
  );

/** @param {HTMLElement | null} [box] */
export function focusOn(box) {
  box?.focus({ preventScroll: true });
  if (box?.matches("input, .rb-wrapped")) /** @type {HTMLInputElement} */ (box).select();
  box?.scrollIntoView({ block: "center" });
}
