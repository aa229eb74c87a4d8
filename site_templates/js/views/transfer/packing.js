// Any JSON, as a file or as text for a link's fragment, and back. What comes in is from outside.
import { t } from "../../site.js";

/** Its message names the cause, for the player. */
export class TransferError extends Error {}

/** A packed text starts with the version of its packing: zlib, then base64url. */
const PACKING = "1";
const DEEPEST = 40;

/** @param {unknown} thing */
export async function pack(thing) {
  const zipped = new Blob([JSON.stringify(thing)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${PACKING}-${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * It stops at `mostBytes`, so a short link can't unpack to something huge.
 * @param {string} packed
 * @param {number} mostBytes
 */
export async function unpack(packed, mostBytes) {
  const damaged = t("That link is damaged or cut short. Ask for it again, or for a file.");
  // Whatever a chat has stuck to its end, such as a full stop, is no part of it.
  const [, version, base64 = ""] = /^(\d+)-([\w-]*)/.exec(packed) ?? [];
  if (version && version !== PACKING)
    throw new TransferError(t("That link is from a newer Rulebinder. Update this site first."));
  const chunks = [];
  let size = 0;
  try {
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (one) =>
      one.charCodeAt(0),
    );
    const reader = inSlices(bytes).pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let read; size <= mostBytes && !(read = await reader.read()).done; size += read.value.length)
      chunks.push(read.value);
  } catch {
    throw new TransferError(damaged);
  }
  if (size > mostBytes)
    throw new TransferError(
      t("That link holds more than the limit of {size} MB.", { size: mostBytes / 1e6 }),
    );
  return parsed(await new Blob(chunks).text(), damaged);
}

/**
 * A browser unpacks each piece whole, so the pieces are small.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function inSlices(bytes) {
  let at = 0;
  return new ReadableStream({
    pull: (stream) => (at < bytes.length ? stream.enqueue(bytes.slice(at, (at += 1024))) : stream.close()),
  });
}

/** @type {(size: number, mostBytes: number) => void} */
export function refuseIfPast(size, mostBytes) {
  if (size > mostBytes)
    throw new TransferError(t("That file is past the limit of {size} MB.", { size: mostBytes / 1e6 }));
}

/**
 * @param {Blob} file
 * @param {number} mostBytes
 */
export async function readFile(file, mostBytes) {
  refuseIfPast(file.size, mostBytes);
  const text = await file.text().catch(() => "");
  if (!text.trim()) throw new TransferError(t("That file is empty, or can't be read."));
  const isJson = text.trimStart().startsWith("{");
  return parsed(
    text,
    isJson ? t("That file is damaged or cut short.") : t("That file isn't one that Rulebinder made."),
  );
}

/** @type {(text: string, damaged: string) => any} */
function parsed(text, damaged) {
  let thing;
  try {
    thing = JSON.parse(text);
  } catch {
    throw new TransferError(damaged);
  }
  if (isDeeperThan(thing, DEEPEST))
    throw new TransferError(
      t("What it holds is nested past the limit of {depth} levels.", { depth: DEEPEST }),
    );
  return thing;
}

/** @type {(thing: unknown, depth: number) => boolean} */
const isDeeperThan = (thing, depth) =>
  typeof thing === "object" &&
  thing !== null &&
  (!depth || Object.values(thing).some((inner) => isDeeperThan(inner, depth - 1)));

/**
 * A name that every system takes.
 * @param {string} name
 */
export const fileNameOf = (name) =>
  `${
    name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-")
      .replace(/^(.{60}).+/u, "$1") ?? "rulebinder"
  }.json`;
