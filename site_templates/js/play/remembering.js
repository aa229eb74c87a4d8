// Running a tool that remembers: a deck, a usage die or a clock. What it remembers is on one sheet of
// the campaign. A new roll reads that sheet and changes it at once, and an opened link does neither.
import { ask, newSeed } from "../python/client.js";
import { ready } from "../state/device.js";
import { campaignFor } from "./campaigns.js";
import { addSheets, applyChanges, historyOf, living, sheetsOf, storedSheet } from "./sheets.js";

/** @import {Change, Given, Odds, Result, ToolMessage} from "../wire.js" */
/** @typedef {{sheet: string, names: string[], change?: string}} Remembered */

/** The kind of that sheet, and its role. */
const REMEMBERED = "remembered";
/** @type {Map<string, Record<string, Given> | null>} by seed, what a roll began with. A link's is null. */
const began = new Map();
/** @type {Map<string, string>} the seed of the last roll that changed each sheet */
const latest = new Map();
/** @type {Promise<unknown>} */
let queue = ready;

/** @param {string} game */
const sheetIn = (game) => sheetsOf(campaignFor(game).id).find((id) => living(id)?.sheet.kind === REMEMBERED);

/** @param {string} game */
async function newSheet(game) {
  const livings = await ask({ op: "sheet_new", target: `${game}/${REMEMBERED}`, seed: newSeed() });
  return (await addSheets(game, livings))[0];
}

/**
 * @param {ToolMessage} message
 * @param {string[]} names
 * @param {string} [sheet]
 * @param {Record<string, Given>} [start] in place of what the sheet has now
 * @returns {ToolMessage}
 */
function reading(message, names, sheet, start) {
  /** @type {<Value>(given?: Record<string, Value>) => Record<string, Value>} */
  const others = (given = {}) =>
    Object.fromEntries(Object.entries(given).filter(([key]) => !names.includes(key)));
  // An empty list would be read from the sheet again, so with a `start` the sheet goes blank.
  const roles = sheet && { [REMEMBERED]: { ...storedSheet(sheet), ...(start && { values: {} }) } };
  return {
    ...message,
    query: others(message.query),
    request: { ...message.request, inputs: { ...others(message.request?.inputs), ...start } },
    roles: { ...message.roles, ...roles },
  };
}

/**
 * One at a time, so that two quick taps never draw the same card.
 * @param {"run" | "odds"} op
 * @param {ToolMessage} message
 * @param {string[]} names what the tool remembers
 * @param {(message: ToolMessage) => Promise<any>} send
 * @returns {Promise<[Result | Odds, Remembered?]>}
 */
export function runRemembering(op, message, names, send) {
  const [game] = message.target.split("/");
  /** @returns {Promise<[Result | Odds, Remembered?]>} */
  const job = async () => {
    if (op === "odds") return [await send(reading(message, names, sheetIn(game)))];
    const seed = message.request?.seed ?? message.query?.seed ?? "";
    if (message.query?.seed === seed && !began.has(seed)) began.set(seed, null);
    const start = began.get(seed);
    if (start === null) return [await send(message)];
    const sheet = sheetIn(game) ?? (await newSheet(game));
    /** @type {Result} */
    const result = await send(reading(message, names, sheet, start));
    const read = Object.entries(result.request.inputs ?? {}).filter(([name]) => names.includes(name));
    began.set(seed, Object.fromEntries(read));
    const isOwn = (/** @type {{sheet: string}} */ change) => change.sheet === sheet;
    const proposed = result.proposed?.filter(isOwn) ?? [];
    result.proposed = result.proposed?.filter((change) => !isOwn(change));
    result.changes = result.changes?.filter((change) => !isOwn(change));
    // A reroll takes the place of its own roll, unless a later one has been made.
    if (start && latest.get(sheet) !== seed) return [result];
    latest.set(sheet, seed);
    return [result, { sheet, names, change: await changeOf(sheet, proposed) }];
  };
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

/**
 * Makes the changes, and gives their id in the history if anything changed.
 * @param {string} sheet
 * @param {Change[]} changes
 */
async function changeOf(sheet, changes) {
  return (await applyChanges(changes)).length ? historyOf(sheet)[0]?.id : undefined;
}

/**
 * Back to the start: the deck is whole again, and the clock is empty.
 * @param {Remembered} remembered
 */
export function startAgain({ sheet, names }) {
  latest.delete(sheet);
  return changeOf(
    sheet,
    names.map((name) => ({ sheet, verb: "remove", path: [name] })),
  );
}
