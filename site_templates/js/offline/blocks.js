// A pack as the device keeps it: in gzipped blocks, so that it is small and a page unpacks only one.

const BLOCK = 200_000;

/** @param {Uint8Array<ArrayBuffer>} bytes */
export const gzipped = (bytes) =>
  new Response(new Response(bytes).body?.pipeThrough(new CompressionStream("gzip"))).arrayBuffer();

/**
 * The index gives each file's start and length in its block, and then that block's own.
 * @param {Uint8Array<ArrayBuffer>} pack a line of JSON that places each file, and then the files
 */
export async function inBlocks(pack) {
  const split = pack.indexOf(10);
  /** @type {Record<string, number[]>} */
  const index = JSON.parse(new TextDecoder().decode(pack.subarray(0, split)));
  const files = pack.subarray(split + 1);
  const places = Object.values(index).sort(([one], [other]) => one - other);
  const blocks = [];
  let [first, stored] = [0, 0];
  for (const [last, [start, length]] of places.entries()) {
    const [from] = places[first];
    if (start + length - from < BLOCK && last + 1 < places.length) continue;
    const block = await gzipped(files.subarray(from, start + length));
    for (const place of places.slice(first, last + 1)) {
      place[0] -= from;
      place.push(stored, block.byteLength);
    }
    blocks.push(block);
    [first, stored] = [last + 1, stored + block.byteLength];
  }
  return { index, blocks: new Blob(blocks) };
}
