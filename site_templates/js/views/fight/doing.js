// What the tracker's parts share: its words for sides and fighters, and telling of a refusal.
import { toast } from "../../notices.js";
import { living } from "../../play/sheets.js";
import { RulesError } from "../../python/client.js";
import { t } from "../../site.js";

/** @import {CampaignFight} from "../../play/fight.js" */
/** @import {Fighter, FighterView, SheetView, Side} from "../../wire.js" */
/** @typedef {{fighter: Fighter, seen: FighterView, sheet?: SheetView, name: string, isOut: boolean}} Entrant */

/** @type {[Side, string][]} */
export const SIDES = [
  ["party", t("Party")],
  ["foes", t("Foes")],
  ["others", t("Others")],
];

/**
 * Each fighter in the order of play, with all that is known of them.
 * @param {CampaignFight} fight
 * @returns {Entrant[]}
 */
export function entrantsOf(fight) {
  const fighters = fight.kept.value?.fight.fighters ?? [];
  return (fight.view.value?.fighters ?? []).flatMap((seen) => {
    const fighter = fighters.find(({ id }) => id === seen.id);
    if (!fighter) return [];
    const sheet = living(seen.id)?.view;
    return { fighter, seen, sheet, name: sheet?.name ?? fighter.name, isOut: fighter.out || !!sheet?.out };
  });
}

/**
 * Whether it was done. If the core refuses, the GM is told why.
 * @param {Promise<unknown>} work
 */
export const told = (work) =>
  work.then(
    () => true,
    (error) => {
      if (!(error instanceof RulesError)) throw error;
      toast(error.message);
      return false;
    },
  );

/**
 * @param {CampaignFight} fight
 * @param {Parameters<CampaignFight["act"]>} action
 */
export const perform = (fight, ...action) => told(fight.act(...action));
