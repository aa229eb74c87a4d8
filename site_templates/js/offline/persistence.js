// Whether the browser keeps what this site stores. Some have no `navigator.storage`.
import { isIos } from "../site.js";

export const askToPersist = () => navigator.storage?.persist?.().catch(() => false);

/** Safari, and so any browser on iOS, clears a site after seven idle days unless it is installed. */
export async function mayPurge() {
  const isSafari = isIos || /Macintosh.* Version\/.* Safari\//.test(navigator.userAgent);
  if (!isSafari || matchMedia("(display-mode: standalone)").matches) return false;
  return !(await navigator.storage?.persisted?.().catch(() => false));
}
