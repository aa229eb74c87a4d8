// The open tray's keys: common dice, a modifier, free notation and the game's main check.
import { signal } from "@preact/signals-core";
import { askFirst } from "../../notices.js";
import { formOf, formValues } from "../../play/running.js";
import { forget } from "../../play/tray.js";
import { config, currentGame, t } from "../../site.js";
import { ready } from "../../state/device.js";
import { rememberedInputs, rememberInputs } from "../../state/remembered.js";
import { boxOf, controlView, thrownView } from "../controls.js";
import { boxView } from "../tool/inputs.js";
import { html, live, nothing, when } from "../view.js";

/** @import {Again} from "../../types.js" */
/** @import {Given, Input} from "../../wire.js" */

const COMMON = ["d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6"];
/** @type {Input} */
const MODIFIER = { name: "modifier", label: "Modifier", type: "integer" };

/**
 * Gives the view of a keypad with nothing typed in it.
 * @param {(again: Again, dice: string) => unknown} rollInTray
 */
export async function keypad(rollInTray) {
  const [modifier, thrown, typed] = [signal("0"), signal(""), signal("")];
  const check = signal(/** @type {(() => unknown) | null} */ (null));
  /** Thrown dice are for one roll. */
  const roll = (/** @type {Again} */ again) => {
    rollInTray(again, thrown.value);
    thrown.value = "";
  };
  const rollDice = (/** @type {string} */ notation) =>
    roll({ notation, modifier: modifier.value, game: currentGame() });
  const clear = async () => (await askFirst(t("Delete every roll in the log?"), t("Delete"))) && forget();
  await ready;
  // The dice roll even if the check's form can't be fetched.
  mainCheck(modifier, roll).then(
    (view) => (check.value = view),
    () => {},
  );
  return () =>
    html`<div class="rb-pad">
      ${check.value?.() ?? nothing}
      <form class="rb-line" @submit=${() => typed.value.trim() && rollDice(typed.value)}>
        <input
          placeholder="4d6kh3"
          aria-label=${t("Dice to roll")}
          autocapitalize="off"
          autocomplete="off"
          .value=${live(typed.value)}
          @input=${(/** @type {Event} */ event) => (typed.value = boxOf(event).value)}
        />
        <button data-rb="roll">${t("Roll")}</button>
        <button type="button" @click=${clear}>${t("Clear log")}</button>
      </form>
      <div class="rb-inputs">
        ${controlView({ id: "rb-tray-modifier", input: MODIFIER, value: modifier.value, change: (value) => (modifier.value = `${value}`) })}
        ${thrownView("rb-tray-thrown", thrown)}
      </div>
      <div class="rb-keys">
        ${COMMON.map((dice) => html`<button type="button" data-rb="roll" @click=${() => rollDice(dice)}>${dice}</button>`)}
      </div>
    </div>`;
}

/**
 * The view of its first two inputs, which by custom are the skill and how hard the task is.
 * @param {{value: string}} modifier
 * @param {(again: Again) => unknown} roll
 */
async function mainCheck(modifier, roll) {
  const game = currentGame();
  if (!config.games[game]?.check) return null;
  const target = `${game}/tools/${config.games[game].check}`;
  const { name, inputs } = await formOf(target);
  const shown = inputs.slice(0, 2).map((input) => ({ ...input, wide: false }));
  const values = formValues(target, shown, () => ({ tap: true }));
  values.load(rememberedInputs(target));
  values.refresh();
  /** @type {(input: Input, value: Given) => void} */
  const change = (input, value) => {
    values.change(input, value);
    rememberInputs(target, (last) => ({ ...last, [input.name]: value }));
  };
  const takesModifier = inputs.slice(2).some(({ name, type }) => name === "modifier" && type === "integer");
  const isModified = () => !["", "0"].includes(modifier.value.trim());
  const submit = () => {
    const inView = shown.filter(({ name, derived }) => !derived && !values.workedOut(name).idle);
    const inputs = {
      ...Object.fromEntries(inView.map((input) => [input.name, values.shown(input) ?? ""])),
      ...values.sent(),
      ...(takesModifier && isModified() && { modifier: modifier.value }),
    };
    roll({ target, query: {}, inputs });
  };
  return () =>
    html`<form class="rb-choices" @submit=${submit}>
      <div class="rb-inputs">
        ${shown.map((input) => boxView({ id: "rb-tray-check", values, change }, input))}
      </div>
      <button class="rb-main" data-rb="roll">${name}</button>
      ${when(isModified() && !takesModifier, () => html`<p class="rb-note">${t("The Modifier below is not used by {name}.", { name })}</p>`)}
    </form>`;
}
