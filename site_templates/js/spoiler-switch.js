// The buttons that hide and show what is for the GM alone, and the link that hides it for others.
import { offerCopies } from "./find/share.js";
import { changePreference } from "./preferences.js";
import { t } from "./site.js";
import { LINK } from "./spoilers.js";

/** @param {HTMLElement} button whose value is "hide", "show" or "link" */
export function press(button) {
  const [value, { origin, pathname, search }] = [button.getAttribute("value"), location];
  if (value === "link") return offerCopies(t("A link that hides spoilers"), origin + pathname + LINK, []);
  changePreference("players", () => value === "hide");
  // Where nothing can be stored, the link still hides them until the next reload.
  history.replaceState(history.state, "", pathname + search + (value === "hide" ? LINK : ""));
  location.reload();
}
