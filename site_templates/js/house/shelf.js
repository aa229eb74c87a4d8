// Where a device keeps what the press has made. It is only a cache: what is lost is made again.
import { openDB } from "idb";
import { storageKey } from "../preferences.js";

const STORE = "editions";
const PATIENCE = 3000;

/** @type {ReturnType<typeof openDB> | undefined} */
let opening;

function database() {
  const forget = () => (opening = undefined);
  return (opening ??= openDB(storageKey(STORE), 1, {
    upgrade: (made) => made.createObjectStore(STORE),
    blocking: () => opening?.then((open) => open.close()).then(forget),
    terminated: forget,
  }));
}

/**
 * Nothing, if it isn't there, was made for another `key`, or storage doesn't answer.
 * @param {string} game
 * @param {string} key
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function taken(game, key, name) {
  const read = async () => (await database()).get(STORE, [game, name]);
  const kept = await Promise.race([
    read().catch(() => {}),
    new Promise((late) => setTimeout(late, PATIENCE)),
  ]);
  return kept?.key === key ? kept.value : undefined;
}

/**
 * Whether all of it was kept. With `anew`, what the game had goes first. Otherwise, it is kept only
 * beside the rest of its edition, which another tab may have replaced.
 * @param {string} game
 * @param {string} key
 * @param {Record<string, unknown>} things by name
 * @param {boolean} [anew]
 */
export async function shelve(game, key, things, anew) {
  try {
    const { store, done } = (await database()).transaction(STORE, "readwrite");
    done.catch(() => {});
    if (anew) await store.delete(IDBKeyRange.bound([game], [game, []]));
    else if ((await store.get([game])) !== key) return false;
    const puts = Object.entries(things).map(([name, value]) => store.put({ key, value }, [game, name]));
    await Promise.all([store.put(key, [game]), ...puts, done]);
    return true;
  } catch {
    return false;
  }
}
