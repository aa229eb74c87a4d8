// A kept result on the GM screen: its numbers step and roll, and every part of it can be edited.
import { button, closeButton, el, fill } from "../dom.js";
import { ask } from "../python/client.js";
import { t } from "../site.js";
import { steps } from "./controls.js";
import { drawFields, drawSpans, drawValue, wordsOf } from "./drawing.js";

/** @import {Field, Kept, Line, Spans, Valued} from "../types.js" */

/**
 * @param {Kept} kept
 * @param {() => void} save
 */
export function drawKept(kept, save) {
  /**
   * @param {Valued} valued
   * @param {string} label
   */
  const value = (valued, label) => {
    if (valued.number === undefined || valued.tap) return drawValue(valued, label);
    const shown = el("b", { "aria-live": "polite" }, wordsOf(valued.value));
    return steps(label, shown, (step) => {
      const number = (valued.number ?? 0) + step;
      const sign = valued.unit?.startsWith("+") && number >= 0 ? "+" : "";
      setText(valued, wordsOf(valued.value).replace(/[-+−]?\d[\d,]*/, `${sign}${number}`));
      valued.number = number;
      fill(shown, wordsOf(valued.value));
      save();
    });
  };
  const headline = kept.headline.length > 0 && el("p", { class: "rb-headline" }, drawSpans(kept.headline));
  return el("div", {}, headline, drawFields(kept.fields, undefined, value));
}

/**
 * @param {Valued} valued
 * @param {string} text
 */
function setText(valued, text) {
  valued.value = [{ text }];
  const digits = /^\D?\s*([-+−]?\d+)\s*[^\d\s/.,]*$/.exec(text.trim().replace(/^([-+−])/, " $1"));
  valued.number = digits ? Number(digits[1].replace("−", "-")) : undefined;
  if (valued.tap?.input) valued.tap.inputs[valued.tap.input] = `${valued.number ?? text}`;
}

/**
 * @param {Kept} kept
 * @param {() => void} save
 */
export function drawEditor(kept, save) {
  const editor = el("div");

  /**
   * @param {string} label
   * @param {string} value
   * @param {(text: string) => void} set
   * @param {string} [style]
   */
  const box = (label, value, set, style) => {
    const input = el("input", { value, "aria-label": label, placeholder: label, class: style });
    input.addEventListener("input", () => [set(input.value), save()]);
    return input;
  };

  /**
   * Typed dice become chips, once the core has found them.
   * @param {() => Spans | undefined} get
   * @param {(spans: Spans) => void} set
   */
  const findDice = async (get, set) => {
    const text = wordsOf(get());
    const spans = /d[\d%F]/i.test(text) && (await ask({ op: "spans", text }).catch(() => null));
    if (!spans || wordsOf(get()) !== text) return;
    set(spans);
    save();
  };

  /**
   * @param {Valued} valued
   * @param {string} label
   */
  const valueBox = (valued, label) =>
    box(label || t("Value"), wordsOf(valued.value), (text) => {
      setText(valued, text);
      findDice(
        () => valued.value,
        (spans) => (valued.value = spans),
      );
    });

  /**
   * @template Item
   * @param {Item[]} items
   * @param {Item} item
   * @param {string} name
   */
  const remover = (items, item, name) => {
    const remove = closeButton(() => changeShape(() => items.splice(items.indexOf(item), 1)));
    remove.ariaLabel = remove.title = t("Remove {name}", { name });
    return remove;
  };

  /** @param {() => unknown} alter */
  const changeShape = (alter) => {
    alter();
    save();
    draw();
  };

  /** @type {(line: Line, n: number, lines: Line[]) => HTMLElement} */
  const lineRow = (line, _, lines) =>
    el(
      "div",
      { class: "rb-edit" },
      box(t("Name"), wordsOf(line.label), (text) => (line.label = [{ text }])),
      valueBox(line, wordsOf(line.label)),
      remover(lines, line, wordsOf(line.label)),
      lines.some(({ note }) => note.length) &&
        box(
          t("Note"),
          wordsOf(line.note),
          (text) => {
            line.note = [{ text }];
            findDice(
              () => line.note,
              (spans) => (line.note = spans),
            );
          },
          "rb-span",
        ),
    );

  /** @param {Line[]} lines */
  const addLine = (lines) => {
    // A new skill rolls as its neighbours do, but without any other one's particulars.
    const tap =
      lines.find((line) => line.tap && Object.keys(line.tap.inputs).length === 1)?.tap ?? lines.at(-1)?.tap;
    lines.push({ label: [], value: [], note: [], tap: tap && { ...tap, inputs: {} } });
  };

  /** @type {(field: Field, n: number, fields: Field[]) => HTMLElement} */
  const fieldRow = (field, _, fields) => {
    const { lines } = field;
    return el(
      "div",
      { class: "rb-edit" },
      box(t("Name"), field.label, (text) => (field.label = text)),
      lines ? button(t("Add a line"), () => changeShape(() => addLine(lines))) : valueBox(field, field.label),
      remover(fields, field, field.label),
      lines && el("div", {}, lines.map(lineRow)),
    );
  };

  const draw = () =>
    fill(
      editor,
      el(
        "div",
        { class: "rb-edit" },
        box(t("Title"), kept.title, (text) => (kept.title = text), "rb-span"),
        box(
          t("Headline"),
          wordsOf(kept.headline),
          (text) => (kept.headline = text ? [{ text }] : []),
          "rb-span",
        ),
      ),
      kept.fields.map(fieldRow),
      button(t("Add a field"), () =>
        changeShape(() => kept.fields.push({ label: "", group: t("Notes"), value: [] })),
      ),
    );
  return draw();
}
