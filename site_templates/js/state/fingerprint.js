// A short mark by which to tell whether a sheet or a fight is still the same.

/** @type {WeakMap<object, string>} */
const fingerprints = new WeakMap();

/**
 * FNV-1a of its text, with the length.
 * @param {object} data
 */
export function fingerprint(data) {
  if (!fingerprints.has(data)) {
    const text = JSON.stringify(data);
    let hash = 0x811c9dc5;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    fingerprints.set(data, `${text.length} ${hash}`);
  }
  return fingerprints.get(data);
}
