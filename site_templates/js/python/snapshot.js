// Python's memory after start-up, kept on the device so that later starts skip the work.
// All of this is private to Pyodide, which is why its version is pinned.

// Half of the memory is zeros, so only the blocks that hold something are kept.
const BLOCK = 65536;

/**
 * The second word of Pyodide's header says where the memory begins.
 * @param {Uint8Array<ArrayBuffer>} snapshot
 */
const headerOf = (snapshot) => snapshot.subarray(0, new DataView(snapshot.buffer).getUint32(4, true));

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

  /** @param {Uint8Array<ArrayBuffer>} snapshot */
  async keep(snapshot) {
    const parts = [headerOf(snapshot)];
    let blocks = "";
    for (let at = parts[0].length; at < snapshot.length; at += BLOCK) {
      const used = new Int32Array(snapshot.buffer, at, BLOCK / 4).some(Boolean);
      if (used) parts.push(snapshot.subarray(at, at + BLOCK));
      blocks += used ? "1" : "0";
    }
    const response = new Response(new Blob(parts), { headers: { blocks } });
    await this.forget();
    await (await caches.open(this.cacheName)).put(this.key, response);
  }
}

/**
 * The options that make `loadPyodide` start from a snapshot, which is read while Pyodide sets itself up.
 * @param {Response} saved
 * @param {(settings: object) => Promise<any>} createModule
 */
export function restoring(saved, createModule) {
  const blocks = [...(saved.headers.get("blocks") ?? "")];
  const reading = saved.arrayBuffer();
  /** @param {object} settings */
  async function createPyodideModule(settings) {
    const module = await createModule(Object.assign(settings, { INITIAL_MEMORY: blocks.length * BLOCK }));
    const snapshot = new Uint8Array(await reading);
    const restoreHeader = module.API.restoreSnapshot;
    module.API.restoreSnapshot = () => {
      const header = headerOf(snapshot);
      let at = header.length;
      blocks.forEach((used, n) => {
        if (used === "1") module.HEAP8.set(snapshot.subarray(at, (at += BLOCK)), n * BLOCK);
      });
      if (at !== snapshot.length) throw new Error("The snapshot is damaged.");
      return restoreHeader(header);
    };
    return module;
  }
  return { createPyodideModule, _loadSnapshot: new Uint8Array() };
}
