// A sheet on its way to another phone, or from one.
import { toast } from "../../notices.js";
import { campaignFor } from "../../play/campaigns.js";
import { addSheets, commitLivings, storedSheet } from "../../play/sheets.js";
import { ask } from "../../python/client.js";
import { config, t } from "../../site.js";
import { ready, store } from "../../state/device.js";
import { SHEETS } from "../../state/kinds.js";
import { same } from "../../state/merge.js";
import { choose } from "../choose.js";
import { html } from "../view.js";
import { fileNameOf, TransferError } from "./packing.js";

/** @import {Changed, Living, SheetFile} from "../../wire.js" */

export const MOST_SHEET_BYTES = 1e6;

/** @param {string} id */
export async function sendSheet(id) {
  const { offerToSend } = await import("./send.js");
  const sheet = storedSheet(id);
  offerToSend({
    title: sheet.name,
    fileName: fileNameOf(sheet.name),
    thing: sheet,
    address: "screen/#open=",
  });
}

/**
 * The core checks it first. It gives the id of the sheet to show, unless the player turns it down.
 * @param {any} file
 * @returns {Promise<string | undefined>}
 */
export async function receiveSheet(file) {
  const { game } = file ?? {};
  if (typeof game !== "string") throw new TransferError(t("That isn't a sheet: it names no game."));
  if (!Object.hasOwn(config.games, game))
    throw new TransferError(
      t('That sheet is of the game "{game}", which this site doesn\'t have.', { game: game.slice(0, 80) }),
    );
  const [arrived] = await Promise.all([ask({ op: "sheet_view", target: game, sheet: file }), ready]);
  const own = store.now.get(SHEETS, arrived.sheet.id)?.sheet;
  return own?.game === game && own.kind === arrived.sheet.kind ? offerUpdate(own, arrived) : add(arrived);
}

/** @param {Living} arrived */
async function add(arrived) {
  const { game, name } = arrived.sheet;
  const [id] = await addSheets(game, [arrived]);
  toast(t("{name} is now in {campaign}.", { name, campaign: campaignFor(game).name }));
  return id;
}

/** @type {(own: SheetFile, arrived: Living) => Promise<string | undefined>} */
async function offerUpdate(own, arrived) {
  const { id, name, game } = own;
  const changed = await ask({ op: "sheet_diff", target: game, before: own, after: arrived.sheet });
  if (!changed.length && same(own.values, arrived.sheet.values)) {
    toast(t("{name} is here already, and nothing differs.", { name }));
    return id;
  }
  const choice = await choose(t("{name} is here already", { name }), differencesView(changed), {
    update: t("Update it"),
    both: t("Keep both"),
    keep: t("Keep mine as it is"),
  });
  if (choice === "both") return add(arrived);
  if (choice !== "update") return choice && id;
  let isAsShown = true;
  await commitLivings(async () => {
    isAsShown = same(storedSheet(id), own);
    const words = t("Updated from another device");
    return isAsShown ? { before: [own], livings: [arrived], changed, words } : { livings: [], words };
  });
  // Another tab has changed it meanwhile, so the player hasn't seen all that would be replaced.
  return isAsShown ? id : offerUpdate(storedSheet(id), arrived);
}

/** @type {(changed: Changed[]) => unknown} */
const differencesView = (changed) =>
  html`<p>
      ${changed.length ? t("Updating it makes these changes, and can be undone:") : t("Nothing that the sheet shows differs.")}
    </p>
    <ul>
      ${changed.map(({ what }) => html`<li>${what}</li>`)}
    </ul>`;
