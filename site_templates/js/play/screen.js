// The GM screen's page.
import { announce, banner, button, el, fill } from "../dom.js";
import { excerpt } from "../find/excerpt.js";
import { siteUrl, t } from "../site.js";
import { download, FORMAT } from "../store.js";
import { copySheet } from "./copy.js";
import { drawEditor, drawKept } from "./kept.js";
import { addToLog, isLog, logged } from "./log.js";
import { changeScreen, isScreen, newId, screenItems } from "./pins.js";

/** @import {Kept, Pin} from "../types.js" */

const MOST_IMPORT_BYTES = 5_000_000;

/** @param {HTMLElement} screen */
export function mount(screen) {
  const intro = screen.firstElementChild;
  const cards = el("div", { class: "rb-cards-out" });
  const draw = () => {
    const items = screenItems();
    fill(cards, items.length ? items.map((item) => card(item, draw)) : intro);
  };
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await importFile(picker.files[0]);
    picker.value = "";
    draw();
  });
  const exportAll = () => {
    const kept = { rulebinder: "screen", format: FORMAT, screen: screenItems(), log: logged() };
    download("gm-screen.json", JSON.stringify(kept, null, 1));
  };
  const actions = [
    button(t("Export"), exportAll),
    button(t("Import"), () => picker.click()),
    button(t("Print"), () => print()),
  ];
  fill(screen, cards, el("div", { class: "rb-actions" }, actions, picker));
  draw();
}

/**
 * Adds to what is here. An item that differs from its namesake comes in beside it.
 * @param {File} file
 */
async function importFile(file) {
  if (file.size > MOST_IMPORT_BYTES) return banner("import", t("That file is past the limit of 5 MB."));
  const read = await new Response(file).json().catch(() => null);
  if (read?.format > FORMAT)
    return banner("import", t("That file is from a newer Rulebinder. Update this site first."));
  if (read?.format !== FORMAT || !isScreen(read.screen) || !isLog(read.log ?? [])) {
    return banner("import", t("That file isn't an exported GM screen. Nothing was changed."));
  }
  /** @param {object} item */
  const content = (item) => JSON.stringify({ ...item, id: "" });
  const merged = changeScreen((items) => {
    const have = new Set(items.map(content));
    /** @type {(Pin | Kept)[]} */
    const fresh = read.screen.filter((/** @type {object} */ item) => !have.has(content(item)));
    return [...items, ...fresh.map((item) => ({ ...item, id: item.type === "pin" ? item.url : newId() }))];
  });
  const known = new Set(logged().map(content));
  if (
    merged &&
    addToLog(...(read.log ?? []).filter((/** @type {object} */ one) => !known.has(content(one))))
  ) {
    announce(t("Imported"));
  }
}

/**
 * @param {Pin | Kept} item
 * @param {() => void} redraw
 */
function card(item, redraw) {
  const body = el("div");
  const summary = el("summary", {}, item.title);
  /** @param {(items: (Pin | Kept)[], at: number) => unknown} alter */
  const alterScreen = (alter) =>
    changeScreen((items) => {
      const at = items.findIndex(({ id }) => id === item.id);
      if (at >= 0) alter(items, at);
      return items;
    });
  const moveUp = () => [
    alterScreen((items, at) => at && items.splice(at - 1, 0, ...items.splice(at, 1))),
    redraw(),
  ];
  const remove = () => {
    if (!alterScreen((items, at) => items.splice(at, 1))) return;
    const undo = button(t("Undo"), () => [
      changeScreen((items) => [...items, item]),
      undo.parentElement?.remove(),
      redraw(),
    ]);
    banner("removed", t("Removed: {name}", { name: item.title }), undo);
    redraw();
  };
  const actions = [];
  if (item.type === "pin") {
    actions.push(el("a", { class: "rb-button", href: siteUrl(item.url) }, t("Open")));
    excerpt(siteUrl(item.url)).then(
      ({ content }) => fill(body, content).dispatchEvent(new Event("rb-mount", { bubbles: true })),
      () =>
        fill(body, el("p", { class: "rb-note" }, t("This page has moved, or isn't saved for offline use."))),
    );
  } else {
    const save = () => {
      alterScreen((items, at) => (items[at] = item));
      fill(summary, item.title);
      if (edit.ariaPressed !== "true" && !body.contains(document.activeElement))
        fill(body, drawKept(item, save));
    };
    const edit = button(
      t("Edit"),
      () => {
        const editing = edit.ariaPressed !== "true";
        edit.ariaPressed = `${editing}`;
        fill(body, (editing ? drawEditor : drawKept)(item, save));
      },
      { "aria-pressed": "false" },
    );
    actions.push(
      edit,
      button(t("Copy"), () => copySheet(item)),
    );
    fill(body, drawKept(item, save));
  }
  const game = (item.type === "pin" ? item.url : item.link).split("/")[0];
  const row = el(
    "div",
    { class: "rb-actions" },
    actions,
    button(t("Move up"), moveUp),
    button(t("Remove"), remove),
  );
  return el("details", { class: "rb-card", open: true, "data-game": game }, summary, body, row);
}
