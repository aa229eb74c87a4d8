// The records in IndexedDB. Every kind shares one object store, so a new kind needs no upgrade of
// the database, which another open tab could block.
import { openDB } from "idb";
import { keyOf, newId, writesBetween } from "./records.js";

/** @import {IDBPDatabase} from "idb" */
/** @import {Records, Stored} from "./types.js" */

const LAYOUT = 1;
const STORES = ["records", "meta"];

export class Database {
  /** @type {Records} as last read or written */
  records = new Map();
  /** Each write changes the stored one, so `records` is current for as long as the two agree. */
  #generation = "";
  /** @type {IDBPDatabase | undefined} */
  #connection;

  /**
   * @param {string} name
   * @param {() => void} written is called after each write
   */
  constructor(name, written) {
    this.name = name;
    this.written = written;
  }

  /**
   * Reads, changes and writes in one transaction, which no other tab can come into.
   * @param {(records: Records) => Records} changed
   */
  async update(changed) {
    const generation = newId();
    const { next, writes } = await this.#transact(async (records, meta) => {
      const stored = await meta.get("generation");
      if (stored !== this.#generation) this.#refresh(await records.getAll(), stored ?? "");
      const next = changed(this.records);
      const writes = writesBetween(this.records, next);
      for (const { key, after } of writes) await (after ? records.put(after, key) : records.delete(key));
      if (writes.length) await meta.put(generation, "generation");
      return { next, writes };
    });
    if (!writes.length) return;
    this.records = next;
    this.#generation = generation;
    this.written();
  }

  /**
   * Writes nothing, and so is allowed when storage is full.
   * @param {string[]} keys
   */
  async delete(keys) {
    await this.#transact((records, meta) =>
      Promise.all([meta.delete("generation"), ...keys.map((key) => records.delete(key))]),
    );
    this.written();
  }

  /**
   * A record that hasn't changed stays the same object, so that its view isn't drawn again.
   * @param {Stored[]} stored
   * @param {string} generation
   */
  #refresh(stored, generation) {
    const entries = stored.map((record) => {
      const known = this.records.get(keyOf(record));
      return /** @type {const} */ ([
        keyOf(record),
        known && known.revision === record.revision ? known : record,
      ]);
    });
    this.records = new Map(entries);
    this.#generation = generation;
  }

  /**
   * Safari closes the connections of a page in the background, so a failure gets a second try.
   * @template Answer
   * @param {(records: any, meta: any) => Promise<Answer>} work
   */
  #transact(work) {
    const attempt = async () => {
      const transaction = (this.#connection ??= await this.#open()).transaction(STORES, "readwrite");
      const working = work(transaction.objectStore("records"), transaction.objectStore("meta"));
      // What throws between two requests would otherwise leave the first one to be committed.
      working.catch(() => transaction.abort()).catch(() => {});
      return (await Promise.all([working, transaction.done]))[0];
    };
    return attempt().catch((error) => {
      if (isFull(error)) throw error;
      this.#close();
      return attempt();
    });
  }

  /** @returns {Promise<IDBPDatabase>} */
  #open() {
    return openDB(this.name, LAYOUT, {
      upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
      blocking: () => this.#close(),
    });
  }

  #close() {
    this.#connection?.close();
    this.#connection = undefined;
  }
}

/** @param {any} error */
export const isFull = (error) => error?.name === "QuotaExceededError";
