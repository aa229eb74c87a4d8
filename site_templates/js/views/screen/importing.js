// Opening a file or a link: a backup, or one sheet.
import { dismiss } from "../../dom.js";
import { toast } from "../../notices.js";
import { askToPersist } from "../../offline/persistence.js";
import { campaignFor, campaignWithId, currentCampaign, switchTo } from "../../play/campaigns.js";
import { RulesError } from "../../python/client.js";
import { config, house, t } from "../../site.js";
import { DamagedPart, isBackup, isNewer, readBackup } from "../../state/backup-file.js";
import { catchUp, store } from "../../state/device.js";
import { Draft, newId, Refusal } from "../../state/records.js";
import { isInUse, Restoring } from "../../state/restoring.js";
import { choose } from "../choose.js";
import { readFile, refuseIfPast, TransferError, unpack } from "../transfer/packing.js";
import { MOST_SHEET_BYTES, receiveSheet } from "../transfer/sheet.js";
import { changeWithUndo } from "../undo.js";
import { html, when } from "../view.js";
import { MOST_BACKUP_BYTES, warn } from "./exporting.js";

/** @import {Backup} from "../../state/backup-file.js" */
/** @import {Options} from "../../state/restoring.js" */

/**
 * Gives the id of a sheet to show, if one came, or `false` for a refusal, which is shown with its cause.
 * @param {() => Promise<string | void>} open
 */
async function opening(open) {
  dismiss("file");
  try {
    return await open();
  } catch (error) {
    if (!(error instanceof TransferError || error instanceof RulesError)) throw error;
    warn(error.message, t("Nothing was changed."));
    return false;
  }
}

/** @param {string} packed the end of a sheet's link */
export const readLink = (packed) => opening(async () => receiveSheet(await unpack(packed, MOST_SHEET_BYTES)));

/** @param {File} file */
export const readPicked = (file) =>
  opening(async () => {
    const content = await readFile(file, MOST_BACKUP_BYTES);
    if (isBackup(content)) return restore(backupIn(content));
    if (content.kind === undefined && content.values === undefined)
      throw new TransferError(t("That file is neither a sheet nor a backup."));
    refuseIfPast(file.size, MOST_SHEET_BYTES);
    return receiveSheet(content);
  });

/** @param {unknown} content */
function backupIn(content) {
  if (isNewer(content))
    throw new TransferError(t("That file is from a newer Rulebinder. Update this site first."));
  try {
    return readBackup(content);
  } catch (error) {
    if (!(error instanceof DamagedPart)) throw error;
    throw new TransferError(t('That backup is damaged in its "{part}".', { part: error.message }));
  }
}

/** @type {Options["words"]} */
const WORDS = {
  notes: t("Notes"),
  fight: t("The fight"),
  restored: t("Restored from a backup"),
  copyOf: (name) => t("{name} (copy)", { name }),
};

/** @param {Backup} backup */
async function restore(backup) {
  await catchUp();
  const homes = new Map(Object.keys(config.games).map((game) => [game, campaignFor(game).id]));
  const inPlay = currentCampaign.value?.id;
  const homeOf = (/** @type {string} */ game) => homes.get(game) ?? inPlay ?? game;
  const usual = { occasion: newId(), homeOf, words: WORDS };
  const way = await chooseWay(backup, { ...usual, way: "add" });
  if (!way) return;
  /** @type {Restoring[]} */
  const runs = [];
  const change = (/** @type {Draft} */ draft) => runs.push(new Restoring(draft, backup, { ...usual, way }));
  const options = { orNothing: true };
  const outcome = await (way === "replace"
    ? changeWithUndo(WORDS.restored, change, options)
    : store.change(change, options));
  if (outcome !== "saved") throw new TransferError(t("That file couldn't be stored on this device."));
  askToPersist();
  const { added, leftOut, houseRules, campaigns: filled } = runs[runs.length - 1];
  const [first] = filled;
  if (first !== undefined && !filled.has(currentCampaign.value?.id ?? "")) switchTo(first);
  toast(t("Imported. New sheets: {sheets}. New cards: {cards}. New rolls: {rolls}.", added));
  const named = (/** @type {boolean} */ isOn) =>
    houseRules.flatMap((set) => (set.isOn === isOn ? set.name : [])).join(", ");
  if (named(true)) house.rules ??= import("../../house/following.js");
  warn(
    named(true) && t("Its house rules are in play: {names}.", { names: named(true) }),
    named(false) &&
      t("It was played with house rules, which you can switch on under House rules: {names}.", {
        names: named(false),
      }),
    leftOut && t("The log has no room for {count} of the file's rolls.", { count: leftOut }),
    !backup.isWhole && t("Part of the file can't be read, and was left out."),
  );
}

/**
 * It asks only if the backup would change a campaign that is in use here.
 * @type {(backup: Backup, options: Options) => Promise<Options["way"] | undefined>}
 */
async function chooseWay(backup, options) {
  const here = backup.campaigns.filter(({ id }) => isInUse(store.now, id));
  const trial = here.length ? tried(backup, options) : undefined;
  if (!trial || !(trial.differing.length + trial.added.sheets + trial.added.cards)) return "add";
  const { differing, added } = trial;
  const count = added.sheets + added.cards;
  const explanation = html`${when(count, () => html`<p>${t("Sheets and cards that only the file has: {count}.", { count })}</p>`)}
  ${when(differing.length, () => html`<p>${t("These differ from the file's: {names}.", { names: differing.join(", ") })}</p>`)}`;
  const name = here.map(({ id, name }) => campaignWithId(id)?.name ?? name).join(", ");
  const title = t("{name} is here already", { name });
  const copy = t("Open it as a separate campaign");
  if (!differing.length) return choose(title, explanation, { add: t("Add what is missing"), copy });
  const replace = t("Use the file's versions");
  return choose(title, explanation, { copy, replace, add: t("Keep mine, and add what is missing") });
}

/** @type {(backup: Backup, options: Options) => Restoring | undefined} */
function tried(backup, options) {
  try {
    return new Restoring(new Draft(store.now.records), backup, options);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
