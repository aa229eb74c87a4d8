// What the worker tells its page. One that started early holds it back until the page listens.

/** @type {object[] | null} */
let held = [];

/** @param {object} message */
export function tell(message) {
  if (held) held.push(message);
  else postMessage(message);
}

export function beginTelling() {
  for (const message of held ?? []) postMessage(message);
  held = null;
}
