// The rolls that this device remembers.
import { store } from "./device.js";
import { ROLLS } from "./kinds.js";
import { newId } from "./records.js";

/** @import {Logged} from "../types.js" */

export const MOST_LOGGED = ROLLS.most;

/** The oldest comes first. */
export const logged = () => store.now.all(ROLLS).map(({ data }) => data);

/** @param {Logged} roll */
export function addToLog(roll) {
  const id = newId();
  return store.change((draft) => draft.put(ROLLS, id, roll));
}

export const clearLog = () =>
  store.change((draft) => draft.all(ROLLS).forEach(({ id }) => draft.remove(ROLLS, id)));
