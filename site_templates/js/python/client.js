// The page's end of the one Python worker.
import { config, root, t } from "../site.js";

const RUNAWAY_SECONDS = 8;
const ODDS_SECONDS = 30; // they run a tool thousands of times

/** A refusal from the rules, or with `canRetry` a failure to reach them. */
export class RulesError extends Error {
  /** @param {import("../types.js").Fault} fault */
  constructor(fault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** @typedef {{game: string, message: string, seconds: number, resolve: (answer: any) => void, reject: (error: Error) => void}} Asked */
/** @type {Map<number, Asked>} */
const waiting = new Map();
/** @type {Worker | null} */
let worker = null;
let lastId = 0;
let watchdog = 0;

/**
 * Start Python, and load a game, before anyone taps.
 * @param {string} game
 */
export function warmUp(game) {
  (worker ?? start(true)).postMessage({ game });
}

/**
 * @param {{op: string, target?: string} & Record<string, unknown>} message
 * @returns {Promise<any>}
 */
export function ask(message) {
  return new Promise((resolve, reject) => {
    const asked = { game: message.target?.split("/")[0] ?? "", message: JSON.stringify(message) };
    (worker ?? start(true)).postMessage({ id: ++lastId, ...asked });
    waiting.set(lastId, {
      ...asked,
      seconds: message.op === "odds" ? ODDS_SECONDS : RUNAWAY_SECONDS,
      resolve,
      reject,
    });
  });
}

/** A restored snapshot repeats Python's own randomness, so every seed comes from here. */
export function newSeed() {
  return [...crypto.getRandomValues(new Uint8Array(6))].map((n) => n.toString(16).padStart(2, "0")).join("");
}

/** @param {boolean} useSnapshot */
function start(useSnapshot) {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = (event) => receive({ failed: event.message ?? "" });
  worker.postMessage({ setup: { ...config.python, root: root.href, useSnapshot } });
  for (const [id, { game, message }] of waiting) worker.postMessage({ id, game, message });
  return worker;
}

function stop() {
  worker?.terminate();
  worker = null;
}

/** @param {{id?: number, began?: boolean, answer?: string, crash?: string, failed?: string, snapshot?: boolean}} data */
function receive({ id = 0, began, answer, crash, failed, snapshot }) {
  clearTimeout(watchdog);
  if (began) {
    const seconds = waiting.get(id)?.seconds ?? RUNAWAY_SECONDS;
    const message = t("This ran for {seconds} seconds, so it was stopped.", { seconds });
    watchdog = setTimeout(() => receive({ id, crash: message }), seconds * 1000);
  } else if (failed !== undefined) {
    stop();
    if (snapshot) return void start(false);
    const message = `${t("The dice couldn't start. Check your connection.")} ${failed}`;
    for (const key of waiting.keys()) settle(key, { error: { message, canRetry: true } });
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
