import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { inBlocks } from "../../site_templates/js/offline/blocks.js";

test("each file of a pack comes back from its own block", async () => {
  const files = { a: "a".repeat(150_000), empty: "", b: "b".repeat(150_000), c: "the last" };
  let end = 0;
  const places = Object.entries(files).map(([name, { length }]) => [
    name,
    [(end += length) - length, length],
  ]);
  const pack = `${JSON.stringify(Object.fromEntries(places))}\n${Object.values(files).join("")}`;
  const { index, blocks } = await inBlocks(new TextEncoder().encode(pack));
  for (const [name, [start, length, at, size]] of Object.entries(index)) {
    const block = gunzipSync(await blocks.slice(at, at + size).arrayBuffer());
    assert.equal(block.toString("utf8", start, start + length), files[name]);
  }
  assert.notEqual(index.c[2], index.a[2]);
});
