// A campaign's fight. The core works out each action, and the fight is stored together with the
// sheets that the action changed, so that one undo takes back both.
import { computed, signal } from "@preact/signals-core";
import { ask, newSeed } from "../python/client.js";
import { store } from "../state/device.js";
import { dropFight, lastFightChange } from "../state/fight-history.js";
import { fingerprint } from "../state/fingerprint.js";
import { FIGHTS, SHEETS } from "../state/kinds.js";
import { same } from "../state/merge.js";
import { Refusal } from "../state/records.js";
import { campaignWithId } from "./campaigns.js";
import { rulesVersion } from "./rules-version.js";
import { commitLivings, lastChangeTo } from "./sheets.js";

/** @import {Draft} from "../state/records.js" */
/** @import {Commit} from "../state/sheets.js" */
/** @import {KeptFight, Kind} from "../state/types.js" */
/** @import {FightAction, FightAnswer, FightView, Living, SheetFile} from "../wire.js" */
/** @typedef {{kept?: KeptFight, sheets: SheetFile[], action: FightAction}} Question */

/** @type {Map<string, CampaignFight>} */
const fights = new Map();

/** @type {(campaign: string) => CampaignFight} */
export const fightOf = (campaign) =>
  fights.get(campaign) ??
  /** @type {any} */ (fights.set(campaign, new CampaignFight(campaign)).get(campaign));

/** @param {string[]} ids */
const storedSheets = (ids) => ids.flatMap((id) => store.now.get(SHEETS, id)?.sheet ?? []);

/** @param {Pick<KeptFight, "fight">} [kept] */
const idsIn = (kept) => kept?.fight.fighters.map(({ id }) => id) ?? [];

export class CampaignFight {
  /** What is stored. There is none between fights. */
  kept = computed(() => store.now.get(FIGHTS, this.campaign));
  /** The latest change that can be undone: the fight's own, or one to a fighter's sheet. */
  lastChange = computed(() => {
    const sheets = idsIn(this.kept.value).map((id) => /** @type {[Kind, string]} */ ([SHEETS, id]));
    return lastChangeTo([[FIGHTS, this.campaign], ...sheets]) ?? lastFightChange(store.now, this.campaign);
  });
  /** A view that was asked for since, because a sheet or the rules have changed. */
  #fresher = signal(/** @type {{kept: KeptFight, view: FightView} | null} */ (null));
  /** @type {{kept?: KeptFight, of?: string}} */
  #lookedAt = {};
  /** @type {{question: Question, answer: Promise<FightAnswer>} | undefined} */
  #prepared;

  view = computed(() => {
    const kept = this.kept.value;
    if (!kept) return undefined;
    const of = this.#basis(storedSheets(idsIn(kept)));
    if (of === kept.of) return kept.view;
    queueMicrotask(() => this.#look(kept, of));
    return this.#fresher.value?.kept === kept ? this.#fresher.value.view : kept.view;
  });

  /** @param {string} campaign */
  constructor(campaign) {
    this.campaign = campaign;
  }

  get game() {
    return campaignWithId(this.campaign)?.game ?? "";
  }

  /**
   * It rejects with a `RulesError` if the core refuses, and then nothing changes.
   * @param {FightAction} action
   * @param {string} words say what was done
   * @param {{made?: Living[], cause?: string}} [more] new sheets to be stored with it, and a commit's `cause`
   */
  act(action, words, { made = [], cause } = {}) {
    return commitLivings(async () => {
      const question = this.#question(action);
      const [prepared, { kept, sheets: before }] = [this.#prepared, question];
      this.#prepared = undefined;
      const isPrepared = prepared && same(prepared.question, question);
      const answer = await (isPrepared ? prepared.answer : this.#ask(question, made));
      const latest = new Map([...made, ...answer.sheets].map((living) => [living.sheet.id, living]));
      const sheets = idsIn(answer).flatMap((id) => latest.get(id)?.sheet ?? storedSheets([id]));
      const { fight, view, news, changed } = answer;
      /** @param {Draft} draft */
      const alsoInDraft = (draft) => {
        if (!same(draft.get(FIGHTS, this.campaign), kept)) throw new Refusal();
        draft.put(FIGHTS, this.campaign, { fight, view, news, of: this.#basis(sheets) });
      };
      const livings = [...latest.values()];
      return { before, livings, changed, words, cause, campaign: this.campaign, alsoInDraft };
    });
  }

  /**
   * Asks ahead for what the next tap will most likely need, so that it shows at once.
   * @param {FightAction} action
   */
  prepare(action) {
    const question = this.#question(action);
    this.#prepared = { question, answer: this.#ask(question) };
    this.#prepared.answer.catch(() => {}); // `act` reports it
  }

  /**
   * @param {string} words
   * @param {Commit["alsoInDraft"]} [alsoInDraft]
   */
  end(words, alsoInDraft) {
    /** @param {Draft} draft */
    const both = (draft) => {
      dropFight(draft, this.campaign);
      alsoInDraft?.(draft);
    };
    return commitLivings(async () => ({ livings: [], words, campaign: this.campaign, alsoInDraft: both }));
  }

  /** @type {(action: FightAction) => Question} */
  #question(action) {
    const kept = this.kept.peek();
    const ids = new Set([...idsIn(kept), ...(action.newcomers ?? []).map(({ id }) => id)]);
    return { kept, sheets: storedSheets([...ids]), action };
  }

  /** @type {(question: Question, made?: Living[]) => Promise<FightAnswer>} */
  #ask({ kept, sheets, action }, made = []) {
    const all = [...sheets, ...made.map(({ sheet }) => sheet)];
    return ask({ op: "fight", target: this.game, fight: kept?.fight, sheets: all, action, seed: newSeed() });
  }

  /** @param {SheetFile[]} sheets */
  #basis(sheets) {
    return [rulesVersion(this.game), ...sheets.map(fingerprint)].join();
  }

  /**
   * Nothing is stored, so looking never gets in the way of an undo.
   * @type {(kept: KeptFight, of: string) => Promise<void>}
   */
  async #look(kept, of) {
    if (this.#lookedAt.kept === kept && this.#lookedAt.of === of) return;
    this.#lookedAt = { kept, of };
    const answer = await this.#ask({ ...this.#question({ do: "look" }), kept }).catch(() => null);
    if (answer) this.#fresher.value = { kept, view: answer.view };
  }
}
