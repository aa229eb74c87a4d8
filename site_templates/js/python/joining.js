// Puts Python's WebAssembly together again from the two parts that `runtime/splitting.py` makes.

/**
 * @param {Uint8Array} first
 * @param {ArrayBuffer} rest a count, that many of (keep, drop, insert), and the bytes to insert
 */
export function joined(first, rest) {
  const [count] = new Uint32Array(rest, 0, 1);
  const splices = new Uint32Array(rest, 4, 3 * count);
  const inserts = new Uint8Array(rest, 4 + splices.byteLength);
  const whole = new Uint8Array(first.length + inserts.length);
  let [length, inFirst, inRest] = [0, 0, 0];
  /** @param {Uint8Array} bytes */
  const append = (bytes) => {
    whole.set(bytes, length);
    length += bytes.length;
  };
  for (let at = 0; at < splices.length; at += 3) {
    const [keep, drop, insert] = splices.subarray(at, at + 3);
    append(first.subarray(inFirst, inFirst + keep));
    append(inserts.subarray(inRest, (inRest += insert)));
    inFirst += keep + drop;
  }
  append(first.subarray(inFirst));
  return whole.subarray(0, length);
}
