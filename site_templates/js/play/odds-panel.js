// The fold under a check's form that shows its odds.
import { el, fill } from "../dom.js";
import { t } from "../site.js";
import { drawFault, drawWaiting } from "./drawing.js";

/** @param {() => Promise<any>} count asks the core for the odds of the form as it stands */
export function oddsPanel(count) {
  const out = el("div");
  const element = el("details", { ontoggle: refresh }, el("summary", {}, t("Odds")), out);
  let latest = 0;
  async function refresh() {
    const mine = ++latest;
    if (!element.open) return void fill(out);
    if (!out.firstChild) fill(out, drawWaiting());
    const { drawOdds } = await import("./odds.js");
    const drawn = await count().then(drawOdds, (error) => drawFault(error, refresh));
    if (mine === latest) fill(out, drawn);
  }
  return { element, refresh };
}
