// Long text that two tabs have typed in at once.

/**
 * The one stretch of `base` that was replaced to give `text`.
 * @type {(base: string, text: string) => {from: number, to: number, put: string}}
 */
function editOf(base, text) {
  const most = Math.min(base.length, text.length);
  let [start, end] = [0, 0];
  while (start < most && base[start] === text[start]) start++;
  while (start + end < most && base.at(-1 - end) === text.at(-1 - end)) end++;
  return { from: start, to: base.length - end, put: text.slice(start, text.length - end) };
}

/**
 * `present`, with whatever took `base` to `wanted`. Where both changed the same lines, both versions
 * of those lines are kept.
 * @type {(base: string, wanted: string, present: string) => string}
 */
export function mergeText(base, wanted, present) {
  if (base === present || wanted === present) return wanted;
  if (base === wanted) return present;
  const [theirs, own] = [editOf(base, present), editOf(base, wanted)];
  const [first, second] = own.from < theirs.from ? [own, theirs] : [theirs, own];
  if (first.to < second.from)
    return [
      base.slice(0, first.from),
      first.put,
      base.slice(first.to, second.from),
      second.put,
      base.slice(second.to),
    ].join("");
  const lines = present.split("\n");
  const known = new Set(["", ...lines, ...base.split("\n")]);
  return [...lines, ...wanted.split("\n").filter((line) => !known.has(line))].join("\n");
}
