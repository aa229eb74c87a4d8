// The open tray's keys: common dice, a modifier, free notation and the game's main check.
import { button, el, fill } from "../dom.js";
import { config, currentGame, siteJson, t } from "../site.js";
import { change, read } from "../store.js";
import { control } from "./controls.js";

const COMMON = ["d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6"];

/**
 * @param {object} tray
 * @param {(notation: string, dice: string) => unknown} tray.rollDice
 * @param {(target: string, query: import("../types.js").Query, label: string, dice: string) => unknown} tray.rollTool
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
  /** @param {string} dice */
  const key = (dice) => {
    const roll = () => {
      const plus = Number(modifier.get());
      rollDice(plus ? `${dice}${plus > 0 ? "+" : ""}${plus}` : dice, takeThrown());
    };
    return button(dice, roll, { "data-rb": "roll" });
  };
  const free = el(
    "form",
    { class: "rb-line", onsubmit: () => typed.value.trim() && rollDice(typed.value, takeThrown()) },
    typed,
    el("button", { "data-rb": "roll" }, t("Roll")),
    button(t("Clear log"), forget),
  );
  const check = el("div");
  mainCheck(check, (target, query) => rollTool(target, query, "", takeThrown())).catch(() => {});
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
 * @param {(target: string, query: import("../types.js").Query) => unknown} roll
 */
async function mainCheck(holder, roll) {
  const game = currentGame();
  if (!config.games[game]?.check) return;
  const target = `${game}/tools/${config.games[game].check}`;
  /** @type {import("../types.js").Form} */
  const { name, inputs } = (await siteJson(`${game}/forms.json`))[target];
  const last = read("inputs")?.[target] ?? {};
  const controls = inputs
    .slice(0, 2)
    .map((input) => ({ input, ...control(input, `${last[input.name] ?? input.default ?? ""}`) }));
  const onsubmit = () => {
    const query = Object.fromEntries(controls.map(({ input, get }) => [input.name, get()]));
    change("inputs", (all = {}) => ({ ...all, [target]: { ...all[target], ...query } }));
    roll(target, query);
  };
  const fields = el(
    "div",
    { class: "rb-inputs" },
    controls.map(({ element }) => element),
  );
  const main = el("button", { class: "rb-main", "data-rb": "roll" }, name);
  fill(holder, el("form", { class: "rb-choices", onsubmit }, fields, main));
}
