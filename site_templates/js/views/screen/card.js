// One card of the GM screen. Each follows its own record, so typing in one draws no other.
import { computed, signal } from "@preact/signals-core";
import { el } from "../../dom.js";
import { excerpt } from "../../find/excerpt.js";
import { copyTranscript } from "../copy.js";
import { LoadError, siteUrl, t } from "../../site.js";
import { cardsIn } from "../../state/belonging.js";
import { gameOf, nameOf } from "../../state/cards.js";
import { store } from "../../state/device.js";
import { CARDS } from "../../state/kinds.js";
import { campaignOfCard } from "../../state/owners.js";
import { wordsOf } from "../result/parts.js";
import { html, nothing, show, when } from "../view.js";
import { keepResultsIn } from "./card-results.js";
import { editorView } from "./editor.js";
import { keptView } from "./kept.js";
import { KeptResult } from "./kept-result.js";
import { makersOf } from "./makers.js";
import { removeCard } from "./pins.js";
import { isFolded, noteFolded } from "./places.js";

/** @import {Card, KeptCard, PinCard} from "../../state/types.js" */

/** @param {string} id */
export function openCard(id) {
  const card = computed(() => store.now.get(CARDS, id));
  const first = /** @type {NonNullable<typeof card.value>} */ (card.peek());
  const element = el("details", {
    class: "rb-card",
    open: !isFolded(id),
    "data-game": gameOf(first),
    "data-place": id,
  });
  element.addEventListener("toggle", () => noteFolded(id, !element.open));
  keepResultsIn(id, element);
  const kept = new KeptResult(id);
  const contents = first.type === "pin" ? pinContents(first) : keptContents(kept);
  const stopReading = card.subscribe((latest) => latest?.type === "result" && kept.readValues());
  const stopDrawing = show(element, () => {
    if (!card.value) return nothing;
    const { body, actions } = contents(card.value);
    const gist = card.value.type === "result" ? wordsOf(card.value.headline) : "";
    return html`
      <summary><span data-gist=${gist}>${nameView(card.value)}</span></summary>
      <div>${body}</div>
      <div class="rb-actions">
        ${actions}
        <button type="button" @click=${() => moveUp(id)}>${t("Move up")}</button>
        <button type="button" @click=${() => removeCard(id)}>${t("Remove")}</button>
      </div>
    `;
  });
  return { element, close: () => [stopReading(), stopDrawing()] };
}

/**
 * A character that still bears its generator's title is known by its own name.
 * @param {Card} card
 */
function nameView(card) {
  const name = card.type === "result" && nameOf(card);
  return name && name !== card.title ? html`${name} <small>${card.title}</small>` : card.title;
}

/** @typedef {(card: any) => {body: unknown, actions: unknown}} Contents */

/** @type {(pin: PinCard) => Contents} */
function pinContents({ url }) {
  const body = signal(/** @type {unknown} */ (nothing));
  excerpt(siteUrl(url)).then(
    ({ content }) => {
      body.value = content;
      content.dispatchEvent(new Event("rb-mount", { bubbles: true }));
    },
    (error) => {
      const cause = error instanceof LoadError ? error.message : "";
      body.value = html`<p class="rb-note">${t("This page can't be shown here.")} ${cause}</p>`;
    },
  );
  return () => ({
    body: body.value,
    actions: html`<a class="rb-button" href=${siteUrl(url)}>${t("Open")}</a>`,
  });
}

/** @type {(kept: KeptResult) => Contents} */
function keptContents(kept) {
  const editing = signal(false);
  return (card) => ({
    body: editing.value ? editorView(card, kept) : [livingOfferView(card, kept.id), keptView(card, kept)],
    actions: html`
      <button type="button" aria-pressed=${editing.value} @click=${() => (editing.value = !editing.value)}>
        ${t("Edit")}
      </button>
      <button type="button" @click=${() => copyTranscript(card)}>${t("Copy")}</button>
    `,
  });
}

/** @type {(card: KeptCard, id: string) => unknown} */
function livingOfferView(card, id) {
  const make = async () => (await import("./bring-to-life.js")).bringToLife(id);
  return when(
    makersOf(gameOf(card))?.generators.some(
      ({ url, several }) => !several && card.link.startsWith(`${url}?`),
    ),
    () =>
      html`<div class="rb-actions">
        <button type="button" @click=${make}>${t("Make a living sheet")}</button>
      </div>`,
  );
}

/** @param {string} id */
const moveUp = (id) =>
  store.change((draft) => {
    const card = draft.get(CARDS, id);
    const cards = card ? cardsIn(draft, campaignOfCard(card)) : [];
    const at = cards.findIndex((card) => card.id === id);
    if (at < 1) return;
    const [above, own] = [cards[at - 1], cards[at]];
    // Two cards can share a place, which a plain swap would leave as they are.
    draft.put(CARDS, own.id, own.data, Math.min(above.place, own.place - 0.5));
    draft.put(CARDS, above.id, above.data, own.place);
  });
