// The cards that are in the page. Each draws itself, so the list changes only when one comes, goes or moves.
import { currentCampaign } from "../../play/campaigns.js";
import { steady } from "../../play/steady.js";
import { isSpoiler } from "../../site.js";
import { cardsIn } from "../../state/belonging.js";
import { store } from "../../state/device.js";
import { repeat } from "../view.js";
import { openCard } from "./card.js";

export class OpenCards {
  ids = steady(() =>
    (currentCampaign.value ? cardsIn(store.now, currentCampaign.value.id) : [])
      .filter(({ data }) => !isSpoiler(data.type === "pin" ? data.url : data.link))
      .map(({ id }) => id),
  );
  /** @type {Map<string, ReturnType<typeof openCard>>} */
  #open = new Map();

  /** @param {boolean} isShown while they are out of sight, no more are opened */
  view(isShown) {
    const ids = this.ids.value.filter((id) => isShown || this.#open.has(id));
    this.close(ids);
    for (const id of ids) if (!this.#open.has(id)) this.#open.set(id, openCard(id));
    return repeat(
      ids,
      (id) => id,
      (id) => this.#open.get(id)?.element,
    );
  }

  /** @param {string[]} staying */
  close(staying = []) {
    for (const [id, card] of this.#open) {
      if (staying.includes(id)) continue;
      card.close();
      this.#open.delete(id);
    }
  }
}
