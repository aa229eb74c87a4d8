// The rolls that this device remembers.
import { change, expectShape, read } from "../store.js";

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

export const clearLog = () => change("log", () => []);
