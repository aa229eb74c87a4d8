// Written from core/wire.py by `make types`. Change that file, and not this one.

export type Query = Record<string, string>;
export type Given = string | boolean | string[];
export type ToolType = "check" | "calculator" | "generator" | "table";
export type MarkType = "stand_in" | "gap" | "erratum" | "ruling" | "overlay";
export type Spans = Span[];
/** A piece of a line of text. A page never reads it as markup. */
export interface Span {
  text: string;
  url?: string;
  dice?: string;
  style?: "strong" | "em";
}
export interface Die {
  face: number;
  dropped?: boolean;
  rerolled?: boolean;
  exploded?: boolean;
  counted?: boolean;
}
/** `inner` holds the rolls that gave its number of dice or of sides. */
export interface Pool {
  notation: string;
  dice: Die[];
  total: number;
  inner: Pool[];
}
export interface Roll {
  total: number;
  notation: string;
  text: string;
  parts: (string | Pool)[];
  success?: boolean;
  test?: string;
  counted?: boolean;
}
/** Everything that decides a result, as a link holds it.
 *
 * `inputs` are the tool's own, `fields` are a generator's that were kept or set, and `answers`
 * fill gaps, by path. `set_fields` names the `fields` that are set, and not just kept. `dice` are
 * the faces thrown, as typed, and `data` is the version of the game that it was made with. */
export interface Request {
  inputs?: Record<string, Given>;
  fields?: Record<string, Given>;
  answers?: Record<string, Given>;
  seed?: string;
  dice?: string;
  rerolls?: Record<string, number>;
  set_fields?: string[];
  data?: string;
  tap?: boolean;
}
/** What an input's formulas make of it. An `idle` one plays no part in this case. */
export interface WorkedOut {
  by?: "follows" | "set_by";
  value?: string;
  given?: Given;
  idle?: boolean;
  unknown?: boolean;
}
/** What a form asks for. Each option pairs what to send with what to show.
 *
 * `initial` is the `default` as a control holds it. An input is `derived` if a formula can give
 * its value. It `reads` the inputs that its formulas rest on, directly or not, and `set_by` lists
 * the choices to clear so that it isn't set. */
export interface Input {
  name: string;
  label: string;
  type: string;
  many?: boolean;
  options?: [string, string][];
  default?: string;
  initial?: Given;
  optional?: boolean;
  personal?: boolean;
  min?: number;
  max?: number;
  unit?: string;
  help?: string;
  group?: string;
  derived?: boolean;
  reads?: string[];
  set_by?: string[];
  at_first?: WorkedOut;
}
export interface Form {
  name: string;
  type: ToolType;
  inputs: Input[];
}
/** What a tap on a number runs. `input` names the one that takes the number. */
export interface Tap {
  target: string;
  inputs: Query;
  input: string;
}
export interface ShownValue {
  value?: Spans;
  number?: number;
  unit?: string;
  tap?: Tap;
}
export interface ResultLine {
  value?: Spans;
  number?: number;
  unit?: string;
  tap?: Tap;
  label: Spans;
  note: Spans;
}
/** How a generator's field is changed. Send `typed` to keep it, and show `given` to edit it.
 *
 * Without `can_set`, it can only be rerolled. `set` says that the request kept or set it. */
export interface FieldChoice {
  name: string;
  label: string;
  type: string;
  many?: boolean;
  options?: [string, string][];
  default?: string;
  initial?: Given;
  optional?: boolean;
  personal?: boolean;
  min?: number;
  max?: number;
  unit?: string;
  help?: string;
  group?: string;
  derived?: boolean;
  reads?: string[];
  set_by?: string[];
  at_first?: WorkedOut;
  typed: string;
  given: Given;
  can_set: boolean;
  set: boolean;
  rerolls: number;
}
/** It has either a `value` or `lines`. */
export interface ResultField {
  value?: Spans;
  number?: number;
  unit?: string;
  tap?: Tap;
  name: string;
  label: string;
  group: string;
  stand_in: boolean;
  lines?: ResultLine[];
  choice?: FieldChoice;
}
export interface RolledRow {
  table: string;
  title: string;
  row: string;
  roll: Roll | null;
  value: Spans;
  then: RolledRow[];
}
/** `verdict` is the headline of the check that made this roll, if another tool called it. */
export interface Step {
  text: Spans;
  roll: Roll | null;
  verdict?: Spans;
}
/** A button under a result, which runs `target`. */
export interface Offer {
  label: string;
  target: string;
  inputs: Query;
}
/** What a result rests on besides the book, with a link to where that is explained. */
export interface Mark {
  type: MarkType;
  text: string;
  url: string;
}
export interface Assumed {
  label: string;
  value: string;
}
/** One request in each of its forms. `link` is from the site's root. */
export interface Link {
  request: Request;
  query: Query;
  link: string;
}
/** A finished run. `summary` is its first lines, for the log. Only a tool has the last three. */
export interface Result {
  request: Request;
  query: Query;
  link: string;
  values: Record<string, unknown>;
  type: ToolType;
  title: string;
  target: string;
  url: string;
  seed: string;
  headline: Spans;
  fields: ResultField[];
  rows: RolledRow[];
  steps: Step[];
  next: Offer[];
  uses: Spans;
  stand_ins: Spans;
  marks: Mark[];
  answered: Input[];
  notices: string[];
  text: string;
  summary: string;
  assumed?: Assumed[];
  refused?: Query;
  outcome?: string | null;
}
/** Each outcome's chance as a fraction, in words, and as a share from 0 to 1.
 *
 * Odds that aren't `exact` are from `samples`, or follow explosions only to a `depth`. */
export interface Odds {
  exact: boolean;
  odds: Query;
  percent: Query;
  shares: Record<string, number>;
  labels?: Query;
  samples?: number;
  depth?: number;
  mean?: number;
  success?: string;
  success_percent?: string;
}
export interface Share {
  share: number;
  percent: string;
}
export interface ChartTotal {
  total: number;
  exactly: Share;
  at_least: Share;
}
/** `fraction` is empty where explosions were cut short. */
export interface Chance {
  percent: string;
  fraction: string;
}
export interface Chart {
  notation: string;
  totals: ChartTotal[];
  mean: number;
  explodes: boolean;
  least: Chance;
  success: Chance | null;
}
/** A value on a kept card. `typed` is what a tool's input gets. */
export interface Reading {
  value: Spans;
  typed: string;
  number?: number;
  unit?: string;
}
export interface ExamplesRun {
  ran: number;
  faults: string[];
}
/** `position` is in `source`, `input` names the input at fault, and `needs` asks for a gap. */
export interface Fault {
  message: string;
  source?: string;
  position?: number;
  input?: string;
  needs?: Input;
}
/** `dice` and `modifier` are as typed. */
export interface RollMessage {
  notation: string;
  seed?: string | number;
  dice?: string;
  modifier?: string;
}
/** `target` is `game/tools/id` or `game/tables/id`. `request` is laid over a link's `query`. */
export interface ToolMessage {
  target: string;
  query?: Query;
  request?: Request;
}
export interface OddsMessage {
  target: string;
  query?: Query;
  request?: Request;
  of?: string;
}
export interface ValueMessage {
  text: string;
  step?: number;
  unit?: string;
}
export interface ChartMessage {
  notation: string;
  least?: number | null;
}
/** `target` is a game's id. */
export interface GameMessage {
  target: string;
}
export interface Ops {
  roll: { message: RollMessage; answer: Roll };
  chart: { message: ChartMessage; answer: Chart };
  form: { message: ToolMessage; answer: Record<string, WorkedOut> };
  run: { message: ToolMessage; answer: Result };
  odds: { message: OddsMessage; answer: Odds };
  link: { message: ToolMessage; answer: Link };
  value: { message: ValueMessage; answer: Reading };
  examples: { message: GameMessage; answer: ExamplesRun };
}
