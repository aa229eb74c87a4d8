// Written from rulebinder.press.wire by `make types`. Change those files, and not this one.

export type Control = "line" | "text" | "choice" | "record" | "list" | "map";
export type Purpose = "edit" | "gaps" | "copy" | "new";
/** `overlay` is JSON, kept as text because JavaScript reorders keys that look like numbers. */
export interface RuleSet {
  id: string;
  name: string;
  overlay: string;
}
/** One value of an entry, or several. The page changes `text`, `parts` and a map's keys. */
export interface Part {
  key: string;
  label: string;
  control: Control;
  name?: string;
  text?: string;
  parts?: Part[];
  blank?: Part;
  options?: string;
  key_options?: string;
  help?: string;
  fold?: string;
  gap?: boolean;
  book?: string;
}
export interface EntryForm {
  set: string;
  kind: string;
  id: string;
  copy_of?: string;
  name: string;
  where: string;
  is_changed: boolean;
  is_added: boolean;
  root: Part;
  options: Record<string, string[]>;
  notes?: string[];
  sources?: string[];
}
export interface Trouble {
  message: string;
  is_error: boolean;
  target: string;
  name: string;
  at?: number[];
}
export interface Difference {
  label: string;
  before: string;
  after: string;
}
export interface Touched {
  target: string;
  name: string;
  how: "added" | "changed" | "removed";
  lines: Difference[];
}
/** `sets` are those that are switched on, in the order to lay them. */
export interface Asked {
  game: string;
  sets: RuleSet[];
}
export interface AboutSet {
  game: string;
  sets: RuleSet[];
  set: string;
}
export interface PrintMessage {
  game: string;
  sets: RuleSet[];
  address: string;
}
export interface FormMessage {
  game: string;
  sets: RuleSet[];
  set: string;
  purpose: Purpose;
  target: string;
  pasted?: string;
  is_chosen?: boolean;
}
export interface SaveMessage {
  game: string;
  sets: RuleSet[];
  form: EntryForm;
  keeps_sound?: boolean;
}
export interface DropMessage {
  game: string;
  sets: RuleSet[];
  set: string;
  target: string;
}
export interface AnswersMessage {
  game: string;
  sets: RuleSet[];
  set: string;
  answers: Record<string, string>;
}
export interface OpenMessage {
  game: string;
  text: string;
  file: string;
}
export interface Edition {
  version: string;
  pack: string;
  broken: Record<string, Trouble[]>;
}
/** A page's title and body, or a file's text. Without `text`, the site's own stands. */
export interface Printed {
  text?: string;
  title?: string;
  is_unfinished?: boolean;
}
export interface Work {
  printed: Record<string, Printed>;
  pending?: string[];
}
export interface Saved {
  overlay?: string;
  target: string;
  troubles: Trouble[];
}
export interface Review {
  touched: Touched[];
  troubles: Trouble[];
  unused: Trouble[];
}
export interface Gapped {
  target: string;
  name: string;
  where: string;
  count: number;
  left: number;
}
export interface Moved {
  overlay: string;
  paths: string[];
}
export interface Opened {
  id: string;
  name: string;
  overlay: string;
  game: string;
  holds_gaps?: boolean;
}
export interface Ops {
  warm: { message: Asked; answer: boolean };
  edition: { message: Asked; answer: Edition };
  printed: { message: PrintMessage; answer: Printed };
  work: { message: Asked; answer: Work };
  form: { message: FormMessage; answer: EntryForm };
  save: { message: SaveMessage; answer: Saved };
  drop: { message: DropMessage; answer: Saved };
  review: { message: AboutSet; answer: Review };
  gaps: { message: Asked; answer: Gapped[] };
  answers: { message: AnswersMessage; answer: Moved };
  opened: { message: OpenMessage; answer: Opened };
}
