// The JSON that the Python core gives, and what the page keeps.

export type Spans = { text: string; url?: string; dice?: string; style?: string }[];
export type Query = Record<string, string>;

export interface Pool {
  notation: string;
  dice: { face: number; dropped?: true; rerolled?: true; exploded?: true; counted?: true }[];
  inner: Pool[];
}
export interface Roll {
  total: number;
  notation: string;
  text: string;
  parts: (string | Pool)[];
  test?: string;
  success?: boolean;
  counted?: true;
}
export interface Input {
  name: string;
  label: string;
  type: string;
  many?: boolean;
  options?: [string, string][];
  default?: string;
  optional?: boolean;
  min?: number;
  max?: number;
  unit?: string;
  help?: string;
  group?: string;
  personal?: boolean;
  /** Whether a formula can give its value. */
  derived?: boolean;
  /** The inputs that its formulas rest on, directly or not. */
  reads?: string[];
  /** If it can be set, the choices to clear so that it isn't. */
  set_by?: string[];
  at_first?: WorkedOut;
}
/** What the core makes of an input that has a formula. An idle one plays no part in this case. */
export interface WorkedOut {
  by?: "follows" | "set_by";
  value?: string;
  idle?: boolean;
  unknown?: boolean;
}
export interface Form {
  name: string;
  type: string;
  inputs: Input[];
}
export interface Tap {
  target: string;
  inputs: Query;
  input: string;
}
export interface Valued {
  value?: Spans;
  number?: number;
  unit?: string;
  tap?: Tap;
  /** On a kept card: what was typed, and how far it was stepped, until the core has read it. */
  unread?: { text: string; step: number };
}
/** The core's reading of a kept card's value. */
export interface Reading extends Valued {
  typed: string;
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
  choice?: Input & { typed: string; set: boolean; rerolls: number };
}
export interface Drawn {
  table: string;
  title: string;
  row: string;
  roll: Roll | null;
  value: Spans;
  then: Drawn[];
}
/** What is left of a result once it is kept or copied. */
export interface Sheet {
  title: string;
  link: string;
  headline: Spans;
  fields: Field[];
  marks?: { type: string; text: string; url: string }[];
}
export interface Result extends Sheet {
  type: string;
  target: string;
  seed: string;
  query: Query;
  rows: Drawn[];
  steps: { text: Spans; roll: Roll | null }[];
  uses: Spans;
  stand_ins: Spans;
  answered: Input[];
  assumed?: { label: string; value: string }[];
  refused?: Record<string, string>;
  notices: string[];
  text: string;
}
export interface Fault {
  message: string;
  source?: string;
  position?: number;
  input?: string;
  needs?: Input;
  canRetry?: boolean;
}
export type Again = { notation: string; modifier?: string } | { target: string; query: Query };
export interface Logged {
  title: string;
  text: string;
  again: Again;
}
export interface PythonConfig {
  folder: string;
  core: string;
  version: string;
  lock: object;
  games: Record<string, { bundle: string; needs: string[] }>;
}
export interface Download {
  url: string;
  bytes: number;
  sha256: string;
  /** Of a pack: what it is once unzipped, and the stamp of the site that it was made from. */
  unpacked?: { bytes: number; sha256: string };
  stamp?: string;
}
/** The site's offline/manifest.json and, with only the packs saved, this device's state. */
export interface Manifest {
  format: number;
  packs: Record<string, Download>;
  runtime: Download[];
}
