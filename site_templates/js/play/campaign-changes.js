// Making, renaming and deleting campaigns, and writing their notes.
import { ask } from "../python/client.js";
import { t } from "../site.js";
import { cardsIn, sheetsIn } from "../state/belonging.js";
import { store } from "../state/device.js";
import { dropFight } from "../state/fight-history.js";
import { CAMPAIGNS, CARDS, RESULTS, ROLLS } from "../state/kinds.js";
import { mergeText } from "../state/merge-text.js";
import { campaignOfRoll } from "../state/owners.js";
import { newId } from "../state/records.js";
import { dropSheet } from "../state/sheets.js";
import { changeWithUndo } from "../views/undo.js";
import { campaignsOf, switchTo } from "./campaigns.js";

/** @import {Campaign} from "../state/types.js" */

/**
 * @param {string} game
 * @param {string} name an empty one stands for the game's
 */
export function makeCampaign(game, name) {
  const id = campaignsOf(game).length ? newId() : game;
  store.change((draft) => draft.put(CAMPAIGNS, id, { ...draft.get(CAMPAIGNS, id), game, name }));
  switchTo(id);
}

/** @type {(campaign: Campaign, parts: Partial<Campaign>) => Promise<unknown>} */
export const editCampaign = ({ id, game }, parts) =>
  store.change((draft) =>
    draft.put(CAMPAIGNS, id, { game, name: "", ...draft.get(CAMPAIGNS, id), ...parts }),
  );

/**
 * What another tab has typed since this one read the notes stays.
 * @type {(campaign: Campaign, typed: string) => Promise<unknown>}
 */
export const writeNotes = ({ id, game, notes: base = "" }, typed) =>
  store.change((draft) => {
    const stored = { game, name: "", ...draft.get(CAMPAIGNS, id) };
    draft.put(CAMPAIGNS, id, { ...stored, notes: mergeText(base, typed, stored.notes ?? "") });
  });

/** @param {Campaign} campaign */
export const deleteCampaign = ({ id, name }) =>
  changeWithUndo(t("Deleted: {name}", { name }), (draft) => {
    for (const sheet of sheetsIn(draft, id)) dropSheet(draft, sheet.id);
    for (const card of cardsIn(draft, id)) for (const kind of [CARDS, RESULTS]) draft.remove(kind, card.id);
    for (const roll of draft.all(ROLLS)) if (campaignOfRoll(roll.data) === id) draft.remove(ROLLS, roll.id);
    dropFight(draft, id);
    draft.remove(CAMPAIGNS, id);
  });

/**
 * Has the core find the notes' links and dice. Until it has, they show as they were typed.
 * @param {Campaign} campaign
 */
export async function readNotes({ id, game, notes = "", read }) {
  if (!notes || read?.of === notes) return;
  const spans = await ask({ op: "notes", target: game, text: notes }).catch(() => null);
  if (!spans) return;
  store.change((draft) =>
    draft.edit(CAMPAIGNS, id, (stored) => stored.notes === notes && (stored.read = { of: notes, spans })),
  );
}
