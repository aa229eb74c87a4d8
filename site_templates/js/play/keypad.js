// The open tray's keys: common dice, a modifier, free notation and the game's main check.
import { button, el, fill } from "../dom.js";
import { config, currentGame, siteJson, t } from "../site.js";
import { control } from "./controls.js";
import { FormInputs } from "./form-inputs.js";
import { rememberedInputs, rememberInputs } from "../state/remembered.js";

/** @import {Form, Query} from "../types.js" */

const COMMON = ["d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6"];

/**
 * @param {object} tray
 * @param {(notation: string, dice: string, modifier: string) => unknown} tray.rollDice
 * @param {(target: string, query: Query, label: string, dice: string) => unknown} tray.rollTool
 * @param {() => unknown} tray.forget
 */
export function keypad({ rollDice, rollTool, forget }) {
  const modifier = control({ name: "modifier", label: t("Modifier"), type: "integer" }, "0");
  const thrown = el("input", { inputmode: "tel", placeholder: "3 4 6", autocomplete: "off" });
  const typed = el("input", {
    placeholder: "4d6kh3",
    "aria-label": t("Dice to roll"),
    autocapitalize: "off",
    autocomplete: "off",
  });
  // Thrown dice are for one roll.
  const takeThrown = () => [thrown.value, (thrown.value = "")][0];
  const roll = (/** @type {string} */ dice) => rollDice(dice, takeThrown(), modifier.get());
  const key = (/** @type {string} */ dice) => button(dice, () => roll(dice), { "data-rb": "roll" });
  const free = el(
    "form",
    { class: "rb-line", onsubmit: () => typed.value.trim() && roll(typed.value) },
    typed,
    el("button", { "data-rb": "roll" }, t("Roll")),
    button(t("Clear log"), forget),
  );
  const check = el("div");
  mainCheck(check, modifier, (target, query) => rollTool(target, query, "", takeThrown())).catch(() => {});
  const extras = el(
    "div",
    { class: "rb-inputs" },
    modifier.element,
    el("label", {}, t("Dice I threw"), thrown),
  );
  return el(
    "div",
    { class: "rb-pad" },
    check,
    free,
    extras,
    el("div", { class: "rb-keys" }, COMMON.map(key)),
  );
}

/**
 * Its first two inputs, which by custom are the skill and how hard the task is.
 * @param {HTMLElement} holder
 * @param {import("./controls.js").Control} modifier
 * @param {(target: string, query: Query) => unknown} roll
 */
async function mainCheck(holder, modifier, roll) {
  const game = currentGame();
  if (!config.games[game]?.check) return;
  const target = `${game}/tools/${config.games[game].check}`;
  /** @type {Form} */
  const { name, inputs } = (await siteJson(`${game}/forms.json`))[target];
  const shown = inputs.slice(0, 2).map((input) => ({ ...input, group: "" }));
  const boxes = new FormInputs(
    target,
    shown,
    (input, value) => rememberInputs(target, (last) => ({ ...last, [input.name]: value })),
    () => ({ _tap: "1" }),
  );
  boxes.load(rememberedInputs(target));
  boxes.values.refresh();

  const takesModifier = inputs
    .slice(2)
    .some((input) => input.name === "modifier" && input.type === "integer");
  const isModified = () => !["", "0"].includes(modifier.get().trim());
  const off = el("p", { class: "rb-note" }, t("The Modifier below is not used by {name}.", { name }));
  const showOff = () => (off.hidden = takesModifier || !isModified());
  modifier.element.addEventListener("input", showOff);
  showOff();

  const onsubmit = () => {
    const inView = shown.filter(({ name, derived }) => !derived && !boxes.values.worked.get(name)?.idle);
    roll(target, {
      ...Object.fromEntries(inView.map((input) => [input.name, boxes.values.shown(input) ?? ""])),
      ...boxes.values.query(),
      ...(takesModifier && isModified() && { modifier: modifier.get() }),
    });
  };
  const main = el("button", { class: "rb-main", "data-rb": "roll" }, name);
  fill(holder, el("form", { class: "rb-choices", onsubmit }, boxes.element, main, off));
}
