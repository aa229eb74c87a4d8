// Pyodide and the rules core, off the page's thread. Messages are answered in order.

/** @typedef {import("../types.js").PythonConfig & {root: string, useSnapshot: boolean}} Setup */

const BOOT = `
import sys
sys.path.append("/core.zip")
import rulebinder.runtime.boot as boot
`;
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
    if (!bundles.has(game)) bundles.set(game, bytesAt(setup.games[game].bundle));
    bundles.get(game)?.catch(() => {});
  }
  const enqueue = () => {
    queue = queue.then(() => Promise.all(games.map(load))).then(() => answer(data), fail);
  };
  // A game that is only being warmed up must not hold back plain dice, which need none.
  if (data.message) enqueue();
  else Promise.allSettled([queue, ...games.map((game) => bundles.get(game))]).then(enqueue);
};

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (!handle) fail(event.reason);
});

/** @param {unknown} error */
async function fail(error) {
  const snapshot = Boolean(restoredFrom) && !handle;
  if (snapshot) await restoredFrom?.forget();
  postMessage({ failed: `(${lastLine(error)})`, snapshot });
  await new Promise(() => {}); // the page ends this worker
}

/** @param {unknown} error */
const lastLine = (error) => `${/** @type {Error} */ (error)?.message ?? error}`.trim().split("\n").at(-1);

/** @param {string} path */
async function bytesAt(path) {
  const response = await fetch(new URL(path, setup.root));
  if (!response.ok) throw new Error(`${response.status} for ${path}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Left alone, Pyodide compiles its WebAssembly last of all, and waits for ever if that fails.
 * @param {string} url
 */
function compileAtOnce(url) {
  const plainFetch = fetch;
  const compiled = WebAssembly.compileStreaming(fetch(url));
  globalThis.fetch = async (asked) => (`${asked}` === url ? new Response() : plainFetch(asked));
  WebAssembly.instantiateStreaming = (_, imports) =>
    compiled
      .then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }))
      .catch((error) => /** @type {Promise<never>} */ (fail(error)));
}

async function start() {
  const indexURL = new URL(setup.folder, setup.root).href;
  compileAtOnce(`${indexURL}pyodide.asm.wasm`);
  const [glue, core] = [import(`${indexURL}pyodide.asm.mjs`), bytesAt(setup.core)];
  const [{ loadPyodide }, { Snapshots, restoring }] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import("./snapshot.js"),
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
  handle = python.runPython("boot.handle");
}

/** @param {string} game */
async function load(game) {
  if (loaded.has(game)) return;
  const path = `/games/${game}.zip`;
  python.FS.writeFile(path, await bundles.get(game));
  python.runPython("boot.add_game")(path);
  loaded.add(game);
}

/** @param {{id?: number, message?: string}} data */
function answer({ id, message }) {
  if (!message) return;
  postMessage({ id, began: true });
  try {
    postMessage({ id, answer: handle(message) });
  } catch (error) {
    postMessage({ id, crash: lastLine(error) });
  }
}
