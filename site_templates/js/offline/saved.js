// This device's copy of the site. Downloads change nothing until one write of `state` commits them.
import { fetchOk, LoadError, loadError, reloadIfSafe, root, siteUrl, t } from "../site.js";

/** @import {Download, Manifest} from "../types.js" */

// The service worker reads the same names.
const CACHE = `rulebinder:${root.pathname}:offline`;
const SHELL = "assets";
const FORMAT = 1;

export const changes = new BroadcastChannel(CACHE);

/**
 * A record beside the files: the `state`, a downloaded `update`, or an `unfinished` save.
 * A commit forgets all but the state.
 * @typedef {"state" | "update" | "unfinished"} Note
 */

/** @param {Note} name */
const noteKey = (name) => siteUrl(`offline/${name}`);

/** @param {Note} name */
export async function noted(name) {
  return (await caches.match(noteKey(name), { cacheName: CACHE }))?.json().catch(() => undefined);
}

/**
 * @param {Note} name
 * @param {object} record
 */
export async function note(name, record) {
  await (await caches.open(CACHE)).put(noteKey(name), new Response(JSON.stringify(record)));
}

/** @param {Note} name */
export async function forgetNote(name) {
  if (await caches.has(CACHE)) await (await caches.open(CACHE)).delete(noteKey(name));
}

/** @returns {Promise<Manifest | undefined>} */
export const savedState = () => noted("state");

/** @returns {Promise<Manifest>} */
export async function published() {
  const response = await fetchOk(siteUrl("offline/manifest.json"), { cache: "no-store" });
  return response.json().catch(() => Promise.reject(damaged()));
}

const damaged = () => new LoadError(t("A file arrived damaged."));

/**
 * Why a save or an update failed.
 * @param {any} error
 * @returns {string}
 */
export const causeOf = (error) =>
  error.name === "QuotaExceededError" ? t("This device is out of space.") : error.message;

/** @param {Manifest} state */
export const stampOf = (state) => state.packs[SHELL].stamp;

/** @param {Manifest | undefined} state */
export const gamesIn = (state) => Object.keys(state?.packs ?? {}).filter((name) => name !== SHELL);

/**
 * What the manifest says that these games need.
 * @param {Manifest} manifest
 * @param {string[]} games
 * @returns {Manifest}
 */
export function stateFor(manifest, games) {
  const packs = Object.entries(manifest.packs).filter(([name]) => name === SHELL || games.includes(name));
  return { format: FORMAT, packs: Object.fromEntries(packs), runtime: manifest.runtime };
}

/** @param {Manifest} state */
const downloadsOf = (state) => [...state.runtime, ...Object.values(state.packs)];

/** @param {Download} download */
const keysOf = ({ url }) => [siteUrl(url), ...(url.endsWith(".pack") ? [`${siteUrl(url)}?index`] : [])];

/**
 * What the cache lacks. The browser may drop things at any time, so this always looks.
 * @param {Manifest} state
 */
export async function missing(state) {
  const requests = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const held = new Set(requests.map(({ url }) => url));
  return downloadsOf(state).filter((download) => !keysOf(download).every((key) => held.has(key)));
}

/** @param {Download[]} downloads */
const sizeOf = (downloads) => downloads.reduce((sum, { bytes }) => sum + bytes, 0);

/**
 * @param {Manifest} state
 * @param {(share: number) => void} [progress]
 */
export async function download(state, progress = () => {}) {
  const downloads = await missing(state);
  const cache = await caches.open(CACHE);
  const total = sizeOf(downloads);
  const { gzipped, inBlocks } = await import("./blocks.js");
  // An older service worker can't read what is kept gzipped.
  await (await navigator.serviceWorker.getRegistration())?.update().catch(() => {});
  let done = 0;
  for (const one of downloads) {
    const bytes = await contentOf(one, (received) =>
      progress((done + Math.min(received, one.bytes)) / total),
    );
    done += one.bytes;
    const [key, indexKey] = keysOf(one);
    if (indexKey) {
      const { blocks, index } = await inBlocks(bytes);
      await cache.put(key, new Response(blocks));
      await cache.put(indexKey, new Response(JSON.stringify(index)));
    } else if (key.endsWith(".wasm")) {
      await cache.put(key, new Response(await gzipped(bytes), { headers: { gzipped: "yes" } }));
    } else {
      await cache.put(key, new Response(bytes));
    }
  }
}

/**
 * A file's bytes, verified and unpacked.
 * @param {Download} download
 * @param {(received: number) => void} progress
 */
async function contentOf({ url, sha256, unpacked }, progress) {
  const response = await fetchOk(siteUrl(url), { cache: "no-cache" }); // a failure may be cached too
  let received = 0;
  const counted = new TransformStream({
    transform(chunk, stream) {
      progress((received += chunk.length));
      stream.enqueue(chunk);
    },
  });
  const bytes = await bytesOf(response.body?.pipeThrough(counted)).catch(() =>
    Promise.reject(loadError(url)),
  );
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const found = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  // The browser has already unpacked what a host sends with `Content-Encoding: gzip`.
  if (found === (unpacked?.sha256 ?? sha256)) return bytes;
  if (found === sha256)
    return bytesOf(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  await fetch(siteUrl(url), { cache: "reload" }).catch(() => {}); // or a retry would get the same bytes
  throw damaged();
}

/** @param {ReadableStream} [stream] */
const bytesOf = async (stream) => new Uint8Array(await new Response(stream).arrayBuffer());

/**
 * Switch to a state whose files are all here, then drop what only the old one used.
 * @param {Manifest} state
 */
export async function commit(state) {
  if (!gamesIn(state).length) return void (await caches.delete(CACHE));
  if ((await missing(state)).length) throw new Error(t("The browser didn't keep every file."));
  await note("state", state);
  const cache = await caches.open(CACHE);
  new BroadcastChannel(`${CACHE}:committed`).postMessage("");
  const wanted = new Set([noteKey("state"), ...downloadsOf(state).flatMap(keysOf)]);
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

/**
 * Whether `state` has another version of anything in `older`.
 * @param {Manifest} state
 * @param {Manifest | undefined} older
 */
export function differs(state, older) {
  const urls = new Set(downloadsOf(state).map(({ url }) => url));
  return Boolean(older && downloadsOf(older).some(({ url }) => !urls.has(url)));
}

/**
 * One tab at a time, since a commit deletes what another might be downloading.
 * @template Done
 * @param {() => Promise<Done>} work
 */
export const exclusively = (work) => navigator.locks.request(CACHE, work);

/** Pages, data and Python change together, in every tab. */
export function reloadEverywhere() {
  changes.postMessage("updated");
  reloadIfSafe();
}
