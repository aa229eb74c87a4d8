// The campaigns on this device, and which of them is in play. Every tab plays the same one.
import { signal } from "@preact/signals-core";
import { changePreference, preference } from "../preferences.js";
import { config, t } from "../site.js";
import { campaignsIn } from "../state/belonging.js";
import { store } from "../state/device.js";
import { steady } from "./steady.js";

/** @import {Campaign} from "../state/types.js" */

const MOST_RECENT = 50;

/** @returns {string[]} */
const storedRecent = () => [preference("campaigns") ?? []].flat();
/** Ids, the last used first. */
const recent = signal(storedRecent());
for (const type of ["storage", "pageshow"]) addEventListener(type, () => (recent.value = storedRecent()));

/** @param {string} id */
export const isGame = (id) => Object.hasOwn(config.games, id);

/** @param {string} game */
export const nameOfGame = (game) => (isGame(game) ? config.games[game].name : game);

/** @type {(campaign: Campaign) => Campaign} */
function named({ id, game, name, ...rest }) {
  if (isGame(id)) game = id; // though the first card in it may be from another site
  return { ...rest, id, game, name: name || nameOfGame(game) || t("Campaign") };
}

export const campaigns = steady(() => campaignsIn(store.now).map(named));

/** @param {string} game */
export const campaignsOf = (game) => campaigns.value.filter((campaign) => campaign.game === game);

/** @param {string} id */
export const campaignWithId = (id) =>
  campaigns.value.find((campaign) => campaign.id === id) ??
  (isGame(id) ? named({ id, game: id, name: "" }) : undefined);

/** @param {Campaign[]} among */
const byUse = (among) => [
  ...new Set([...recent.value.flatMap((id) => among.filter((campaign) => campaign.id === id)), ...among]),
];

/**
 * The game's campaign that was used last, or else its first, which exists once something is put in it.
 * @param {string} game
 */
export const campaignFor = (game) => byUse(campaignsOf(game)).at(0) ?? named({ id: game, game, name: "" });

/** None only on a site of several games, before anything is kept. */
export const currentCampaign = steady(() => {
  const games = Object.keys(config.games);
  return byUse(campaigns.value).at(0) ?? (games.length === 1 ? campaignFor(games[0]) : undefined);
});

export const otherCampaigns = steady(() => byUse(campaigns.value).slice(1));

/** @param {string} id */
export function switchTo(id) {
  changePreference("campaigns", () => [...new Set([id, ...storedRecent()])].slice(0, MOST_RECENT));
  recent.value = storedRecent();
}
