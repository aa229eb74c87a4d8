// What the page keeps and is configured with. What it exchanges with the core is in wire.d.ts.
import type * as wire from "./wire.js";
import type { FieldChoice, Mark, Query, ShownValue, Spans } from "./wire.js";

export type * from "./wire.js";

/** The core's refusal or, with `canRetry`, a failure to reach it. */
export interface Fault extends wire.Fault {
  canRetry?: boolean;
}
export interface Valued extends ShownValue {
  /** On a kept card: what was typed, and what its stepper added, until the core has read it. Both names are stored. */
  unread?: { text: string; step: number };
}
export interface Line extends Valued {
  label: Spans;
  note: Spans;
}
export interface Field extends Valued {
  name?: string;
  label: string;
  group: string;
  stand_in?: boolean;
  lines?: Line[];
  choice?: FieldChoice;
}
/** What is left of a result once it is kept or copied. */
export interface Transcript {
  title: string;
  link: string;
  headline: Spans;
  fields: Field[];
  marks?: Mark[];
}
/** How to make a roll again. `label` says whose it was, and `inputs` are laid over `query`.
 * Typed dice are read as their `game` writes them. */
export type Again = { label?: string } & (
  | { notation: string; modifier?: string; game?: string }
  | { target: string; query: Query; inputs?: Record<string, wire.Given> }
);
export interface Logged {
  title: string;
  text: string;
  again: Again;
  campaign?: string;
}
export interface PythonConfig {
  folder: string;
  core: string;
  /** The libraries that editing needs. */
  press: string;
  version: string;
  /** Of the first part of the WebAssembly, the library and the core, which progress is counted in. */
  bytes: number;
  /** The size of the data that the WebAssembly starts with. */
  data: number;
  lock: object;
  games: Record<string, { bundle: string; needs: string[] }>;
}
export interface Download {
  url: string;
  bytes: number;
  sha256: string;
  /** Its size on the device, where that is another. */
  kept?: number;
  /** Of a pack: what it is once unzipped, and the stamps of the site that it was made from. */
  unpacked?: { bytes: number; sha256: string };
  stamp?: string;
  scripts?: string;
}
/** The site's offline/manifest.json and, with only the packs saved, this device's state. */
export interface Manifest {
  format: number;
  packs: Record<string, Download>;
  runtime: Download[];
}
/** What `house/following.js` does for a page. Each gives nothing where the site's own stands. */
export interface Following {
  fileAt(path: string): Promise<unknown>;
  pageAt(url: string): Promise<Document | undefined>;
  beforeAsking(game: string): Promise<void>;
  showFirst(): Promise<void>;
  showChanges(): Promise<void>;
}
