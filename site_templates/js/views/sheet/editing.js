import { signal } from "@preact/signals-core";

/** The id of the sheet whose facts are shown as boxes. */
export const beingEdited = signal("");
