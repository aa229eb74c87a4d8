// The GM screen's page. It shows what is stored, whichever tab changed it.
import { one } from "../../dom.js";
import { mayPurge } from "../../offline/persistence.js";
import { t } from "../../site.js";
import { ready, store } from "../../state/device.js";
import { CARDS } from "../../state/kinds.js";
import { computed } from "../../vendor/signals.js";
import { html, nothing, repeat, show } from "../view.js";
import { purgeNoteView } from "./backup.js";
import { openCard } from "./card.js";
import { exportScreen, importScreen } from "./file.js";

/** @param {HTMLElement} screen */
export async function mount(screen) {
  const intro = screen.firstElementChild;
  const [isAtRisk] = await Promise.all([mayPurge(), ready]);
  // As text, so that the list is drawn again only when a card comes, goes or moves.
  const order = computed(() => JSON.stringify(store.now.all(CARDS).map(({ id }) => id)));
  /** @type {Map<string, ReturnType<typeof openCard>>} */
  const cards = new Map();

  /** @param {string} id */
  const cardElement = (id) => {
    const card = cards.get(id) ?? openCard(id);
    cards.set(id, card);
    return card.element;
  };
  /** @param {string[]} staying */
  const closeCards = (staying) => {
    for (const [id, card] of cards) {
      if (staying.includes(id)) continue;
      card.close();
      cards.delete(id);
    }
  };
  const stop = show(screen, () => {
    /** @type {string[]} */
    const ids = JSON.parse(order.value);
    closeCards(ids);
    return html`
      ${isAtRisk && ids.length ? purgeNoteView() : nothing}
      <div class="rb-cards-out">${ids.length ? repeat(ids, (id) => id, cardElement) : intro}</div>
      <div class="rb-actions">
        <button type="button" @click=${exportScreen}>${t("Export")}</button>
        <button type="button" @click=${() => one("[type=file]", screen).click()}>${t("Import")}</button>
        <button type="button" @click=${() => print()}>${t("Print")}</button>
        <input type="file" accept=".json,application/json" hidden @change=${importPicked} />
      </div>
    `;
  });
  addEventListener("rb-arrive", function leave() {
    if (screen.isConnected) return;
    removeEventListener("rb-arrive", leave);
    stop();
    closeCards([]);
  });
}

/** @param {{target: HTMLInputElement}} event */
function importPicked({ target }) {
  if (target.files?.[0]) importScreen(target.files[0]);
  target.value = "";
}
