// Finding one of the game's things by its name, for a list or for a link.
import { signal } from "@preact/signals-core";
import { closeDialog } from "../../dialog.js";
import { one } from "../../dom.js";
import { living } from "../../play/sheets.js";
import { ask } from "../../python/client.js";
import { isSpoiler, t } from "../../site.js";
import { boxOf } from "../controls.js";
import { html, live, when } from "../view.js";
import { messageOf, onEnter, openAbout, reasonView, tryChange } from "./parts.js";

/** @import {SheetChoice, SheetPath} from "../../wire.js" */

export class Chooser {
  words = signal("");
  reason = signal("");
  /** Nothing until the core has answered. */
  found = signal(/** @type {SheetChoice[] | null} */ (null));
  #latest = Promise.resolve();

  /**
   * @param {string} id
   * @param {SheetPath} path
   */
  constructor(id, path) {
    this.id = id;
    this.path = path;
    this.find("");
  }

  /** @param {string} words */
  find(words) {
    const sheet = living(this.id)?.sheet;
    this.words.value = words;
    this.reason.value = "";
    if (!sheet) return;
    this.#latest = ask({ op: "sheet_choices", target: sheet.game, sheet, path: this.path, words }).then(
      (found) => void (this.found.value = found.filter(({ url = "" }) => !isSpoiler(url))),
      (error) => void (this.reason.value = messageOf(error)),
    );
  }

  /**
   * @param {(choice: SheetChoice) => unknown} choose
   * @param {(name: string) => unknown} [makeUp] takes a thing of the player's own
   * @param {(found: SheetChoice[]) => unknown} [foundView] draws them in place of a button for each
   */
  view(choose, makeUp, foundView) {
    const [found, name] = [this.found.value, this.words.value.trim()];
    const takeFirst = async () => {
      await this.#latest;
      const [first] = this.found.value ?? [];
      const name = this.words.value.trim();
      if (name) first ? choose(first) : makeUp?.(name);
    };
    // The box keeps the focus, so a phone's keyboard stays up for the next.
    const keepFocus = (/** @type {Event} */ event) => event.preventDefault();
    /** @type {(words: string, press: () => unknown) => unknown} */
    const rowView = (words, press) =>
      html`<button type="button" class="rb-fact rb-long" @mousedown=${keepFocus} @click=${press}>
        <span>${words}</span>
      </button>`;
    return html`<input
        type="search"
        autocomplete="off"
        aria-label=${t("Find by name")}
        placeholder=${makeUp ? t("Find, or name your own") : t("Find by name")}
        .value=${live(this.words.value)}
        @input=${(/** @type {Event} */ event) => this.find(boxOf(event).value)}
        @focus=${(/** @type {Event} */ event) => boxOf(event).select()}
        @keydown=${onEnter(takeFirst)}
      />
      ${reasonView(this.reason.value)}
      <div class="rb-found" aria-busy=${!found}>
        ${foundView?.(found ?? []) ?? found?.map((choice) => rowView(choice.label, () => choose(choice)))}
        ${when(makeUp && name, () => rowView(t("Add “{name}” as your own", { name }), () => makeUp?.(name)))}
        ${when(!found, () => html`<p class="rb-note">${t("Loading…")}</p>`)}
        ${when(found?.length === 0 && !makeUp, () => html`<p class="rb-note">${t("Nothing has that name.")}</p>`)}
      </div>`;
  }
}

/**
 * Choose the one thing that a field links to.
 * @param {string} id
 * @param {SheetPath} path
 * @param {string} label
 */
export function openChooser(id, path, label) {
  const chooser = new Chooser(id, path);
  const set = async (/** @type {string} */ value) => {
    chooser.reason.value = (await tryChange(id, { verb: "set", path, value })).reason;
    if (!chooser.reason.value) closeDialog();
  };
  const body = openAbout(id, label, () => [
    chooser.view(({ value }) => set(value)),
    html`<div class="rb-actions"><button type="button" @click=${() => set("")}>${t("Clear")}</button></div>`,
  ]);
  one("input", body).focus();
}
