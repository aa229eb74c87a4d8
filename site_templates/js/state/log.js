// The rolls that this device remembers.
import { store } from "./device.js";
import { ROLLS } from "./kinds.js";

/** @import {Logged} from "../types.js" */

export const MOST_LOGGED = ROLLS.most;

/** The oldest comes first. */
export const loggedRolls = () => store.now.all(ROLLS).map(({ id, data }) => ({ ...data, id }));

/**
 * @param {Logged} roll
 * @param {string} id
 */
export const addToLog = (roll, id) => store.change((draft) => draft.put(ROLLS, id, roll));

export const clearLog = () =>
  store.change((draft) => draft.all(ROLLS).forEach(({ id }) => draft.remove(ROLLS, id)));
