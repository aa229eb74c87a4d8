// A tool's odds, as bars.
import { el } from "../dom.js";
import { t } from "../site.js";

/** @param {{odds: Record<string, string>, percent: Record<string, string>, labels: Record<string, string>, samples?: number, depth?: number}} answer */
export function drawOdds({ odds, percent, labels, samples, depth }) {
  const bars = Object.keys(odds).flatMap((key) => [
    el("span", {}, labels[key]),
    el("i", { style: `width:${percent[key].replace(/[<>]/, "")}` }),
    el("span", { title: odds[key] }, percent[key]),
  ]);
  const exact = depth
    ? t("Each die is followed through {depth} explosions.", { depth })
    : t("These odds are exact.");
  const note = samples ? t("Sampled from {samples} runs, so not exact.", { samples }) : exact;
  return el("div", {}, el("div", { class: "rb-bars" }, bars), el("p", { class: "rb-note" }, note));
}
