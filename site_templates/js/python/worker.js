// Pyodide and the rules core, off the page's thread. Messages are answered in order.
import { runsIos } from "../apple.js";
import { bytesAt, fetched, unpacked } from "./downloads.js";
import { refuseWasmGc } from "./ios.js";
import { fetchPython, root, snapshots, startPython } from "./starting.js";
import { beginTelling, tell } from "./telling.js";

/** @typedef {{stamp: string, isIos: boolean, useSnapshot: boolean, needsRest: boolean, games: import("../types.js").PythonConfig["games"], hidesSpoilers?: boolean, extras?: string[], start?: string}} Setup */

// How often rules code looks for a signal in a fifth of a second, on a desktop computer. The page
// wants one such share of work for each second that it allows.
const LOOKS_IN_A_SHARE = 20_000;
let looks = 0;
/** @type {Setup} */
let setup;
/** @type {any} */
let python;
/** @type {(message: string) => string} */
let handle;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Promise<unknown>} when a game that is only being warmed up may be fetched */
let gamesTurn;
let isRestoring = false;
/** @type {Map<string, Promise<Uint8Array>>} */
const bundles = new Map();
const loaded = new Set();

const toldByThePage = new Promise((told) => addEventListener("message", told, { once: true }));
// The head of a page that can roll gives its worker such a name, long before it sends the setup.
const early =
  self.name.startsWith("early") &&
  begin({ isIos: runsIos(self.name.endsWith("touch")), useSnapshot: true, needsRest: false });

onmessage = ({ data }) => {
  if (data.setup) {
    setup = data.setup;
    beginTelling();
    const { started, mayFetchGames } = early || begin(setup);
    queue = makeReady(started).catch(fail);
    gamesTurn = mayFetchGames;
  }
  if (!("game" in data)) return;
  const games = Object.hasOwn(setup.games, data.game) ? [data.game, ...setup.games[data.game].needs] : [];
  for (const game of games) {
    if (!bundles.has(game)) bundles.set(game, bundleOf(game, Boolean(data.message)));
    bundles.get(game)?.catch(() => {});
  }
  const enqueue = () => {
    queue = queue.then(() => Promise.all(games.map(load))).then(() => answer(data), fail);
  };
  // A game that is only being warmed up must not hold back plain dice, which need none.
  if (data.message || "edition" in data) enqueue();
  else Promise.allSettled([queue, ...games.map((game) => bundles.get(game))]).then(enqueue);
};

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (!handle) fail(event.reason);
});

/**
 * @param {any} error an `Error`, or what the page needs to say why a file didn't load
 * @returns {Promise<never>}
 */
async function fail(error) {
  const isLoading = Boolean(error?.file ?? error?.script);
  const snapshot = isRestoring && !handle && !isLoading;
  if (snapshot) await snapshots.forget();
  tell({ failed: isLoading ? error : { message: lastLine(error) }, snapshot });
  return new Promise(() => {}); // the page ends this worker
}

/** @param {unknown} error */
const lastLine = (error) => `${/** @type {Error} */ (error)?.message ?? error}`.trim().split("\n").at(-1);

/**
 * A game that is only being warmed up leaves a weak signal to Python, which plain dice need first.
 * @param {string} game
 * @param {boolean} isNeeded
 */
async function bundleOf(game, isNeeded) {
  if (!isNeeded) await gamesTurn;
  const { bundle } = setup.games[game];
  const file = root + bundle + setup.stamp;
  return bundle.endsWith(".zip") ? bytesAt(file) : fetched(file, unpacked);
}

/** Python reads this every so many instructions, which measures its work whatever the device's speed. */
const workMeter = {
  get 0() {
    if (++looks % LOOKS_IN_A_SHARE === 0) tell({ worked: true });
    return 0;
  },
  set 0(_) {},
};

/** @param {Pick<Setup, "isIos" | "useSnapshot" | "needsRest">} how */
function begin({ isIos, useSnapshot, needsRest }) {
  if (isIos) refuseWasmGc();
  async function fetchFiles() {
    const snapshot = useSnapshot ? await snapshots.find().catch(() => undefined) : undefined;
    isRestoring = Boolean(snapshot);
    // A device with a snapshot has the files too. Any other leaves a weak signal to the page,
    // which sends an empty message once it has arrived.
    if (!snapshot) await toldByThePage;
    return fetchPython(needsRest, snapshot);
  }
  const fetching = fetchFiles();
  const started = fetching.then((files) => startPython(files, fail));
  const mayFetchGames = fetching.then(({ compiled }) => (isRestoring ? started : compiled)).catch(() => {});
  return { started, mayFetchGames };
}

/** @param {Promise<any>} started Pyodide */
async function makeReady(started) {
  // The press is this worker too, with more archives and another way in.
  const extras = Promise.all((setup.extras ?? []).map(bytesAt));
  python = await started;
  python.FS.mkdir("/games");
  python.setInterruptBuffer(workMeter);
  (await extras).forEach((bytes, n) => python.FS.writeFile(`/extra${n}.zip`, bytes));
  if (setup.hidesSpoilers) python.runPython("boot.hide_spoilers()");
  handle = python.runPython(setup.start ?? "boot.handle");
}

/** @param {string} game */
async function load(game) {
  if (loaded.has(game)) return;
  const path = `/games/${game}.zip`;
  python.FS.writeFile(path, await bundles.get(game));
  python.runPython("boot.add_game")(path);
  loaded.add(game);
}

/** @param {{id?: number, message?: string, game: string, edition?: string}} data */
function answer({ id, message, game, edition }) {
  if (edition !== undefined) python.runPython("boot.use_edition")(game, edition);
  if (!message) return;
  tell({ id, began: true });
  looks = 0;
  try {
    tell({ id, answer: handle(message) });
  } catch (error) {
    tell({ id, crash: lastLine(error) });
  }
}
