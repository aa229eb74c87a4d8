// The page's end of the one Python worker.
import { checkStamp, config, house, isIos, loadError, scriptFault, stamp, t } from "../site.js";

/** @import {Ops} from "../wire.js" */

// A run is stopped once it has had both this much time and a fast computer's share of work, which
// the worker counts. So a slow or busy device gets longer, up to `PATIENCE` times as long.
const RUNAWAY_SECONDS = 8;
const PATIENCE = 15;
const ODDS_SECONDS = 30; // they run a tool thousands of times

/** A refusal from the rules, or with `canRetry` a failure to reach them. */
export class RulesError extends Error {
  /** @param {import("../types.js").Fault} fault */
  constructor(fault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** @typedef {{script?: string, file?: string, status?: number, message?: string}} StartFault */
/** @typedef {{game: string, message: string, seconds: number, resolve: (answer: any) => void, reject: (error: Error) => void}} Asked */
/** @type {Map<number, Asked>} */
const waiting = new Map();
/** @type {Worker | null} */
let worker = null;
let lastId = 0;
let watchdog = 0;
let workDone = 0;
let needsRest = false;
/** How much of Python has arrived. An `rb-downloaded` event tells of each change. */
export const download = { percent: 100 };
const games = new Set();
/** @type {Map<string, string>} each game's house rules, as the press packed them */
const editions = new Map();

/**
 * Start Python, and load a game, before anyone taps.
 * @param {string} game
 */
export function warmUp(game) {
  send({ game });
}

/** @param {{game: string, id?: number, message?: string}} message */
function send(message) {
  if (typeof WebAssembly === "undefined")
    return giveUp(
      t("This browser has WebAssembly switched off, as Lockdown Mode does. Allow it for this site."),
    );
  if (!worker || !games.has(message.game)) checkStamp();
  games.add(message.game);
  (worker ?? start(true)).postMessage(message);
}

/**
 * @template {keyof Ops} Op
 * @param {{op: Op, target?: string} & Ops[Op]["message"]} message
 * @returns {Promise<Ops[Op]["answer"]>}
 */
export async function ask(message) {
  const game = message.target?.split("/")[0] ?? "";
  if (house.rules) await (await house.rules).beforeAsking(game);
  return new Promise((resolve, reject) => {
    const asked = { game, message: JSON.stringify(message) };
    const id = ++lastId;
    const seconds = ["odds", "examples"].includes(message.op) ? ODDS_SECONDS : RUNAWAY_SECONDS;
    send({ id, ...asked });
    waiting.set(id, { ...asked, seconds, resolve, reject });
  });
}

/** @type {(game: string, edition: string) => void} */
export function useEdition(game, edition) {
  if (edition === (editions.get(game) ?? "")) return;
  editions.set(game, edition);
  worker?.postMessage({ game, edition });
}

/** A restored snapshot repeats Python's own randomness, so every seed comes from here. */
export function newSeed() {
  return [...crypto.getRandomValues(new Uint8Array(6))].map((n) => n.toString(16).padStart(2, "0")).join("");
}

/** @param {boolean} useSnapshot */
function start(useSnapshot) {
  const script = new URL("./worker.js", import.meta.url);
  // The head of the page may have started one: see theme/main.html.
  const head = /** @type {{rbWorker?: Worker | null}} */ (window);
  const started = (worker = head.rbWorker ?? new Worker(script, { type: "module" }));
  head.rbWorker = null;
  // A worker that was ended may have said more.
  worker.onmessage = ({ data }) => worker === started && receive(data);
  worker.onerror = ({ message }) =>
    worker === started && receive({ failed: message ? { message } : { script: script.href } });
  const hidesSpoilers = Boolean(document.documentElement.dataset.players);
  worker.postMessage({
    setup: { games: config.python.games, hidesSpoilers, stamp, isIos, useSnapshot, needsRest },
  });
  for (const [game, edition] of editions) worker.postMessage({ game, edition });
  for (const [id, { game, message }] of waiting) worker.postMessage({ id, game, message });
  return worker;
}

function stop() {
  worker?.terminate();
  worker = null;
}

/** @param {number} id */
function watch(id) {
  const allowed = waiting.get(id)?.seconds ?? RUNAWAY_SECONDS;
  // Counted in ticks, so that the time for which a phone was asleep is left out.
  let seconds = (workDone = 0);
  watchdog = setInterval(() => {
    if (++seconds < allowed || (workDone < allowed && seconds < allowed * PATIENCE)) return;
    receive({ id, crash: t("This ran for {seconds} seconds, so it was stopped.", { seconds }) });
  }, 1000);
}

/** @param {StartFault} fault */
function causeOf({ script, file, status, message }) {
  if (script) return scriptFault(script);
  return file ? loadError(file, status).message : `(${message})`;
}

/** @param {string | Promise<string>} why */
async function giveUp(why) {
  const cause = await why;
  const message = `${t("The dice couldn't start.")} ${cause}`;
  for (const id of waiting.keys()) settle(id, { error: { message, canRetry: true } });
}

/** @param {{id?: number, began?: boolean, worked?: boolean, downloaded?: number, needsRest?: boolean, answer?: string, crash?: string, failed?: StartFault, snapshot?: boolean}} data */
function receive(data) {
  const { id = 0, began, worked, downloaded, answer, crash, failed, snapshot } = data;
  if (worked) return void workDone++;
  if (downloaded) {
    download.percent = downloaded;
    return void dispatchEvent(new Event("rb-downloaded"));
  }
  clearInterval(watchdog);
  if (began) {
    watch(id);
  } else if (data.needsRest) {
    stop();
    needsRest = true;
    start(true);
  } else if (failed) {
    stop();
    if (snapshot) return void start(false);
    needsRest = false; // what needs only the first part should still roll
    giveUp(causeOf(failed));
  } else if (crash !== undefined) {
    settle(id, { error: { message: crash } });
    stop();
    start(true);
  } else {
    settle(id, JSON.parse(answer ?? ""));
  }
}

/**
 * @param {number} id
 * @param {{ok?: unknown, error?: import("../types.js").Fault}} answer
 */
function settle(id, { ok, error }) {
  const asked = waiting.get(id);
  waiting.delete(id);
  if (error) asked?.reject(new RulesError(error));
  else asked?.resolve(ok);
}
