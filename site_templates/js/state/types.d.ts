// What the store keeps. docs/storage.md explains it.
import type { Changed, Field, Line, Transcript, SheetFile, SheetView, Spans } from "../types.js";

/** One kind of data. */
export interface Kind<Data = any> {
  /** Part of each record's key, so it never changes. */
  name: string;
  /** Whether data of the latest version is sound. */
  fits: (data: any) => boolean;
  /** The first takes version 1 to 2, and so on. Each is pure, and may throw on damaged data. */
  migrations?: ((data: any) => Data | object)[];
  /** Past this many records, the oldest go. */
  most?: number;
  /** `most` then holds for each group by itself. */
  groupOf?: (data: any) => unknown;
  /** Whether it can be worked out again, so that it is never merged, and may be overwritten if damaged. */
  isCache?: boolean;
  /** Whether the site may update itself, by a reload, while a change to it is unsaved. */
  minor?: boolean;
  /** For the type checker alone. */
  data?: Data;
}
export interface Stored {
  kind: string;
  id: string;
  version: number;
  /** New with each write. */
  revision: string;
  /** Orders the records of a kind. */
  place: number;
  data: unknown;
}
export type Records = ReadonlyMap<string, Stored>;
/** A record before and after a change. A side is missing where there was no record. */
export interface Write {
  key: string;
  before?: Stored;
  after?: Stored;
}
export interface JournalEntry {
  words: string;
  writes: Write[];
}
/** What a tab's changes wrote, up to the one that it numbered `upTo`. */
export interface Batch {
  upTo: number;
  writes: Write[];
}
/** An unsaved change still shows, and is tried again. A refused one was not made. */
export type Outcome = "saved" | "unsaved" | "refused";
export type Trouble = "" | "full" | "blocked" | "newer" | "slow";
/** Stored text that this release doesn't understand. */
export interface Unreadable {
  name: string;
  text: string;
  discard: () => unknown;
}

export type CardLine = Line & { id: string };
export type CardField = Omit<Field, "lines"> & { id: string; lines?: CardLine[] };
export type PinCard = { type: "pin"; title: string; url: string };
export type KeptCard = Omit<Transcript, "fields"> & { type: "result"; fields: CardField[] };
/** One that names no campaign belongs to its game's first. */
export type Card = (PinCard | KeptCard) & { campaign?: string };

export interface Campaign {
  id: string;
  game: string;
  name: string;
  notes?: string;
  /** The notes' links and dice, as the core found them in the text `of`. */
  read?: { of: string; spans: Spans };
}
export interface KeptSheet {
  campaign: string;
  sheet: SheetFile;
}
/** `of` is the fingerprint of the sheet that it shows, and `rules` their version. */
export interface CachedView {
  of?: string;
  rules?: string;
  view?: SheetView;
}
/** One change to one sheet. `before` and `after` hold only the parts of the sheet that differ. */
export interface HistoryEntry {
  sheet: string;
  /** The id of the journal's entry. */
  change: string;
  /** All that was done, to whichever sheets. */
  words: string;
  /** This sheet's part in it, without its name. */
  said: string;
  time: number;
  changed: Omit<Changed, "what">[];
  before?: object;
  after?: object;
}
/** `view` is as the core drew it for the sheets and rules that `of` names. `news` is the last action's. */
export interface KeptFight {
  fight: import("../wire.js").Fight;
  view: import("../wire.js").FightView;
  news: string[];
  of: string;
}

/** What it takes to undo one change to a fight. The sheets' part is in their histories. */
export interface FightChange {
  campaign: string;
  words: string;
  /** The first has none. */
  before?: Pick<KeptFight, "fight" | "news">;
  /** The fingerprint of the fight that it left. */
  after: string;
  /** The ids of the sheets that it changed. */
  sheets: string[];
}

export interface HouseRules {
  game: string;
  name: string;
  /** JSON, which only the press reads. */
  overlay: string;
  isOn: boolean;
  /** The book's own values, which are laid before any other set. */
  holdsGaps?: boolean;
  wasSent?: boolean;
}
