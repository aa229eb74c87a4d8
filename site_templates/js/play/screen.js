// The GM screen's page. It shows what is stored, whichever tab changed it.
import { all, button, el, fill } from "../dom.js";
import { excerpt } from "../find/excerpt.js";
import { LoadError, siteUrl, t } from "../site.js";
import { follow } from "../store.js";
import { purgeNote } from "./backup.js";
import { copySheet } from "./copy.js";
import { drawEditor, drawKept } from "./kept.js";
import { KeptCard } from "./kept-card.js";
import { moveUp, removeFromScreen, screenItems } from "./pins.js";
import { exportScreen, importScreen } from "./screen-file.js";

/** @import {Kept, Pin} from "../types.js" */
/** @typedef {{element: HTMLElement, update?: (item: Kept) => void}} Card */

/** @param {HTMLElement} screen */
export function mount(screen) {
  const intro = screen.firstElementChild;
  const list = el("div", { class: "rb-cards-out" });
  const note = purgeNote();
  /** @type {Map<string, Card>} */
  const cards = new Map();
  const draw = () => {
    if (!screen.isConnected) return left.abort();
    const elements = screenItems().map((item) => {
      const card = cards.get(item.id) ?? (item.type === "pin" ? pinCard(item) : keptCard(item));
      cards.set(item.id, card);
      if (item.type === "result") card.update?.(item);
      return card.element;
    });
    note.hidden = !elements.length;
    const inPlace = elements.every((element, n) => element === list.children[n]);
    if (!elements.length) fill(list, intro);
    else if (!inPlace || elements.length !== list.children.length) fill(list, elements);
  };
  const left = new AbortController();
  follow("screen", draw, left.signal);
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await importScreen(picker.files[0]);
    picker.value = "";
  });
  const actions = [
    button(t("Export"), exportScreen),
    button(t("Import"), () => picker.click()),
    button(t("Print"), () => print()),
  ];
  fill(screen, note, list, el("div", { class: "rb-actions" }, actions, picker));
  draw();
}

/**
 * @param {string} id
 * @param {string} address whose first part is the game
 * @param {HTMLElement[]} parts
 * @param {HTMLElement[]} actions
 */
function frame(id, address, parts, actions) {
  const row = el(
    "div",
    { class: "rb-actions" },
    actions,
    button(t("Move up"), () => moveUp(id)),
    button(t("Remove"), () => removeFromScreen(id)),
  );
  return el("details", { class: "rb-card", open: true, "data-game": address.split("/")[0] }, parts, row);
}

/**
 * @param {Pin} pin
 * @returns {Card}
 */
function pinCard({ id, title, url }) {
  const body = el("div");
  excerpt(siteUrl(url)).then(
    ({ content }) => fill(body, content).dispatchEvent(new Event("rb-mount", { bubbles: true })),
    (error) => {
      const cause = error instanceof LoadError ? error.message : "";
      fill(body, el("p", { class: "rb-note" }, `${t("This page can't be shown here.")} ${cause}`));
    },
  );
  const open = el("a", { class: "rb-button", href: siteUrl(url) }, t("Open"));
  return { element: frame(id, url, [el("summary", {}, title), body], [open]) };
}

/**
 * @param {Kept} kept
 * @returns {Card}
 */
function keptCard(kept) {
  const card = new KeptCard(kept);
  const [summary, body] = [el("summary"), el("div")];
  let editing = false;
  let drawn = "";
  const draw = () => {
    const focused = all("input, button", body).findIndex((control) => control === document.activeElement);
    fill(body, (editing ? drawEditor : drawKept)(card));
    all("input, button", body)[focused]?.focus({ preventScroll: true });
  };
  const toggle = () => {
    editing = !editing;
    edit.ariaPressed = `${editing}`;
    draw();
  };
  const edit = button(t("Edit"), toggle, { "aria-pressed": "false" });
  /** @param {Kept} stored */
  const update = (stored) => {
    const text = JSON.stringify(stored);
    if (text === drawn) return;
    drawn = text;
    card.kept = stored;
    fill(summary, stored.title);
    // Drawing the editor again would interrupt a phone's keyboard.
    if (!editing || !card.onlyRewording) draw();
    card.readValues();
  };
  const copy = button(t("Copy"), () => copySheet(card.kept));
  return { element: frame(kept.id, kept.link, [summary, body], [edit, copy]), update };
}
