// Putting a backup's contents in a draft. Nothing of the device's own is ever removed.
import { inVersion1 } from "./backup-file.js";
import { cardsIn, sheetsIn } from "./belonging.js";
import { gameOf } from "./cards.js";
import { CAMPAIGNS, CARDS, FIGHTS, HISTORY, HOUSE_RULES, ROLLS, SHEETS } from "./kinds.js";
import { same } from "./merge.js";
import { campaignOfCard, campaignOfRoll, gameOfRoll, pinId, placed } from "./owners.js";
import { newId } from "./records.js";
import { isObject } from "./shapes.js";
import { writeHistory } from "./sheets.js";

/** @import {Logged} from "../types.js" */
/** @import {Backup} from "./backup-file.js" */
/** @import {Draft, Reader} from "./records.js" */
/** @import {Campaign, Card} from "./types.js" */

/**
 * @typedef {object} Options
 * @property {"add" | "replace" | "copy"} way for a campaign that is here already. Where the two differ,
 *   `add` keeps what is here and `replace` takes the backup's. `copy` makes another campaign.
 * @property {string} occasion new for each import. The ids of copies are made from it.
 * @property {(game: string) => string} homeOf the campaign for a game's cards and rolls, in format 1
 * @property {{notes: string, fight: string, restored: string, copyOf: (name: string) => string}} words
 */

/** @type {(records: Reader, id: string) => boolean} */
export const isInUse = (records, id) =>
  Boolean(
    records.get(CAMPAIGNS, id) ||
    records.get(FIGHTS, id) ||
    sheetsIn(records, id).length ||
    cardsIn(records, id).length,
  );

/** @param {Card} card */
const contentOf = (card) =>
  card.type === "pin" ? card.url : JSON.stringify({ ...inVersion1(card), campaign: undefined });

/** @type {(value: any, ids: Map<string, string>) => any} */
function withNewIds(value, ids) {
  if (Array.isArray(value)) return value.map((inner) => withNewIds(inner, ids));
  if (!isObject(value)) return ids.get(value) ?? value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [ids.get(key) ?? key, withNewIds(inner, ids)]),
  );
}

export class Restoring {
  added = { sheets: 0, cards: 0, rolls: 0 };
  /** How many of the file's rolls the log had no room for. */
  leftOut = 0;
  /** @type {string[]} the names of what is here already, but isn't as the backup has it */
  differing = [];
  /** @type {{name: string, isOn: boolean}[]} the sets of house rules that came in, and were in play */
  houseRules = [];
  /** @type {Set<string>} where things went */
  campaigns = new Set();
  /** @type {Map<string, string>} from the file's campaigns to this device's */
  #targets = new Map();
  #made = 0;

  /**
   * @param {Draft} draft
   * @param {Backup} backup
   * @param {Options} options
   */
  constructor(draft, backup, options) {
    this.draft = draft;
    this.backup = backup;
    this.options = options;
    this.#addHouseRules();
    for (const campaign of backup.campaigns) this.#addCampaign(campaign);
    this.#addCards();
    this.#addRolls();
  }

  #newId() {
    return `${this.options.occasion}-${++this.#made}`;
  }

  /**
   * Whether the backup's version is to be written.
   * @type {(name: string, own: unknown, theirs: unknown) => boolean}
   */
  #wins(name, own, theirs) {
    if (!theirs || same(own, theirs)) return false;
    if (own) this.differing.push(name);
    return !own || this.options.way === "replace";
  }

  /** They hold for a whole game, so where that is played already they come in switched off. */
  #addHouseRules() {
    const { draft } = this;
    const own = draft.all(HOUSE_RULES);
    const played = [
      ...own.map(({ data }) => data.game),
      ...draft.all(SHEETS).map(({ data }) => data.sheet.game),
    ];
    for (const [theirId, set] of this.backup.houseRules) {
      if (own.some(({ data }) => data.game === set.game && data.overlay === set.overlay)) continue;
      const isOn = set.isOn && !played.includes(set.game);
      const isTaken = draft.record(HOUSE_RULES, theirId);
      const name = isTaken ? this.options.words.copyOf(set.name) : set.name;
      draft.put(HOUSE_RULES, isTaken ? this.#newId() : theirId, { ...set, name, isOn });
      if (set.isOn) this.houseRules.push({ name, isOn });
    }
  }

  /** @param {Campaign} campaign */
  #addCampaign({ id: theirId, ...theirs }) {
    const { draft, options } = this;
    const isCopy = options.way === "copy" && isInUse(draft, theirId);
    const id = isCopy ? this.#newId() : theirId;
    const isNew = !isInUse(draft, id);
    const name = isCopy ? options.words.copyOf(theirs.name) : theirs.name;
    const own = draft.get(CAMPAIGNS, id) ?? { game: theirs.game, name: isNew ? name : "" };
    const notes = this.#wins(options.words.notes, own.notes, theirs.notes) && {
      notes: theirs.notes,
      read: theirs.read,
    };
    if (isNew || notes) draft.put(CAMPAIGNS, id, { ...own, ...notes });
    this.#targets.set(theirId, id);
    this.campaigns.add(id);
    const ids = this.#addSheets(theirId, id, isNew);
    const fight = withNewIds(this.backup.fights.find(({ campaign }) => campaign === theirId)?.fight, ids);
    if (this.#wins(options.words.fight, draft.get(FIGHTS, id), fight)) draft.put(FIGHTS, id, fight);
  }

  /**
   * A new campaign takes no sheet from another, so there a sheet whose id is taken gets a new one.
   * @type {(theirId: string, campaign: string, isNew: boolean) => Map<string, string>}
   */
  #addSheets(theirId, campaign, isNew) {
    const { draft, options, backup } = this;
    const theirs = backup.sheets.filter((kept) => kept.campaign === theirId);
    const taken = theirs.filter(({ sheet }) => isNew && draft.record(SHEETS, sheet.id));
    const ids = new Map(taken.map(({ sheet }) => [sheet.id, this.#newId()]));
    for (const kept of theirs) {
      const id = ids.get(kept.sheet.id) ?? kept.sheet.id;
      // A condition may name the sheet at whose turn it ends.
      const sheet = { ...kept.sheet, id, values: withNewIds(kept.sheet.values, ids) };
      const own = draft.get(SHEETS, id);
      if (!this.#wins(own?.sheet.name ?? "", own?.sheet, sheet)) continue;
      draft.put(SHEETS, id, { ...kept, campaign, ...own, sheet });
      if (own) {
        const words = options.words.restored;
        const entry = { change: this.#newId(), time: Date.now(), words, said: words, changed: [] };
        writeHistory(draft, own.sheet, sheet, entry);
        continue;
      }
      this.added.sheets++;
      // Under ids of its own, so that undoing one never reaches the sheet that it was copied from.
      const history = backup.history.filter((entry) => entry.sheet === kept.sheet.id);
      for (const entry of history.slice(-HISTORY.most)) {
        const change = `${campaign} ${entry.change}`.slice(-100);
        draft.put(HISTORY, `${change} ${id}`, { ...withNewIds(entry, ids), change });
      }
    }
    return ids;
  }

  /** @param {string} theirs a campaign's id or, in format 1, a game's */
  #targetOf(theirs) {
    return this.#targets.get(theirs) ?? this.options.homeOf(theirs);
  }

  /** Format 1 doesn't say whose a card is, so there one that differs comes in beside its namesake. */
  #addCards() {
    const { draft, backup } = this;
    const keyOf = (/** @type {Card} */ card) => `${campaignOfCard(card)} ${contentOf(card)}`;
    const known = new Set(draft.all(CARDS).map(({ data }) => keyOf(data)));
    for (const [theirId, theirs] of backup.cards) {
      const campaign = this.#targetOf(campaignOfCard(theirs));
      const card = placed(theirs, campaign, gameOf(theirs));
      if (known.has(keyOf(card))) continue;
      const own = draft.get(CARDS, theirId);
      if (backup.campaigns.length && own?.type === "result" && campaignOfCard(own) === campaign) {
        if (this.#wins(own.title, own, card)) draft.put(CARDS, theirId, card);
        continue;
      }
      const ownId = draft.record(CARDS, theirId) ? this.#newId() : theirId;
      const id = card.type === "pin" ? pinId(campaign, card.url) : ownId;
      if (draft.record(CARDS, id)) continue;
      draft.put(CARDS, id, card);
      this.added.cards++;
      this.campaigns.add(campaign);
    }
  }

  /** They go before this device's own, and only where there is room. */
  #addRolls() {
    const { draft } = this;
    const keyOf = (/** @type {Logged} */ roll) =>
      JSON.stringify([campaignOfRoll(roll), roll.title, roll.text, roll.again]);
    const own = draft.all(ROLLS);
    const known = new Set(own.map(({ data }) => keyOf(data)));
    /** @type {Map<string, number>} */
    const counts = new Map();
    const count = (/** @type {Logged} */ roll) => {
      const campaign = campaignOfRoll(roll);
      return counts.set(campaign, (counts.get(campaign) ?? 0) + 1).get(campaign) ?? 0;
    };
    own.forEach(({ data }) => count(data));
    let place = own[0]?.place ?? 0;
    for (const theirs of [...this.backup.rolls].reverse()) {
      const campaign = campaignOfRoll(theirs);
      const roll = placed(theirs, campaign && this.#targetOf(campaign), gameOfRoll(theirs));
      if (known.has(keyOf(roll))) continue;
      if (count(roll) > ROLLS.most) {
        this.leftOut++;
        continue;
      }
      draft.put(ROLLS, newId(), roll, --place);
      this.added.rolls++;
    }
  }
}
