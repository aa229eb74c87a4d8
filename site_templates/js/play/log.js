// The rolls that this device remembers.
import { change, changeIfSaved, expectShape, read } from "../store.js";

/** @import {Logged} from "../types.js" */

export const MOST_LOGGED = 100;

/** @param {any} log */
export const isLog = (log) =>
  Array.isArray(log) &&
  log.every(
    (one) =>
      typeof one?.title === "string" &&
      typeof one.text === "string" &&
      (typeof one.again?.notation === "string" || (typeof one.again?.target === "string" && one.again.query)),
  );
expectShape("log", isLog);

/** @returns {Logged[]} */
export const logged = () => read("log") ?? [];

/** @param {Logged[]} rolls */
export const addToLog = (...rolls) => change("log", (log = []) => [...log, ...rolls].slice(-MOST_LOGGED));

/**
 * Rolls from a file go before this device's own, and only where there is room.
 * @param {Logged[]} rolls
 */
export function addEarlierRolls(rolls) {
  const own = logged();
  const known = new Set(own.map((roll) => JSON.stringify(roll)));
  const fresh = rolls.filter((roll) => !known.has(JSON.stringify(roll)));
  const fitting = fresh.slice(Math.max(0, fresh.length - (MOST_LOGGED - own.length)));
  const added = changeIfSaved("log", (log = []) => [...fitting, ...log]) ? fitting.length : 0;
  return { added, leftOut: fresh.length - added };
}

export const clearLog = () => change("log", () => []);
