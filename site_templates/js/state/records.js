// Reading a set of records, and drafting the next set. A record, once made, is never altered.
import * as declared from "./kinds.js";
import { merge, same } from "./merge.js";
import { upToDate, versionOf } from "./migrations.js";

/** @import {OnClash} from "./merge.js" */
/** @import {Kind, Records, Stored, Write} from "./types.js" */

/** Thrown inside a change, so that none of it is made. */
export class Refusal extends Error {}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {{kind: string, id: string}} record */
export const keyOf = ({ kind, id }) => `${kind}/${id}`;

const KINDS = new Map(Object.values(declared).map((kind) => [kind.name, kind]));

/** @type {(record: Stored) => Kind | undefined} */
export const kindOf = (record) => KINDS.get(record.kind);

/** @type {WeakMap<Stored, unknown>} */
const understood = new WeakMap();

/**
 * Its data in the latest version, if this release understands it.
 * @param {Stored} [record]
 * @returns {any}
 */
export function dataOf(record) {
  const kind = record && kindOf(record);
  if (!kind) return undefined;
  if (!understood.has(record)) understood.set(record, upToDate(kind, record.version, record.data));
  return understood.get(record);
}

/** @param {Stored} [record] */
export const isUnreadable = (record) =>
  record !== undefined && dataOf(record) === undefined && !kindOf(record)?.isCache;

/** @type {(before: Records, after: Records) => Write[]} */
export function writesBetween(before, after) {
  /** @type {string[]} */
  const keys = [];
  before.forEach((record, key) => after.get(key) !== record && keys.push(key));
  after.forEach((_, key) => before.has(key) || keys.push(key));
  return keys.map((key) => ({ key, before: before.get(key), after: after.get(key) }));
}

export class Reader {
  /** @param {Records} records */
  constructor(records) {
    this.records = records;
  }

  /** @type {(kind: Kind, id: string) => Stored | undefined} */
  record(kind, id) {
    return this.records.get(keyOf({ kind: kind.name, id }));
  }

  /** @type {<Data>(kind: Kind<Data>, id: string) => Data | undefined} */
  get(kind, id) {
    return dataOf(this.record(kind, id));
  }

  /** @type {<Data>(kind: Kind<Data>) => {id: string, place: number, data: Data}[]} */
  all(kind) {
    return [...this.records.values()]
      .filter((record) => record.kind === kind.name && dataOf(record) !== undefined)
      .map((record) => ({ id: record.id, place: record.place, data: dataOf(record) }))
      .sort((one, other) => one.place - other.place || (one.id < other.id ? -1 : 1));
  }
}

export class Draft extends Reader {
  #base;
  #next;
  #lastPlace = 0;

  /** @param {Records} base */
  constructor(base) {
    const next = new Map(base);
    super(next);
    this.#base = base;
    this.#next = next;
  }

  get writes() {
    return writesBetween(this.#base, this.#next);
  }

  /**
   * A new record goes last, unless it is given a place.
   * @type {<Data>(kind: Kind<Data>, id: string, data: Data, place?: number) => void}
   */
  put(kind, id, data, place) {
    const old = this.#writable(keyOf({ kind: kind.name, id }));
    if (old && same(dataOf(old), data) && (place ?? old.place) === old.place) return;
    if (!kind.fits(data)) throw new TypeError(`This data doesn't fit its kind, ${kind.name}.`);
    place ??= old?.place ?? this.#newPlace();
    const record = { ...old, kind: kind.name, id, version: versionOf(kind), revision: newId(), place, data };
    this.#next.set(keyOf(record), record);
    if (old || !kind.most) return;
    const group = this.all(kind).filter((other) => kind.groupOf?.(other.data) === kind.groupOf?.(data));
    for (const oldest of group.slice(0, -kind.most)) this.remove(kind, oldest.id);
  }

  /**
   * Lets `alter` work on a copy of a record's data, if there is such a record.
   * @type {<Data>(kind: Kind<Data>, id: string, alter: (data: Data) => unknown) => void}
   */
  edit(kind, id, alter) {
    const data = structuredClone(this.get(kind, id));
    if (data === undefined) return;
    alter(data);
    this.put(kind, id, data);
  }

  /** @type {(kind: Kind, id: string) => void} */
  remove(kind, id) {
    const key = keyOf({ kind: kind.name, id });
    if (this.#writable(key)) this.#next.delete(key);
  }

  /**
   * The only way to delete a record that isn't understood.
   * @param {Stored} record
   */
  discard(record) {
    if (this.#next.get(keyOf(record))?.revision === record.revision) this.#next.delete(keyOf(record));
  }

  /**
   * Makes a write again. If its record has had another revision since, the two are merged.
   * @type {(write: Write, onClash: OnClash) => void}
   */
  replay({ key, before, after }, onClash) {
    const present = this.#writable(key);
    const named = after ?? before;
    const kind = named && kindOf(named);
    if (!kind || isUnreadable(before) || isUnreadable(after)) throw new Refusal();
    const isUntouched = kind.isCache || present?.revision === before?.revision;
    const data = isUntouched ? dataOf(after) : merge(dataOf(before), dataOf(after), dataOf(present), onClash);
    if (data === undefined) this.remove(kind, named.id);
    else this.put(kind, named.id, data, present && before?.place === after?.place ? undefined : after?.place);
  }

  /** By the clock, so that a removed record's place stays free for its undo. */
  #newPlace() {
    this.#lastPlace ||= [...this.#base.values()].reduce(
      (last, { place }) => Math.max(last, place || 0),
      Date.now(),
    );
    return ++this.#lastPlace;
  }

  /** @param {string} key */
  #writable(key) {
    const record = this.#next.get(key);
    if (isUnreadable(record)) throw new Refusal();
    return record;
  }
}
