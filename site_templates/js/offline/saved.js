// This device's copy of the site. Downloads change nothing until one write of `state` commits them.
import { root, siteUrl, t } from "../site.js";

/** @import {Download, Manifest} from "../types.js" */

// The service worker reads the same names.
const CACHE = `rulebinder:${root.pathname}:offline`;
const STATE = siteUrl("offline/state");
const SHELL = "assets";
const FORMAT = 1;

export const changes = new BroadcastChannel(CACHE);

/** @returns {Promise<Manifest | undefined>} */
export async function savedState() {
  return (await caches.match(STATE, { cacheName: CACHE }))?.json().catch(() => undefined);
}

/** @returns {Promise<Manifest>} */
export async function published() {
  return (await fetch(siteUrl("offline/manifest.json"), { cache: "no-store" })).json();
}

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
export const sizeOf = (downloads) => downloads.reduce((sum, { bytes }) => sum + bytes, 0);

/**
 * @param {Manifest} state
 * @param {(share: number) => void} [progress]
 */
export async function download(state, progress = () => {}) {
  const downloads = await missing(state);
  const cache = await caches.open(CACHE);
  let received = 0;
  for (const one of downloads) {
    const response = await fetch(siteUrl(one.url));
    const counted = new TransformStream({
      transform(chunk, stream) {
        progress((received += chunk.length) / sizeOf(downloads));
        stream.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(counted)).arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if ([...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") !== one.sha256) {
      throw new Error(t("A file arrived damaged."));
    }
    const [key, indexKey] = keysOf(one);
    if (!indexKey) {
      await cache.put(key, new Response(bytes));
      continue;
    }
    const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const pack = new Uint8Array(await new Response(unzipped).arrayBuffer());
    const split = pack.indexOf(10);
    await cache.put(key, new Response(pack.subarray(split + 1)));
    await cache.put(indexKey, new Response(pack.subarray(0, split)));
  }
}

/**
 * Switch to a state whose files are all here, then drop what only the old one used.
 * @param {Manifest} state
 */
export async function commit(state) {
  if (!gamesIn(state).length) return void (await caches.delete(CACHE));
  if ((await missing(state)).length) throw new Error(t("The browser didn't keep every file."));
  const cache = await caches.open(CACHE);
  await cache.put(STATE, new Response(JSON.stringify(state)));
  new BroadcastChannel(`${CACHE}:committed`).postMessage("");
  const wanted = new Set([STATE, ...downloadsOf(state).flatMap(keysOf)]);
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
  location.reload();
}
