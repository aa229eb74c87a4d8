// Pyodide and the rules core, off the page's thread. Messages are answered in order.

/** @typedef {import("../types.js").PythonConfig & {root: string, stamp: string, isIos: boolean, useSnapshot: boolean, needsRest: boolean, extras?: string[], start?: string}} Setup */

const BOOT = `
import sys
sys.path.append("/core.zip")
import rulebinder.runtime.boot as boot
`;
// How often rules code looks for a signal in a fifth of a second, on a desktop computer. The page
// wants one such share of work for each second that it allows.
const LOOKS_IN_A_SHARE = 20_000;
const plainFetch = fetch;
let looks = 0;
let received = 0;
/** @type {Promise<WebAssembly.Module>} */
let compiled;
/** @type {Setup} */
let setup;
/** @type {any} */
let python;
/** @type {(message: string) => string} */
let handle;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {import("./snapshot.js").Snapshots | undefined} */
let restoredFrom;
/** @type {Map<string, Promise<Uint8Array>>} */
const bundles = new Map();
const loaded = new Set();

onmessage = ({ data }) => {
  if (data.setup) {
    setup = data.setup;
    queue = start().catch(fail);
    return;
  }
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

/** @param {any} error an `Error`, or what the page needs to say why a file didn't load */
async function fail(error) {
  const isLoading = Boolean(error?.file ?? error?.script);
  const snapshot = Boolean(restoredFrom) && !handle && !isLoading;
  if (snapshot) await restoredFrom?.forget();
  postMessage({ failed: isLoading ? error : { message: lastLine(error) }, snapshot });
  await new Promise(() => {}); // the page ends this worker
}

/** @param {unknown} error */
const lastLine = (error) => `${/** @type {Error} */ (error)?.message ?? error}`.trim().split("\n").at(-1);

/** @param {string} path */
const stamped = (path) => setup.root + path + setup.stamp;

/**
 * @template Read
 * @param {string} file
 * @param {(response: Response) => Promise<Read>} read
 * @returns {Promise<Read>}
 */
async function fetched(file, read) {
  const response = await plainFetch(file).catch(() => null);
  if (!response?.ok) throw { file, status: response?.status };
  // A download that is cut short fails with one of these.
  const wasCut = (/** @type {Error} */ { name }) => name === "TypeError" || name === "AbortError";
  return read(response).catch((error) => Promise.reject(wasCut(error) ? { file } : error));
}

/** @param {string} file */
const bytesAt = (file) => fetched(file, async (response) => new Uint8Array(await response.arrayBuffer()));

/** @param {string} script */
const imported = (script) => import(script).catch(() => Promise.reject({ script }));

/**
 * Tells the page of each hundredth of the download. It reads a copy, since browsers cache the
 * compiled code only of a response that came straight from the network.
 * @param {Response} response
 */
function counted(response) {
  const percent = () => Math.floor((100 * received) / setup.bytes);
  /** @param {Uint8Array} chunk */
  function write(chunk) {
    const before = percent();
    received += chunk.length;
    if (percent() > before) postMessage({ downloaded: percent() });
  }
  const copy = response.clone().body;
  copy?.pipeTo(new WritableStream({ write })).catch(() => {});
  return response;
}

/** @param {Response} response */
async function unpacked({ body }) {
  return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/**
 * A game that is only being warmed up leaves a weak signal to Python, which plain dice need first.
 * @param {string} game
 * @param {boolean} isNeeded
 */
async function bundleOf(game, isNeeded) {
  if (!isNeeded) await compiled.catch(() => {});
  const { bundle } = setup.games[game];
  return bundle.endsWith(".zip") ? bytesAt(stamped(bundle)) : fetched(stamped(bundle), unpacked);
}

/** @param {Response} response browsers insist on its type */
function compile(response) {
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
}

/** @param {string} folder */
async function compileWhole(folder) {
  const [{ joined }, first, rest] = await Promise.all([
    imported(new URL("./joining.js", import.meta.url).href),
    bytesAt(`${folder}first.wasm`),
    fetched(`${folder}rest.bin`, unpacked),
  ]);
  return WebAssembly.compile(joined(first, rest.buffer));
}

/** A function that the first part lacks calls this. The page then ends this worker. */
function askForRest() {
  postMessage({ needsRest: true });
  throw new Error("This needs the rest of Python.");
}

/**
 * Left alone, Pyodide compiles its WebAssembly last of all, and hides why a download failed.
 * @param {string} folder
 */
function takeOverDownloads(folder) {
  const failed = (/** @type {unknown} */ error) => /** @type {Promise<never>} */ (fail(error));
  compiled = setup.needsRest
    ? compileWhole(folder)
    : fetched(`${folder}first.wasm`, (response) => compile(counted(response)));
  const library = fetched(`${folder}library.bin`, (response) => unpacked(counted(response))).catch(failed);
  globalThis.fetch = async (asked) => new Response(`${asked}`.endsWith(".wasm") ? null : await library);
  WebAssembly.instantiateStreaming = (_, imports = {}) => {
    if (!setup.needsRest) imports.env._abort_js = askForRest;
    return compiled
      .then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }))
      .catch(failed);
  };
}

/** Python reads this every so many steps, which measures its work whatever the device's speed. */
const workMeter = {
  get 0() {
    if (++looks % LOOKS_IN_A_SHARE === 0) postMessage({ worked: true });
    return 0;
  },
  set 0(_) {},
};

async function start() {
  const indexURL = setup.root + setup.folder;
  takeOverDownloads(indexURL);
  const glue = imported(`${indexURL}pyodide.asm.js`);
  const core = fetched(stamped(setup.core), (response) => unpacked(counted(response)));
  const extras = Promise.all((setup.extras ?? []).map(bytesAt));
  if (setup.isIos) (await imported(new URL("./ios.js", import.meta.url).href)).refuseWasmGc();
  const [{ loadPyodide }, { Snapshots, restoring }] = await Promise.all([
    imported(`${indexURL}pyodide.js`),
    imported(new URL("./snapshot.js", import.meta.url).href),
  ]);
  const snapshots = new Snapshots(setup);
  const snapshot = setup.useSnapshot && (await snapshots.find().catch(() => undefined));
  if (snapshot) restoredFrom = snapshots;
  /** @param {object} settings */
  const createPyodideModule = async (settings) => (await glue).default(settings);
  python = await loadPyodide({
    indexURL,
    lockFileContents: setup.lock,
    ...(snapshot ? restoring(snapshot, createPyodideModule) : { createPyodideModule, _makeSnapshot: true }),
  });
  python.FS.writeFile("/core.zip", await core);
  python.FS.mkdir("/games");
  if (!snapshot) {
    python.runPython(BOOT);
    snapshots.keep(python.makeMemorySnapshot()).catch(() => {}); // without one, the next start is only slower
  }
  python.setInterruptBuffer(workMeter);
  // The press is this worker too, with more archives and another way in.
  (await extras).forEach((bytes, n) => python.FS.writeFile(`/extra${n}.zip`, bytes));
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
  postMessage({ id, began: true });
  looks = 0;
  try {
    postMessage({ id, answer: handle(message) });
  } catch (error) {
    postMessage({ id, crash: lastLine(error) });
  }
}
