// Making sheets: of a generator's result, of an entry, or blank.
import { signal } from "@preact/signals-core";
import { closeDialog, openDialog } from "../../dialog.js";
import { el, one } from "../../dom.js";
import { go } from "../../navigation.js";
import { toast } from "../../notices.js";
import { campaignFor } from "../../play/campaigns.js";
import { addSheets, living, sheetsOf } from "../../play/sheets.js";
import { ask, newSeed, warmUp } from "../../python/client.js";
import { siteUrl, t } from "../../site.js";
import { ready } from "../../state/device.js";
import { faultView, waitingView } from "../result/parts.js";
import { addressOfSheet, goTo } from "../screen/route.js";
import { html, show } from "../view.js";
import { beingEdited } from "./editing.js";
import { messageOf, onEnter, reasonView } from "./parts.js";
import { styled } from "./styles.js";

/** @import {NewSheetMessage, Result, SheetKind} from "../../wire.js" */

const COUNTS = ["1", "2", "3", "4", "5", "6", "7", "8"];
let isMaking = false;

/** @param {string[]} ids one is opened, and several are shown on the screen */
function showSheets(ids) {
  const fragment = ids.length === 1 ? addressOfSheet(ids[0]) : "#campaign";
  if (!document.querySelector(".rb-screen")) return void go(siteUrl(`screen/${fragment}`));
  closeDialog();
  goTo(fragment);
}

/**
 * Gives their ids, or none if it is a second tap while the first is at work.
 * @param {Omit<NewSheetMessage, "seed">} wanted
 */
async function make(wanted) {
  if (isMaking) return [];
  isMaking = true;
  try {
    await ready;
    const [game] = wanted.target.split("/");
    const taken = sheetsOf(campaignFor(game).id).flatMap((id) => living(id)?.sheet.name ?? []);
    return await addSheets(game, await ask({ op: "sheet_new", seed: newSeed(), taken, ...wanted }));
  } finally {
    isMaking = false;
  }
}

/** @type {WeakMap<Result, string[]>} so that a result is kept once */
const kept = new WeakMap();

/** @param {Result} result */
export async function keepAsSheet(result) {
  const { target, request } = result;
  try {
    const earlier = kept.get(result)?.filter((id) => living(id));
    const ids = earlier?.length ? earlier : await make({ target, request });
    if (!ids.length) return;
    kept.set(result, ids);
    showSheets(ids);
  } catch (error) {
    toast(messageOf(error));
  }
}

/**
 * @param {string} title
 * @param {(start: (wanted: Omit<NewSheetMessage, "seed">, isBlank?: boolean) => Promise<void>) => unknown} draw
 */
async function openMaking(title, draw) {
  const [reason, isWaiting] = [signal(""), signal(false)];
  /** @type {Parameters<typeof draw>[0]} */
  const start = async (wanted, isBlank) => {
    isWaiting.value = true;
    try {
      const ids = await make(wanted);
      if (isBlank && ids.length) beingEdited.value = ids[0];
      if (ids.length) showSheets(ids);
    } catch (error) {
      reason.value = messageOf(error);
      isWaiting.value = false;
    }
  };
  await styled;
  const body = el("div", { class: "rb-detail" });
  openDialog(title, [body]);
  show(
    body,
    () =>
      html`<div class="rb-making" aria-busy=${isWaiting.value}>${draw(start)}</div>
        ${reasonView(reason.value)}`,
  );
}

/** @param {HTMLElement} button on the page of an entry that can become sheets */
export function offerSheets(button) {
  const target = button.closest("[data-target]")?.getAttribute("data-target") ?? "";
  warmUp(target.split("/")[0]);
  openMaking(t("{name}: how many?", { name: one("h1").textContent ?? "" }), (start) => {
    const typed = () => {
      const box = /** @type {HTMLInputElement} */ (one("#rb-sheet-count"));
      if (box.reportValidity()) start({ target, count: box.value });
    };
    return html`<div class="rb-keys">
        ${COUNTS.map((count) => html`<button type="button" @click=${() => start({ target, count })}>${count}</button>`)}
      </div>
      <div class="rb-line">
        <input
          id="rb-sheet-count"
          type="number"
          min="1"
          required
          aria-label=${t("Another number")}
          placeholder=${t("Another number")}
          @keydown=${onEnter(typed)}
        />
        <button type="button" @click=${typed}>${t("Make sheets")}</button>
      </div>`;
  });
}

/** @param {string} game */
export function openBlankSheet(game) {
  const answer = signal(/** @type {{kinds?: SheetKind[], error?: unknown}} */ ({}));
  ask({ op: "sheet_kinds", target: game }).then(
    (kinds) => (answer.value = { kinds }),
    (error) => (answer.value = { error }),
  );
  openMaking(t("Start a blank sheet"), (start) => {
    const { kinds, error } = answer.value;
    if (!kinds) return error ? faultView(error, () => openBlankSheet(game)) : waitingView();
    return kinds.map(
      ({ label, target }) =>
        html`<button type="button" @click=${() => start({ target }, true)}>${label}</button>`,
    );
  });
}
