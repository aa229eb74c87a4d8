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
let fromSnapshot = false;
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
  const snapshot = fromSnapshot && !handle;
  if (snapshot) await caches.delete(snapshotCache());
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

const snapshotCache = () => `rulebinder:${new URL(setup.root).pathname}:snapshot`;
const snapshotKey = () => `${setup.root}${setup.folder}${setup.core}`;

async function savedSnapshot() {
  if (!setup.useSnapshot) return undefined;
  const saved = await globalThis.caches?.match(snapshotKey(), { cacheName: snapshotCache() });
  return saved?.arrayBuffer();
}

async function start() {
  // Pyodide only logs it when its WebAssembly fails to load, and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) => /** @type {Promise<never>} */ (fail(error)));
  const indexURL = new URL(setup.folder, setup.root).href;
  const [{ loadPyodide }, { default: createPyodideModule }, snapshot, core] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
    savedSnapshot().catch(() => undefined),
    bytesAt(setup.core),
  ]);
  fromSnapshot = Boolean(snapshot);
  python = await loadPyodide({
    indexURL,
    createPyodideModule,
    lockFileContents: setup.lock,
    // These two are private to Pyodide, which is why its version is pinned.
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
  });
  python.FS.writeFile("/core.zip", core);
  python.FS.mkdir("/games");
  if (!snapshot) {
    python.runPython(BOOT);
    keepSnapshot().catch(() => {}); // without one, the next start is only slower
  }
  handle = python.runPython("boot.handle");
}

async function keepSnapshot() {
  const snapshot = python.makeMemorySnapshot();
  await caches.delete(snapshotCache());
  await (await caches.open(snapshotCache())).put(snapshotKey(), new Response(snapshot));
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
