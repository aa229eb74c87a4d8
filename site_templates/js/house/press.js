// The page's end of the press: a second Python worker, so that compiling never holds up a roll.
import { checkStamp, config, isIos, loadError, root, stamp, t } from "../site.js";

/** @import {Ops} from "./wire.js" */

/** Its message names the cause, for the player. */
export class PressError extends Error {}

const START = `
import sys
sys.path.append("/extra1.zip")
import press_start
sys.path.pop()
press_start.join("/extra0.zip", "/extra1.zip")
import rulebinder.press.boot as boot
boot.handle
`;
// In shares of work, as the worker counts them. Compiling a large game takes about ten.
const MOST_WORK = 300;
const IDLE_MINUTES = 10;

/** @type {Map<number, {message: object, resolve: (answer: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
/** @type {Worker | null} */
let worker = null;
let lastId = 0;
let workDone = 0;
let idle = 0;

/**
 * @template {keyof Ops} Op
 * @param {Op} op
 * @param {Ops[Op]["message"]} parts
 * @returns {Promise<Ops[Op]["answer"]>}
 */
export function askPress(op, parts) {
  return new Promise((resolve, reject) => {
    const message = { id: ++lastId, game: parts.game, message: JSON.stringify({ op, ...parts }) };
    clearTimeout(idle);
    (worker ?? start(true)).postMessage(message);
    waiting.set(message.id, { message, resolve, reject });
  });
}

/** @param {boolean} useSnapshot */
function start(useSnapshot) {
  checkStamp();
  // The worker takes a game's source for one more bundle that the game needs.
  const games = Object.entries(config.python.games).flatMap(([game, { bundle, needs }]) => [
    [game, { bundle, needs: [game, ...needs].map((one) => `${one}.source`) }],
    [`${game}.source`, { bundle: `${game}/source.zip`, needs: [] }],
  ]);
  const extras = [root.href + config.python.press, `${root.href}assets/press.zip${stamp}`];
  const own = { games: Object.fromEntries(games), extras, start: START, needsRest: true };
  worker = new Worker(new URL("../python/worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = ({ message }) => receive({ failed: { message } });
  worker.postMessage({ setup: { stamp, isIos, useSnapshot, ...own } });
  for (const { message } of waiting.values()) worker.postMessage(message);
  return worker;
}

function stop() {
  worker?.terminate();
  worker = null;
}

/** @param {string} why */
function giveUp(why) {
  stop();
  for (const { reject } of waiting.values()) reject(new PressError(why));
  waiting.clear();
}

/** @param {{id?: number, began?: boolean, worked?: boolean, downloaded?: number, answer?: string, crash?: string, failed?: {script?: string, file?: string, status?: number, message?: string}, snapshot?: boolean}} data */
function receive({ id = 0, began, worked, downloaded, answer, crash, failed, snapshot }) {
  if (downloaded) return;
  if (began) workDone = 0;
  else if (worked) {
    if (++workDone > MOST_WORK)
      giveUp(t("These house rules take too long to work out, so that was stopped."));
  } else if (failed && snapshot) {
    stop();
    start(false);
  } else if (failed) {
    const file = failed.file ?? failed.script;
    giveUp(file || !failed.message ? loadError(file ?? root.href, failed.status).message : failed.message);
  } else {
    const { ok, error } =
      crash === undefined ? JSON.parse(answer ?? "") : { ok: null, error: { message: crash } };
    if (error) waiting.get(id)?.reject(new PressError(error.message));
    else waiting.get(id)?.resolve(ok);
    waiting.delete(id);
    if (!waiting.size) idle = setTimeout(stop, IDLE_MINUTES * 60_000);
  }
}
