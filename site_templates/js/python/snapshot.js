// Python's memory after start-up, kept on the device so that later starts skip the work.
// All of this is private to Pyodide, which is why its version is pinned.

// Only the blocks that differ from a new instance's memory are kept, so a snapshot suits
// both parts of the WebAssembly. `runtime/splitting.py` relies on this size.
const BLOCK = 8192;
const WORDS = BLOCK / 4;

/** @typedef {{memory: WebAssembly.Memory, sbrk: (more: number) => number}} Exports */

export class Snapshots {
  /** @param {{root: string, folder: string, version: string}} setup */
  constructor({ root, folder, version }) {
    this.cacheName = `rulebinder:${new URL(root).pathname}:snapshot`;
    this.key = root + folder + version;
  }

  async find() {
    return caches.match(this.key, { cacheName: this.cacheName });
  }

  forget() {
    return caches.delete(this.cacheName);
  }

  /** @param {Response} snapshot */
  async keep(snapshot) {
    await this.forget();
    await (await caches.open(this.cacheName)).put(this.key, snapshot);
  }
}

/**
 * Call this before the instance has run, and what it gives once Python has started.
 * @param {Exports} instance
 * @param {number} dataBytes how much of its memory is not all zeros yet
 * @returns {(python: any) => Response}
 */
export function snapshotTaker({ memory, sbrk }, dataBytes) {
  const untouched = new Int32Array(memory.buffer.slice(0, Math.ceil(dataBytes / BLOCK) * BLOCK));
  return (python) => {
    const words = new Int32Array(memory.buffer);
    const parts = [headerOf(python)];
    let blocks = "";
    for (let at = 0; at * 4 < sbrk(0); at += WORDS) {
      const block = words.subarray(at, at + WORDS);
      const isChanged = differs(block, untouched.subarray(at, at + WORDS));
      if (isChanged) parts.push(block);
      blocks += isChanged ? "1" : "0";
    }
    return new Response(new Blob(parts), { headers: { blocks } });
  };
}

/**
 * @param {Int32Array} block
 * @param {Int32Array} earlier zeros follow its end
 */
function differs(block, earlier) {
  let at = 0;
  while (at < earlier.length && block[at] === earlier[at]) at++;
  if (at < earlier.length) return true;
  while (at < WORDS && block[at] === 0) at++;
  return at < WORDS;
}

/**
 * Pyodide's own snapshot, less the copy of all memory.
 * @param {any} python
 * @returns {ArrayBufferView<ArrayBuffer>}
 */
function headerOf(python) {
  const { HEAP8 } = python._module;
  python._module.HEAP8 = new Int8Array();
  try {
    return python.makeMemorySnapshot();
  } finally {
    python._module.HEAP8 = HEAP8;
  }
}

/**
 * Begins to read a snapshot. What it gives makes the options for `loadPyodide` to start from it.
 * @param {Response} saved
 */
export function restoring(saved) {
  const blocks = saved.headers.get("blocks") ?? "";
  const reading = saved.arrayBuffer();
  return (/** @type {(settings: object) => Promise<any>} */ createModule) => ({
    _loadSnapshot: new Uint8Array(),
    /** @param {object} settings */
    async createPyodideModule(settings) {
      const module = await createModule(settings);
      const snapshot = new Uint8Array(await reading);
      const restoreHeader = module.API.restoreSnapshot;
      module.API.restoreSnapshot = () => restoreHeader(copyBlocks(snapshot, blocks, module.HEAPU8));
      return module;
    },
  });
}

/**
 * @param {Uint8Array<ArrayBuffer>} snapshot
 * @param {string} blocks a 1 for each block of memory that it holds
 * @param {Uint8Array} memory
 * @returns {Uint8Array} Pyodide's header, whose second word is its length
 */
function copyBlocks(snapshot, blocks, memory) {
  const header = snapshot.subarray(0, new DataView(snapshot.buffer).getUint32(4, true));
  let at = header.length;
  [...blocks].forEach((isKept, n) => {
    if (isKept === "1") memory.set(snapshot.subarray(at, (at += BLOCK)), n * BLOCK);
  });
  if (at !== snapshot.length) throw new Error("The snapshot is damaged.");
  return header;
}
