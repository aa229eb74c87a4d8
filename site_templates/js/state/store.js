// The one path for every write. A change is a function of a draft. It shows at once, on top of what
// was last read, and is then made to the stored records inside a transaction. If another tab wrote
// in between, it runs again on that tab's work. One that can't be saved waits for the next try.
import { batch, signal } from "@preact/signals-core";
import { isFull } from "./database.js";
import { JOURNAL, RECEIPTS } from "./kinds.js";
import { Draft, keyOf, newId, Reader, Refusal } from "./records.js";

/** @import {Database} from "./database.js" */
/** @import {Batch, Outcome, Records, Trouble, Write} from "./types.js" */

/**
 * It may run more than once, so it reads only the draft.
 * @typedef {(draft: Draft) => unknown} Change
 */

/**
 * @typedef {object} Pending
 * @property {Change} change
 * @property {number} [number] counts this tab's own changes
 * @property {boolean} [orNothing]
 * @property {(outcome: Outcome) => void} settle
 * @property {{base: Records, result: Records, writes: Write[], refused?: boolean}} [run] its latest
 */

const SLOW_MILLISECONDS = 8000;

export class Store {
  /** Sorts by when the tab opened. */
  tab = `${Date.now()}-${newId()}`;
  trouble = signal(/** @type {Trouble} */ (""));
  #shown = signal(new Reader(new Map()));
  /** @type {Pending[]} */
  #pending = [];
  /** @type {Pending[]} those in the open transaction */
  #saving = [];
  #count = 0;
  #queue = Promise.resolve();
  #database;

  /**
   * @param {Pick<Database, "records" | "update" | "delete">} database
   * @param {() => void} [tried] is called after each try at saving
   */
  constructor(database, tried = () => {}) {
    this.#database = database;
    this.tried = tried;
  }

  /** What is stored, with this tab's unsaved changes on top. A view that reads it follows it. */
  get now() {
    return this.#shown.value;
  }

  /** What is known to be stored. */
  get saved() {
    return new Reader(this.#database.records);
  }

  /**
   * @param {Change} change
   * @param {{orNothing?: boolean}} [options] with `orNothing`, it is dropped if it can't be saved
   * @returns {Promise<Outcome>} that of the first try
   */
  change(change, options) {
    return this.#add({ change, number: ++this.#count, ...options });
  }

  /**
   * A change that any tab can work out again from localStorage, and that does nothing a second time.
   * @param {Change} change
   */
  takeIn(change) {
    return this.#add({ change });
  }

  /** Saves what is pending, and reads what other tabs wrote. It never fails, and never hangs. */
  sync() {
    this.#queue = this.#queue.then(() => this.#save());
    /** @type {Promise<void>} */
    const synced = new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.trouble.value = "slow";
        resolve();
      }, SLOW_MILLISECONDS);
      this.#queue.finally(() => clearTimeout(timer)).then(resolve);
    });
    return synced;
  }

  /**
   * This tab's unsaved changes as data. Those in the open transaction are a batch of their own,
   * since it may yet be committed.
   * @returns {Batch[]}
   */
  unsaved() {
    const own = this.#pending.filter(({ number }) => number);
    return [true, false]
      .map((isSaving) => own.filter((pending) => this.#saving.includes(pending) === isSaving))
      .map((changes) => ({ upTo: changes.at(-1)?.number ?? 0, writes: netWrites(changes) }))
      .filter(({ writes }) => writes.length);
  }

  /** @param {Omit<Pending, "settle">} pending */
  #add(pending) {
    /** @type {Promise<Outcome>} */
    const settled = new Promise((settle) => this.#pending.push({ ...pending, settle }));
    this.#show();
    this.sync();
    return settled;
  }

  #show() {
    const records = this.#apply(this.#pending, this.#database.records);
    if (records !== this.#shown.peek().records) this.#shown.value = new Reader(records);
  }

  /** @type {(changes: Pending[], stored: Records) => Records} */
  #apply(changes, stored) {
    return changes.reduce((base, pending) => {
      if (pending.run?.base !== base) pending.run = this.#run(pending, base);
      return pending.run.result;
    }, stored);
  }

  /** @type {(pending: Pending, base: Records) => NonNullable<Pending["run"]>} */
  #run({ change, number }, base) {
    const draft = new Draft(base);
    const nothing = { base, result: base, writes: [] };
    if (number && number <= (draft.get(RECEIPTS, this.tab) ?? 0)) return nothing;
    try {
      change(draft);
    } catch (error) {
      // A faulty change is reported, and mustn't hold up those behind it.
      if (!(error instanceof Refusal)) Promise.reject(error);
      return { ...nothing, refused: true };
    }
    const { writes } = draft;
    if (!writes.length) return nothing;
    if (number) draft.put(RECEIPTS, this.tab, number);
    return { base, result: draft.records, writes };
  }

  async #save() {
    const changes = (this.#saving = [...this.#pending]);
    const update = () => this.#database.update((stored) => this.#apply(changes, stored));
    const trouble = await update()
      .catch((error) => (isFull(error) ? this.#makeRoom(changes).then(update) : Promise.reject(error)))
      .then(() => /** @type {Trouble} */ (""), troubleOf);
    const finished = changes.filter(({ orNothing }) => !trouble || orNothing);
    this.#pending = this.#pending.filter((pending) => !finished.includes(pending));
    this.#saving = [];
    for (const { settle, run } of changes) settle(run?.refused ? "refused" : trouble ? "unsaved" : "saved");
    batch(() => {
      this.trouble.value = trouble === "full" && !this.#pending.length ? "" : trouble;
      this.#show();
    });
    this.tried();
  }

  /**
   * A full store refuses any transaction that writes. So the journal goes, and so do the records
   * that the player has removed, ahead of the rest.
   * @param {Pending[]} changes
   */
  async #makeRoom(changes) {
    const removals = changes
      .map(({ run }) => (run?.writes ?? []).filter(({ after }) => after?.kind !== JOURNAL.name))
      .filter((writes) => writes.every(({ after }) => !after));
    const removed = removals.flat().map(({ key }) => key);
    const journal = this.saved.all(JOURNAL).map(({ id }) => keyOf({ kind: JOURNAL.name, id }));
    const gone = removed.filter((key) => this.saved.records.has(key) && !this.#shown.peek().records.has(key));
    if (journal.length || gone.length) await this.#database.delete([...journal, ...gone]);
  }
}

/** @type {(error: any) => Trouble} */
const troubleOf = (error) => (isFull(error) ? "full" : error?.name === "VersionError" ? "newer" : "blocked");

/**
 * Each record as it was before the first of these changes, and after the last.
 * @param {Pending[]} changes
 */
function netWrites(changes) {
  /** @type {Map<string, Write>} */
  const net = new Map();
  for (const write of changes.flatMap(({ run }) => run?.writes ?? []))
    net.set(write.key, { ...(net.get(write.key) ?? write), after: write.after });
  return [...net.values()].filter(({ before, after }) => before || after);
}
