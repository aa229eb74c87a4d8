import { signal } from "../../vendor/signals.js";

/** The id of the sheet whose facts are shown as boxes. */
export const beingEdited = signal("");
