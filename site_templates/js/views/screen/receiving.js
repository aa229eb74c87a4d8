// Going to what a link or a file has brought. The scripts that read them come when first needed.
import { signal } from "@preact/signals-core";
import { addressOfSheet, goTo, routeNow } from "./route.js";

/** Whether the core has yet to say what has come. */
export const isReceiving = signal(false);

/** @param {(scripts: typeof import("./importing.js")) => Promise<string | false | void>} read */
async function receive(read) {
  isReceiving.value = true;
  return import("./importing.js").then(read).finally(() => (isReceiving.value = false));
}

/**
 * A link that was refused stays in the address, so that a reload tries it again.
 * @param {string} packed
 */
export async function openLink(packed) {
  const id = await receive(({ readLink }) => readLink(packed));
  if (id !== false && routeNow().open === packed) goTo(id ? addressOfSheet(id) : "", { replace: true });
}

/** @param {{target: HTMLInputElement}} event */
export async function openPicked({ target }) {
  const [file] = target.files ?? [];
  target.value = "";
  const id = file && (await receive(({ readPicked }) => readPicked(file)));
  if (id && target.isConnected) goTo(addressOfSheet(id));
}
