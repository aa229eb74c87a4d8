// One game under one choice of house rules: the pages and files that differ from the site's.
import { stamp } from "../site.js";
import { forPress, keyOf } from "./sets.js";
import { shelve, taken } from "./shelf.js";

/** @import {Ops, Printed, Trouble} from "./wire.js" */
/** @typedef {{broken: Record<string, Trouble[]>, pending?: string[]}} Progress Without `pending`, anything may differ. */

// No address starts with a space.
const [PROGRESS, PACK] = [" progress", " pack"];

export class Edition {
  /** @type {Progress} */
  progress = { broken: {} };
  pack = "";
  /** The press works on one edition at a time, so one that is outdated must stop asking. */
  isOutdated = false;
  /** @type {Map<string, Printed>} */
  #printed = new Map();
  /** @type {Promise<unknown> | undefined} what somebody is waiting for, which goes first */
  #wanted;
  #isShelved = true;
  #key;
  #asked;

  /**
   * @param {string} game
   * @param {import("./sets.js").HouseSet[]} sets
   */
  constructor(game, sets) {
    this.game = game;
    this.rules = keyOf(sets);
    this.#key = `${stamp} ${this.rules}`;
    this.#asked = { game, sets: forPress(sets) };
    this.opened = this.#open();
  }

  get isWhole() {
    return this.progress.pending?.length === 0;
  }

  /**
   * Nothing where the site's own stands.
   * @param {string} address
   */
  async printedAt(address) {
    await this.opened;
    const isSettled = this.progress.pending?.includes(address) === false;
    /** @type {Printed | undefined} */
    let printed = this.#printed.get(address) ?? (await taken(this.game, this.#key, address));
    if (!printed && !isSettled) {
      const wanted = this.#print(address);
      this.#wanted = Promise.allSettled([this.#wanted, wanted]);
      printed = await wanted;
    }
    return printed?.text === undefined ? undefined : printed;
  }

  /** A moment's more work towards having all of it on the device. */
  async work() {
    await this.#wanted;
    const { printed, pending = this.progress.pending } = await this.#ask("work", {});
    this.progress = { ...this.progress, pending };
    await this.#keep(Object.fromEntries(Object.entries(printed).filter(([, one]) => "text" in one)));
  }

  /** @param {string} address */
  async #print(address) {
    for (;;) {
      const printed = await this.#ask("printed", { address });
      if (printed.is_unfinished && this.isOutdated) return {};
      if (printed.is_unfinished) continue;
      this.#keep({ [address]: printed });
      return printed;
    }
  }

  async #open() {
    const [progress, pack] = await Promise.all(
      [PROGRESS, PACK].map((name) => taken(this.game, this.#key, name)),
    );
    if (progress && pack) return void Object.assign(this, { progress, pack });
    const made = await this.#ask("edition", {});
    Object.assign(this, { progress: { broken: made.broken }, pack: made.pack });
    const kept = shelve(this.game, this.#key, { [PROGRESS]: this.progress, [PACK]: this.pack }, true);
    kept.then((isKept) => (this.#isShelved &&= isKept));
  }

  /**
   * After one failure nothing more is shelved, so that the shelf never claims what it lacks.
   * @param {Record<string, Printed>} printed
   */
  async #keep(printed) {
    for (const [address, one] of Object.entries(printed)) this.#printed.set(address, one);
    this.#isShelved &&= await shelve(this.game, this.#key, { ...printed, [PROGRESS]: this.progress });
  }

  /**
   * @template {"edition" | "printed" | "work"} Op
   * @param {Op} op
   * @param {Omit<Ops[Op]["message"], "game" | "sets">} parts
   */
  async #ask(op, parts) {
    const { askPress } = await import("./press.js");
    return askPress(op, /** @type {Ops[Op]["message"]} */ ({ ...this.#asked, ...parts }));
  }
}
