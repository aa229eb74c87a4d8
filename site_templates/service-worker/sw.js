// Serves what the page has saved (see js/offline/saved.js), and leaves the rest to the network.
// It holds no version of its own, so an update never depends on replacing it.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(worker.registration.scope);
const cacheName = `rulebinder:${root.pathname}:offline`;

/** @type {Record<string, string>} */
const TYPES = {
  html: "text/html; charset=utf-8",
  css: "text/css",
  js: "text/javascript",
  mjs: "text/javascript",
  json: "application/json",
  webmanifest: "application/manifest+json",
  wasm: "application/wasm",
  txt: "text/plain",
  svg: "image/svg+xml",
  pdf: "application/pdf",
};

/** @typedef {{index: Record<string, number[]>, files: Blob, unpacked: Map<number, Promise<ArrayBuffer>>}} Pack */
const BLOCKS_HELD = 8;
/** @type {Map<string, Pack>} */
const opened = new Map();
// Passing a page's files through costs time, so with nothing saved only the page itself is.
let foundNothing = false;
let savedSince = false;
new BroadcastChannel(`${cacheName}:committed`).onmessage = () => (savedSince = true);

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (foundNothing && !savedSince && mode !== "navigate") return;
  if (method === "GET" && url.startsWith(root.href) && !url.startsWith(`${root}offline/`)) {
    event.respondWith(respond(event.request));
  }
});

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const path = url.pathname.slice(root.pathname.length);
  // A page from the network may be newer than what is saved, and must have its own files.
  const stamp = request.mode !== "navigate" && url.search.startsWith("?rb=") ? url.search : "";
  const saved = await fromSaved(path, stamp).catch(() => null);
  if (saved) return saved;
  try {
    return await fetch(request);
  } catch (error) {
    if (request.mode !== "navigate") throw error;
    if (await fromSaved(`${path}/`)) return Response.redirect(`${root}${path}/${url.search}`);
    return (await fromSaved("404.html", "", 404)) ?? Response.error();
  }
}

/** @param {string} path */
const cached = (path) => caches.match(root + path, { cacheName });

/**
 * @param {string} path
 * @param {string} [stamp] the version of the site that is wanted, if it matters
 * @param {number} [status]
 */
async function fromSaved(path, stamp = "", status = 200) {
  const state = await (await cached("offline/state"))?.json();
  foundNothing = !state;
  const own = state?.packs.assets;
  if (!own || (stamp && stamp !== own.stamp && stamp !== own.scripts)) return null;
  const file = decodeURIComponent(path).replace(/(^|\/)$/, "$1index.html");
  const headers = { "Content-Type": TYPES[file.split(".").at(-1) ?? ""] ?? "application/octet-stream" };
  if (file.startsWith("assets/runtime/")) {
    const response = await cached(path);
    if (!response?.headers.has("gzipped")) return response && new Response(response.body, { headers });
    return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")), { headers });
  }
  const top = file.split("/")[0];
  const pack = await open(state.packs[Object.hasOwn(state.packs, top) ? top : "assets"].url);
  if (!pack || !Object.hasOwn(pack.index, file)) return null;
  const bytes = await bytesOf(pack, pack.index[file]);
  // A pack leaves the site's stamp blank, so that an edit to one game changes no other's.
  const isStamped = file.endsWith(".html") || file === "assets/rb/stamp.txt";
  const body = isStamped ? new TextDecoder().decode(bytes).replace("?rb=THE-SITE", own.stamp) : bytes;
  return new Response(body, { status, headers });
}

/**
 * @param {Pack} pack
 * @param {number[]} place see js/offline/blocks.js. What 0.1.0 saved has no blocks.
 */
async function bytesOf({ files, unpacked }, [start, length, blockStart, blockLength]) {
  if (!blockLength) return files.slice(start, start + length).arrayBuffer();
  let block = unpacked.get(blockStart);
  if (!block) {
    if (unpacked.size >= BLOCKS_HELD) unpacked.clear();
    const stream = files.slice(blockStart, blockStart + blockLength).stream();
    block = new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    unpacked.set(blockStart, block);
    block.catch(() => unpacked.delete(blockStart));
  }
  return (await block).slice(start, start + length);
}

/** @param {string} url */
async function open(url) {
  if (!opened.has(url)) {
    const [index, files] = await Promise.all([cached(`${url}?index`), cached(url)]);
    if (index && files)
      opened.set(url, { index: await index.json(), files: await files.blob(), unpacked: new Map() });
  }
  return opened.get(url);
}
