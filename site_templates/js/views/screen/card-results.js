// What was last rolled in a pinned page's forms, kept so that it is still there on the way back.
import { stamp } from "../../site.js";
import { store } from "../../state/device.js";
import { CARDS, RESULTS } from "../../state/kinds.js";
import { same } from "../../state/merge.js";

/**
 * @param {string} id the card's
 * @param {HTMLElement} card
 */
export function keepResultsIn(id, card) {
  card.addEventListener("rb-tool", (event) => {
    /** @type {import("../../play/tool.js").Tool} */
    const tool = /** @type {CustomEvent} */ (event).detail;
    const key = JSON.stringify([tool.target, tool.place.settings]);
    const kept = store.now.get(RESULTS, id)?.[key];
    // Another version of the site may draw results differently, but it can make a character again.
    if (kept?.stamp === stamp) tool.showAgain(kept.result);
    else if (kept?.result?.type === "generator") tool.open(kept.result.query);
    tool.result.subscribe((result) => {
      if (!result || same(result, kept?.result)) return;
      store.change((draft) => {
        if (draft.get(CARDS, id))
          draft.put(RESULTS, id, { ...draft.get(RESULTS, id), [key]: { stamp, result } });
      });
    });
  });
}
