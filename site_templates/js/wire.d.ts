// Written from core/wire/ by `make types`. Change those files, and not this one.

export type Query = Record<string, string>;
export type Given = string | boolean | string[];
export type FieldType = "text" | "integer" | "number" | "dice" | "flag" | "formula" | "record" | "choice" | "link" | "row" | "list" | "map";
export type ToolType = "check" | "calculator" | "generator" | "table";
export type MarkType = "stand_in" | "gap" | "erratum" | "ruling" | "overlay";
export type Spans = Span[];
export type SheetPath = string[];
export type Verb = "set" | "lose" | "gain" | "add" | "remove";
export type Side = "party" | "foes" | "others";
export type Arrangement = "rule" | "join" | "remove" | "mark" | "surprise" | "initiative" | "reroll" | "declare" | "move" | "spend" | "interrupt";
export type Meaning = "damage" | "own" | "rules";
/** A piece of a line of text. A page never reads it as markup. */
export interface Span {
  text: string;
  url?: string;
  dice?: string;
  style?: "strong" | "em";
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
  version?: number;
  tap?: boolean;
}
/** What an input's formulas make of it. An `idle` one plays no part in this case.
 *
 * `options` are the keys that a sheet in one of the tool's roles offers. */
export interface WorkedOut {
  by?: "follows" | "set_by" | "from";
  options?: [string, string][];
  value?: string;
  given?: Given;
  idle?: boolean;
  unknown?: boolean;
}
/** What a form asks for. Each option pairs what to send with what to show.
 *
 * `initial` is the `default` as a control holds it. An input is `derived` if a formula can give
 * its value. It `reads` the inputs that its formulas rest on, directly or not, and `set_by` lists
 * the choices to clear so that it isn't set. `roles` are those whose sheets can fill it. One
 * that `is_key` gets only its options from them. `gm_only` has the options that are spoilers. */
export interface Input {
  name: string;
  label: string;
  type: FieldType;
  many?: boolean;
  options?: [string, string][];
  gm_only?: string[];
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
  roles?: string[];
  is_key?: boolean;
  at_first?: WorkedOut;
}
/** What a tap on a number runs. `input` names the one that takes the number. */
export interface Tap {
  target: string;
  inputs: Query;
  input: string;
}
/** `position` is in `source`, `input` names the input at fault, and `needs` asks for a gap.
 *
 * `also` holds the other gaps of the same entry or row, and `page` is where the book has them all. */
export interface Fault {
  message: string;
  source?: string;
  position?: number;
  input?: string;
  needs?: Input;
  also?: Input[];
  page?: string;
}
/** `target` is a game's id. */
export interface GameMessage {
  target: string;
}
/** `thrown` is what the dice showed, where `face` was worked out from that: `6+6+2`. */
export interface Die {
  face: number;
  thrown?: string;
  dropped?: boolean;
  rerolled?: boolean;
  exploded?: boolean;
  counted?: boolean;
  failed?: boolean;
}
/** `inner` holds the rolls that gave its number of dice or of sides. */
export interface Pool {
  notation: string;
  dice: Die[];
  total: number;
  inner: Pool[];
}
/** Several rolls made at once are in `rolls`. A `rounded` total lost a fraction. */
export interface Roll {
  total: number;
  notation: string;
  text: string;
  parts: (string | Pool)[];
  success?: boolean;
  test?: string;
  counted?: boolean;
  rounded?: boolean;
  label?: string;
  rolls?: Roll[];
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
/** How a game writes dice. Typed dice come with it, so that they wait for no game to load. */
export interface Dialect {
  sides: number;
  letter: string;
  keep: string;
  pairs: boolean;
}
/** `dice` and `modifier` are as typed. */
export interface RollMessage {
  notation: string;
  seed?: string | number;
  dice?: string;
  modifier?: string;
  dialect?: Dialect;
}
/** `least` is the total to reach, as typed. */
export interface ChartMessage {
  notation: string;
  least?: string;
  dialect?: Dialect;
}
/** `text` is as typed, with several rolls on lines of their own or between semicolons. */
export interface NotationsMessage {
  text: string;
}
/** A change is relative, so it can be made again on a sheet that has changed since.
 *
 * `set`, `lose` and `gain` take what a control holds, and setting a derived value overrides it.
 * `add` takes the `value` of a `SheetChoice`, or `{"item": that, FACT: ...}`, or `{"name": ...}`
 * for a thing of the player's own. For a map, the fact is `value`. `remove` takes no value: it
 * drops the item, the override or the flagged value at its path. */
export interface Change {
  sheet: string;
  verb: Verb;
  path: string[];
  value?: unknown;
}
export interface Changed {
  sheet: string;
  path: string[];
  from: unknown;
  to: unknown;
  what: string;
  words: string;
}
/** A part that a sheet of one of these `kinds` can play in a tool. */
export interface Role {
  name: string;
  label: string;
  kinds: string[];
}
/** All that is stored of a sheet. To a page, `values` and `overrides` are opaque.
 *
 * `origin` is the link, from the site's root, to the result or the entry that it was made from. */
export interface SheetFile {
  format: number;
  id: string;
  game: string;
  kind: string;
  name: string;
  values: Record<string, unknown>;
  overrides: Record<string, unknown>;
  origin: string;
}
/** `makes` is the label of the kind of sheet that a result can become. */
export interface Form {
  name: string;
  type: ToolType;
  inputs: Input[];
  roles?: Role[];
  makes?: string;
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
 * Any can be rerolled. `set` says that the request kept or set it. */
export interface FieldChoice {
  name: string;
  label: string;
  type: FieldType;
  many?: boolean;
  options?: [string, string][];
  gm_only?: string[];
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
  roles?: string[];
  is_key?: boolean;
  at_first?: WorkedOut;
  typed: string;
  given: Given;
  can_set: boolean;
  can_keep: boolean;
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
/** A button under a result, which runs `target`. `roles` gives the id of each role's sheet. */
export interface Offer {
  label: string;
  target: string;
  inputs: Query;
  roles?: Query;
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
/** A finished run. `summary` is its first lines, for the log. Only a tool has `assumed` on.
 *
 * A run with roles changes no sheet. `changes` says what would change, and `proposed` is what to
 * send to `sheet_change` to make it so. Its link holds the figures that the sheets gave. */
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
  changes?: Changed[];
  proposed?: Change[];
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
/** `target` is `game/tools/id` or `game/tables/id`. `request` is laid over a link's `query`. */
export interface ToolMessage {
  target: string;
  query?: Query;
  request?: Request;
  roles?: Record<string, SheetFile>;
}
/** `of` is a value, or a sheet's after the changes: `defender.out` is "yes" or "no". */
export interface OddsMessage {
  target: string;
  query?: Query;
  request?: Request;
  roles?: Record<string, SheetFile>;
  of?: string;
}
/** `by` is what a stepper has added to the `text`. */
export interface ValueMessage {
  text: string;
  by?: number;
  unit?: string;
}
/** The sheet takes `role`, if the tool has one for it, and `others` are the remaining roles.
 *
 * Send all of `inputs` as the query: those with a slash carry the player's edits of an item. */
export interface SheetTap {
  target: string;
  inputs: Query;
  input: string;
  role?: string;
  others?: Role[];
}
/** One labelled value. If it has `edit`, that control starts as `given` and sends a `set`.
 *
 * With `search`, the control's options come from `sheet_choices`. `remove` on its path drops an
 * override. `affected` means that effects have changed it, and `problem` says why it is empty.
 * One that is `blank` has no value, and shows a dash. */
export interface SheetValue {
  label: Spans;
  path: string[];
  value: Spans;
  number?: number;
  blank?: boolean;
  note?: Spans;
  tap?: SheetTap;
  edit?: Input;
  given?: Given;
  search?: boolean;
  derived?: boolean;
  overridden?: boolean;
  affected?: boolean;
  explanation?: Spans[];
  problem?: string;
}
/** A line of a list or a map. A condition's `note` says how long it lasts. */
export interface SheetItem {
  label: Spans;
  path: string[];
  value: Spans;
  number?: number;
  blank?: boolean;
  note?: Spans;
  tap?: SheetTap;
  edit?: Input;
  given?: Given;
  search?: boolean;
  derived?: boolean;
  overridden?: boolean;
  affected?: boolean;
  explanation?: Spans[];
  problem?: string;
  facts?: SheetValue[];
  removable?: boolean;
}
/** A list or a map has `items`. If it `adds`, `sheet_choices` finds what can join them.
 *
 * `each` is the control for one value of a map of numbers, which `set` also gives a new name. */
export interface SheetField {
  label: Spans;
  path: string[];
  value: Spans;
  number?: number;
  blank?: boolean;
  note?: Spans;
  tap?: SheetTap;
  edit?: Input;
  given?: Given;
  search?: boolean;
  derived?: boolean;
  overridden?: boolean;
  affected?: boolean;
  explanation?: Spans[];
  problem?: string;
  name: string;
  items?: SheetItem[];
  adds?: boolean;
  each?: Input;
}
export interface SheetGroup {
  label: string;
  fields: SheetField[];
}
/** It reads as `figure` out of `limit`, if it has one, and `text` is the two together.
 *
 * The figure is what is `left` if the pool counts down, and otherwise what is `lost`.
 * `lose` on its path harms or spends, `gain` restores, and `set` gives the leading number. The
 * path may go on to "max", and to "temporary" if that isn't null. The first of a field's many
 * pools holds their `total`, which takes only `lose` and `gain`. */
export interface SheetPool {
  label: string;
  path: string[];
  text: string;
  figure: string;
  limit: string;
  direction: "down" | "up";
  left: number | null;
  lost: number;
  max: number | null;
  temporary: number | null;
  state: string;
  overridden: boolean;
  explanation: Spans[];
  reset?: Change;
  group?: string;
  total?: SheetPool;
}
/** A tool in which this sheet can take `role`. */
export interface SheetTool {
  target: string;
  name: string;
  url: string;
  type: ToolType;
  role: string;
  others: Role[];
}
/** A stored value that the rules no longer fit. It is kept until it is set or removed. */
export interface Flagged {
  path: string[];
  label: string;
  value: string;
  problem: string;
}
/** All that a page needs to paint a sheet. `data` is the version of the game that made it.
 *
 * `pools` and `conditions` are not repeated in `groups`, but a stored list of `attacks` is, for
 * editing. `needs` asks for gaps: answer one with `set` on the path `[its name]`, as `answered`
 * were. The name and the notes are set on the paths `["name"]` and `["notes"]`. */
export interface SheetView {
  name: string;
  kind: string;
  kind_label: string;
  data: string;
  states: string[];
  out: boolean;
  pools: SheetPool[];
  conditions: SheetField | null;
  attacks: SheetItem[];
  groups: SheetGroup[];
  tools: SheetTool[];
  notes: Spans[];
  notes_text: string;
  flagged: Flagged[];
  needs: Input[];
  answered: SheetValue[];
}
export interface Living {
  sheet: SheetFile;
  view: SheetView;
}
/** `sheets` holds only those that differ. */
export interface SheetsChanged {
  sheets: Living[];
  changed: Changed[];
}
export interface SheetChoice {
  value: string;
  label: string;
  url?: string;
}
export interface SheetMaker {
  target: string;
  name: string;
}
/** `target` makes a blank sheet. `entry_kinds` are the kinds whose entries can become one. */
export interface SheetKind {
  id: string;
  label: string;
  target: string;
  generators: SheetMaker[];
  entry_kinds: string[];
}
/** `target` is `game/tools/id`, an entry's `game/kind/id`, or a `SheetKind`'s.
 *
 * `seed` must be new each time, for it gives the ids. A generator's own seed is in `request` or
 * `query`. Several sheets are numbered, and so is one whose name is among those `taken`. */
export interface NewSheetMessage {
  target: string;
  seed: string;
  query?: Query;
  request?: Request;
  count?: string;
  taken?: string[];
}
/** `sheet` may be any JSON from outside. What is no `SheetFile` is refused with the cause. */
export interface SheetMessage {
  sheet: unknown;
}
export interface ChangeMessage {
  sheets: SheetFile[];
  changes: Change[];
}
export interface DiffMessage {
  before: SheetFile;
  after: SheetFile;
}
export interface ChoicesMessage {
  sheet: SheetFile;
  path: string[];
  words: string;
}
/** `id` is its sheet's, unless it is `bare`: only a name.
 *
 * `initiative` was `typed`, or worked out, or else `fault` says why there is none. If that
 * `rolls`, it took the `dice` thrown, or else the `seed`'s. `ties` are its roll-offs. This round
 * it has had `turns` and `spent` actions. `out` is the GM's word, as for one who fled. */
export interface Fighter {
  id: string;
  name: string;
  bare: boolean;
  side: Side;
  joined: number;
  initiative?: number | null;
  typed: boolean;
  seed: string;
  rolls: boolean;
  dice: string;
  ties: number[];
  fault: string;
  turns: number;
  spent: number;
  delayed: boolean;
  surprise: string;
  out: boolean;
}
/** When a condition loses a round: `at` the start or end of a `fighter`'s `turn`, from 0.
 *
 * With no `fighter`, that is the round's end. It had `rounds` left after the round `counted`.
 * `condition` is a sheet's id, and then the path to the item. */
export interface Clock {
  condition: string[];
  fighter: string;
  turn: number;
  at: "start" | "end";
  rounds: number;
  counted: number;
}
/** `fighters` are in order. `round` is 0 until the fight begins.
 *
 * `current` may be `interrupting`. Those `together` act at this moment whatever befalls them.
 * Spaced actions go on `until` a score. */
export interface Fight {
  format: number;
  rule: string;
  options: string[];
  round: number;
  fighters: Fighter[];
  current: string;
  interrupting: boolean;
  together: string[];
  until: number;
  clocks: Clock[];
}
/** It has `left` of its `actions`. */
export interface FighterView {
  id: string;
  initiative: string;
  actions: number;
  left: number;
  out: boolean;
  surprised: boolean;
  fault: string;
}
/** `declares` names the fields of a sheet that its score rests on.
 *
 * Each of its `options` is a name and a label. */
export interface FightRuleView {
  id: string;
  round: string;
  options: [string, string][];
  surprises: string[];
  declares: string[];
}
/** `fighters` are in the order of play. `rules` has the id and name of each of the game's. */
export interface FightView {
  rule: FightRuleView;
  rules: [string, string][];
  fighters: FighterView[];
}
/** With a `name`, it has no sheet. */
export interface Newcomer {
  id: string;
  name?: string;
  side?: Side;
}
/** A tool's result, to be applied. `query` is its link's, and `roles` name fighters. */
export interface Deed {
  fighter: string;
  target: string;
  query: Query;
  roles: Query;
  changes: Change[];
}
/** What to `do`, to which `fighter`. Each takes only the parts that it needs.
 *
 * `initiative` and `dice` are as typed. `by` counts places down the order, or actions spent.
 * A `surprise` befalls one fighter, or else one `side` and no other. A `deed` that is `free` keeps
 * the turn. */
export interface FightAction {
  do: "look" | "next" | "delay" | "apply" | Arrangement;
  fighter?: string;
  rule?: string;
  options?: string[];
  newcomers?: Newcomer[];
  side?: Side;
  surprise?: string;
  out?: boolean;
  initiative?: string;
  dice?: string;
  by?: number;
  changes?: Change[];
  deed?: Deed;
  free?: boolean;
}
/** `target` is a game's id. Without a `fight`, a new one is made. */
export interface FightMessage {
  target: string;
  fight?: Fight;
  sheets: SheetFile[];
  action: FightAction;
  seed: string;
}
/** `sheets` are only those that changed. `news` tells what happened without being asked for. */
export interface FightAnswer {
  fight: Fight;
  view: FightView;
  sheets: Living[];
  changed: Changed[];
  news: string[];
}
/** An attack in a fight that goes by the `rule` with this id. */
export interface AimMessage {
  target: string;
  query?: Query;
  request?: Request;
  roles?: Record<string, SheetFile>;
  rule: string;
}
/** Lay `inputs` over the attack's. Without a `label`, the target has no choice to make. */
export interface Defense {
  label: string;
  inputs: Query;
  needs_action: boolean;
}
/** What has been sampled so far. `hit` is that chance, if it is known exactly. */
export interface Tally {
  runs: number;
  hits: number;
  drops: number;
  hit: string;
}
export interface ChancesMessage {
  target: string;
  query?: Query;
  request?: Request;
  roles?: Record<string, SheetFile>;
  rule: string;
  tally?: Tally;
}
/** Each is such as "45%" or "≈12%", or empty if it doesn't apply.
 *
 * `hit` is the chance to `affect` the target at all, if the game doesn't say what a hit is.
 * To sharpen them, ask again with the `tally`. Each answer is quick, so that no tap waits long. */
export interface Chances {
  hit: string;
  affect: boolean;
  drop: string;
  tally?: Tally;
}
/** `target` is a game's id. */
export interface FoeSearch {
  target: string;
  words: string;
}
export interface NotesMessage {
  target: string;
  text: string;
}
export interface WrittenLine {
  label: string;
  value: string;
  note: string;
}
/** A card's field, in its words. One that the player added has an empty `name`. */
export interface WrittenField {
  name: string;
  label: string;
  value: string;
  lines?: WrittenLine[];
}
export interface WrittenCard {
  title: string;
  headline: string;
  fields: WrittenField[];
}
/** `target` and `query` are the card's link. `seed` gives the sheet's id. */
export interface CardMessage {
  target: string;
  query: Query;
  seed: string;
  card: WrittenCard;
  meanings?: Record<string, Meaning>;
}
/** Answer it in `meanings`, under its `id`. Until then, the first of its `options` holds. */
export interface CardQuestion {
  id: string;
  label: string;
  written: string;
  by_rule: string;
  options: Meaning[];
}
/** `noted` names what has no place on the sheet, and so is in its notes. */
export interface FromCard {
  living: Living;
  questions: CardQuestion[];
  noted: string[];
}
export interface Ops {
  roll: { message: RollMessage; answer: Roll };
  chart: { message: ChartMessage; answer: Chart };
  notations: { message: NotationsMessage; answer: string[] };
  form: { message: ToolMessage; answer: Record<string, WorkedOut> };
  run: { message: ToolMessage; answer: Result };
  odds: { message: OddsMessage; answer: Odds };
  link: { message: ToolMessage; answer: Link };
  value: { message: ValueMessage; answer: Reading };
  examples: { message: GameMessage; answer: ExamplesRun };
  sheet_kinds: { message: GameMessage; answer: SheetKind[] };
  sheet_new: { message: NewSheetMessage; answer: Living[] };
  sheet_view: { message: SheetMessage; answer: Living };
  sheet_change: { message: ChangeMessage; answer: SheetsChanged };
  sheet_diff: { message: DiffMessage; answer: Changed[] };
  sheet_choices: { message: ChoicesMessage; answer: SheetChoice[] };
  fight_foes: { message: FoeSearch; answer: SheetMaker[] };
  fight: { message: FightMessage; answer: FightAnswer };
  fight_defenses: { message: AimMessage; answer: Defense[] };
  fight_chances: { message: ChancesMessage; answer: Chances };
  notes: { message: NotesMessage; answer: Spans };
  sheet_from_card: { message: CardMessage; answer: FromCard };
}
