// The dice tray. Shut, it shows the last roll. Open, it shows the log and the keys.
import { all, announce, button, closeButton, el, fill, one } from "../dom.js";
import { askFirst } from "../notices.js";
import { ask, newSeed, RulesError, warmUp } from "../python/client.js";
import { currentGame, t } from "../site.js";
import { ready } from "../state/device.js";
import { drawFault, drawFields, drawOutcome, drawRoll, drawWaiting, drawWorking } from "./drawing.js";
import { addToLog, clearLog, logged, MOST_LOGGED } from "../state/log.js";
import { run } from "./running.js";

/** @import {Again, Logged, Query, Result, Roll, Tap} from "../types.js" */

const log = el("div", { class: "rb-log", tabindex: 0, role: "group", "aria-label": t("Log") });
const tray = el(
  "section",
  { class: "rb-tray md-typeset", "aria-label": t("Dice tray"), hidden: true },
  closeButton(hide),
  log,
);
const opener = one('[data-do="tray"]');
let restored = false;

document.body.append(tray);
addEventListener("rb-arrive", hide);
addEventListener("keydown", ({ key }) => key === "Escape" && hide());

function hide() {
  if (tray.contains(document.activeElement)) opener.focus();
  tray.hidden = true;
  tray.classList.remove("rb-open");
  tray.querySelector(".rb-pad")?.remove();
  opener.ariaExpanded = "false";
  // A result belongs to the page that it was rolled on. After that it is only the log's.
  for (const result of all("[data-rb=result]", log)) result.removeAttribute("data-rb");
}

function show() {
  if (!restored) log.prepend(...logged().map(drawLogged));
  restored = true;
  const holder = document.querySelector("dialog:modal") ?? document.body;
  if (tray.parentNode !== holder) holder.append(tray);
  tray.hidden = false;
  log.scrollTop = log.scrollHeight;
}

export async function toggle() {
  if (tray.classList.contains("rb-open")) return hide();
  warmUp(currentGame());
  const { keypad } = await import("./keypad.js");
  await ready;
  tray.querySelector(".rb-pad")?.remove();
  tray.append(keypad({ rollDice, rollTool, forget }));
  tray.classList.add("rb-open");
  opener.ariaExpanded = "true";
  show();
  one(".rb-keys button", tray).focus();
}

async function forget() {
  if (!(await askFirst(t("Delete every roll in the log?"), t("Delete")))) return;
  clearLog();
  fill(log);
}

/** @param {HTMLElement} chip dice in a text, or a number that runs a tool */
export function rollChip({ dataset }) {
  if (dataset.dice) return rollDice(dataset.dice);
  /** @type {Tap} */
  const { target, inputs } = JSON.parse(dataset.tap ?? "");
  return rollTool(target, inputs, dataset.label);
}

/**
 * @param {string} notation
 * @param {string} [dice] the faces thrown on the table
 * @param {string} [modifier] as typed
 */
export function rollDice(notation, dice = "", modifier = "") {
  return play({ notation, modifier }, async () => {
    /** @type {Roll} */
    const roll = await ask({ op: "roll", notation, dice, modifier, seed: newSeed() });
    const drawn = [el("b", { class: "rb-total" }, `${roll.total}`), " ", el("div", {}, drawRoll(roll))];
    return { drawn, title: "", text: roll.text };
  });
}

/**
 * @param {string} target
 * @param {Query} query
 * @param {string} [label]
 * @param {string} [dice]
 */
export function rollTool(target, query, label, dice = "") {
  return play({ target, query }, async () => {
    try {
      /** @type {Result} */
      const result = await run("run", target, { ...query, _tap: "1", _dice: dice, seed: newSeed() });
      const title = label ? `${label} · ${result.title}` : result.title;
      const more = el("details", { open: !result.headline.length }, el("summary", {}, title));
      more.append(el("div", {}, drawFields(result.fields), drawWorking(result)));
      return { drawn: [el("div", {}, drawOutcome(result), more)], title, text: summary(result) };
    } catch (error) {
      const wantsInput = error instanceof RulesError && (error.fault.needs || error.fault.input);
      if (!wantsInput) throw error;
      (await import("./tool.js")).openInSheet(target, query, error.fault);
      return null;
    }
  });
}

/**
 * Log a roll that a page's own form made.
 * @param {Result} result
 * @param {Query} query
 */
export function record(result, query) {
  const entry = { title: result.title, text: summary(result), again: { target: result.target, query } };
  if (restored) log.append(drawLogged(entry));
  if (!tray.classList.contains("rb-open")) hide();
  addToLog(entry);
}

/** @param {Result} result */
const summary = ({ text }) => text.split("\n").filter(Boolean).slice(0, 4).join(". ").slice(0, 300);

/**
 * @param {Again} again
 * @param {() => Promise<{drawn: import("../dom.js").Child[], title: string, text: string} | null>} roll
 */
async function play(again, roll) {
  await ready;
  show();
  const row = log.appendChild(drawWaiting());
  if (log.children.length > MOST_LOGGED) log.firstChild?.remove();
  try {
    const rolled = await roll();
    if (!rolled) return [row.remove(), hide()];
    fill(row, rolled.drawn, againButton(again)).dataset.rb = "result";
    announce(`${rolled.title} ${rolled.text}`);
    addToLog({ title: rolled.title, text: rolled.text, again });
  } catch (error) {
    fill(
      row,
      drawFault(error, () => [row.remove(), play(again, roll)]),
    );
  }
  row.removeAttribute("aria-busy");
  log.scrollTop = tray.classList.contains("rb-open") ? log.scrollHeight : 0;
}

/** @param {Again} again */
const againButton = (again) =>
  button(t("Again"), () =>
    "notation" in again ? rollDice(again.notation, "", again.modifier) : rollTool(again.target, again.query),
  );

/** @param {Logged} entry */
const drawLogged = ({ title, text, again }) =>
  el(
    "div",
    {},
    el("div", { class: "rb-roll" }, title && el("b", {}, `${title}: `), text),
    againButton(again),
  );
