// What the worker fetches. A failure throws what the page needs to say why: a file or a script.
import config from "../config.js";
import { tell } from "./telling.js";

const plainFetch = fetch; // starting.js replaces it
let received = 0;
let telling = 0;

/**
 * @template Read
 * @param {string} file
 * @param {(response: Response) => Promise<Read>} read
 * @returns {Promise<Read>}
 */
export async function fetched(file, read) {
  const response = await plainFetch(file).catch(() => null);
  if (!response?.ok) throw { file, status: response?.status };
  // A download that is cut short fails with one of these.
  const wasCut = (/** @type {Error} */ { name }) => name === "TypeError" || name === "AbortError";
  return read(response).catch((error) => Promise.reject(wasCut(error) ? { file } : error));
}

/** @param {string} file */
export const bytesAt = (file) =>
  fetched(file, async (response) => new Uint8Array(await response.arrayBuffer()));

/** @param {string} script */
export const imported = (script) => import(script).catch(() => Promise.reject({ script }));

/** @param {Response} response */
export async function unpacked({ body }) {
  return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/**
 * Counts how much of Python has arrived. It reads a copy, since browsers cache the
 * compiled code only of a response that came straight from the network.
 * @param {Response} response
 */
export function counted(response) {
  /** @param {Uint8Array} chunk */
  function write(chunk) {
    received += chunk.length;
    // Files from the cache come too fast for every percent to be worth drawing.
    if (received >= config.python.bytes) tellProgress();
    else telling ||= setTimeout(tellProgress, 50);
  }
  const copy = response.clone().body;
  copy?.pipeTo(new WritableStream({ write })).catch(() => {});
  return response;
}

function tellProgress() {
  telling = 0;
  const downloaded = Math.floor((100 * received) / config.python.bytes);
  if (downloaded) tell({ downloaded });
}
