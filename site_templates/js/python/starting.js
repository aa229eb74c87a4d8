// Starting Pyodide and the core in the worker, from the snapshot if this device has one.
import config from "../config.js";
import { bytesAt, counted, fetched, imported, unpacked } from "./downloads.js";
import { joined } from "./joining.js";
import { restoring, Snapshots, snapshotTaker } from "./snapshot.js";
import { tell } from "./telling.js";

const BOOT = `
import sys
sys.path.append("/core.zip")
import rulebinder.runtime.boot as boot
`;
export const root = new URL("../../../", location.href).href;
export const snapshots = new Snapshots({ root, ...config.python });
const folder = root + config.python.folder;

/**
 * Asks for every file at once. Left alone, Pyodide compiles its WebAssembly last of all.
 * @param {boolean} needsRest
 * @param {Response} [saved] the snapshot
 */
export function fetchPython(needsRest, saved) {
  const countedAndUnpacked = (/** @type {Response} */ response) => unpacked(counted(response));
  return {
    needsRest,
    compiled: needsRest ? compileWhole() : fetched(`${folder}first.wasm`, (file) => compile(counted(file))),
    library: fetched(`${folder}library.bin`, countedAndUnpacked),
    core: fetched(root + config.python.core + location.search, countedAndUnpacked),
    glue: imported(`${folder}pyodide.asm.js`),
    restore: saved && restoring(saved),
  };
}

/** @param {Response} response browsers insist on its type */
function compile(response) {
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
}

async function compileWhole() {
  const [first, rest] = await Promise.all([
    bytesAt(`${folder}first.wasm`),
    fetched(`${folder}rest.bin`, unpacked),
  ]);
  return WebAssembly.compile(joined(first, rest.buffer));
}

/** A function that the first part lacks calls this. The page then ends this worker. */
function askForRest() {
  tell({ needsRest: true });
  throw new Error("This needs the rest of Python.");
}

/**
 * @param {ReturnType<typeof fetchPython>} files
 * @param {(error: unknown) => Promise<never>} fail Pyodide would hide why a file didn't load
 * @returns {Promise<any>} Pyodide
 */
export async function startPython({ needsRest, compiled, library, core, glue, restore }, fail) {
  /** @type {ReturnType<typeof snapshotTaker> | undefined} */
  let takeSnapshot;
  globalThis.fetch = async (asked) =>
    new Response(`${asked}`.endsWith(".wasm") ? null : await library.catch(fail));
  WebAssembly.instantiateStreaming = async (_, imports = {}) => {
    if (!needsRest) imports.env._abort_js = askForRest;
    const module = await compiled.catch(fail);
    const instance = await WebAssembly.instantiate(module, imports).catch(fail);
    if (!restore) takeSnapshot = snapshotTaker(/** @type {any} */ (instance.exports), config.python.data);
    return { module, instance };
  };
  /** @param {object} settings */
  const createPyodideModule = async (settings) => (await glue).default(settings);
  // Not before now, since importing it compiles one of the modules that ios.js refuses.
  const { loadPyodide } = await imported(`${folder}pyodide.js`);
  const python = await loadPyodide({
    indexURL: folder,
    lockFileContents: config.python.lock,
    ...(restore?.(createPyodideModule) ?? { createPyodideModule, _makeSnapshot: true }),
  });
  python.FS.writeFile("/core.zip", await core);
  if (takeSnapshot) {
    python.runPython(BOOT);
    snapshots.keep(takeSnapshot(python)).catch(() => {}); // without one, the next start is only slower
  }
  return python;
}
