// The dice tray's state, and the rolls that need no form.
import { batch, signal } from "@preact/signals-core";
import { announce } from "../dom.js";
import { ask, newSeed } from "../python/client.js";
import { config } from "../site.js";
import { newId } from "../state/records.js";
import { addToLog, clearLog, loggedRolls, MOST_LOGGED } from "./log.js";
import { BLINK, faultOf, lastDrawn, run } from "./running.js";

/** @import {Again, Logged} from "../types.js" */
/** @import {Fault, Result, Roll} from "../wire.js" */
/**
 * A row of the tray. One with no `text` and no `error` is waiting.
 * @typedef {Partial<Logged> & {id: string, again: Again, roll?: Roll, result?: Result, error?: unknown}} Row
 */

/** Shut, the tray shows its last roll. Open, it shows the log and the keys. */
export const mode = signal(/** @type {"hidden" | "shut" | "open"} */ ("hidden"));
/** The rows made since it was last hidden. After that they are only the log's. */
const fresh = signal(/** @type {Row[]} */ ([]));

/** @returns {Row[]} */
export function rows() {
  const earlier = mode.value === "open" ? loggedRolls() : [];
  const isFresh = new Set(fresh.value.map(({ id }) => id));
  return [...earlier.filter(({ id }) => !isFresh.has(id)), ...fresh.value].slice(-MOST_LOGGED);
}

export function hide() {
  batch(() => {
    mode.value = "hidden";
    fresh.value = [];
  });
}

export function forget() {
  fresh.value = [];
  clearLog();
}

/** @param {string} id */
export function drop(id) {
  fresh.value = fresh.value.filter((row) => row.id !== id);
}

/**
 * Roll dice, or tap a tool. It gives the fault of a tap that lacks something that a form can ask for.
 * @param {Again} again
 * @param {string} dice the faces thrown on the table
 * @returns {Promise<Fault | undefined>}
 */
export async function play(again, dice) {
  const id = newId();
  const appear = () => {
    if (mode.value === "hidden" && fresh.value.some((row) => row.id === id)) mode.value = "shut";
  };
  const settle = (/** @type {Partial<Row>} */ done) =>
    batch(() => {
      fresh.value = fresh.value.map((row) => (row.id === id ? { ...row, ...done } : row));
      appear();
    });
  fresh.value = [...fresh.value, { id, again }].slice(-MOST_LOGGED);
  setTimeout(appear, BLINK);
  try {
    const { title, text, ...shown } = await rolled(again, dice);
    settle({ title, text, ...shown });
    announce(`${title} ${text}`);
    addToLog({ title, text, again }, id);
  } catch (error) {
    const fault = faultOf(error);
    if ("target" in again && (fault?.needs || fault?.input)) return fault;
    settle({ error });
  }
}

/**
 * @param {Again} again
 * @param {string} dice
 */
async function rolled(again, dice) {
  const seed = newSeed();
  if ("notation" in again) {
    const { notation, modifier = "", label = "", game = "" } = again;
    const roll = await ask({
      op: "roll",
      notation,
      modifier,
      dice,
      seed,
      dialect: config.games[game]?.dialect,
    });
    return { title: label, text: roll.text, roll };
  }
  const { target, query, inputs, label } = again;
  const result = await run("run", { target, query, request: { inputs, tap: true, dice, seed } });
  if (result.type === "table") lastDrawn.value = result;
  return { title: titled(label, result), text: result.summary, result };
}

/**
 * @param {string | undefined} label whose roll it was, and for what
 * @param {Result} result
 */
const titled = (label, { title }) => (label ? `${label} · ${title}` : title);

/**
 * Log a roll that a form made.
 * @param {Result} result
 * @param {string} [label]
 * @param {string} [id] of the row that it replaces
 */
export function record(result, label, id = newId()) {
  const { target, summary: text, request } = result;
  const logged = {
    title: titled(label, result),
    text,
    again: { target, query: {}, inputs: request.inputs, label },
  };
  if (mode.value === "open") fresh.value = [...fresh.value.filter((row) => row.id !== id), { id, ...logged }];
  else hide();
  addToLog(logged, id);
  return id;
}
