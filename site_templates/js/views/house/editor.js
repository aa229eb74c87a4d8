// Changing an entry, copying one, or making one: the form, its checks, and Save.
import { signal } from "@preact/signals-core";
import { announce, one } from "../../dom.js";
import { addressOfHouse, pageAt } from "../../house/following.js";
import { check, drop, formFor, openSets, save, warmUp } from "../../house/saving.js";
import { go } from "../../navigation.js";
import { askFirst } from "../../notices.js";
import { siteUrl, t } from "../../site.js";
import { html, when } from "../view.js";
import { Filling, idOf } from "./filling.js";
import { Panel } from "./panel.js";
import { boxesIn, enterMovesOn, focusOn, formView, troublesView } from "./parts.js";

/** @import {EntryForm, Purpose, Saved} from "../../house/wire.js" */

const PAUSE_IN_TYPING = 700;

/** @param {HTMLElement} button on an entry's page or a list's */
export function editHere(button) {
  const { kind } = button.dataset;
  const target = one(".rb-entry").dataset.target ?? "";
  return kind ? openEditor(kind, "new") : openEditor(target, "edit");
}

/**
 * @param {string} target an entry, or a kind for a new one
 * @param {Purpose} purpose
 * @param {{set?: string, panel?: Panel}} [more]
 */
export async function openEditor(target, purpose, { set, panel = new Panel(t("Edit")) } = {}) {
  const game = target.split("/")[0];
  panel.wait(purpose === "edit" ? t("Edit") : t("Add"));
  try {
    const [form] = await Promise.all([formFor(target, purpose, { set }), panel.shown]);
    warmUp(game);
    if (!panel.isOpen) return;
    if (purpose === "new" && form.kind === "tables") offerPasting(panel, target, form);
    else new Editor(panel, game, form);
  } catch (error) {
    panel.fail(error, () => openEditor(target, purpose, { set, panel }));
  }
}

/** @type {(panel: Panel, target: string, blank: EntryForm) => void} */
function offerPasting(panel, target, blank) {
  const fault = signal("");
  let pasted = "";
  const next = async () => {
    try {
      const form = pasted.trim() ? await formFor(target, "new", { pasted }) : blank;
      new Editor(panel, target.split("/")[0], form, Boolean(pasted.trim()));
    } catch (error) {
      fault.value = /** @type {Error} */ (error).message;
    }
  };
  panel.show(
    t("New table"),
    () => html`
      <div class="rb-part-box">
        <label for="rb-pasted">${t("Paste or type its lines, one for each row")}</label>
        <textarea
          id="rb-pasted"
          rows="9"
          placeholder=${t("Weather\n1-3 Fog\n4-5 Rain\n6 A storm")}
          @input=${(/** @type {any} */ event) => (pasted = event.target.value)}
        ></textarea>
      </div>
      <p class="rb-trouble" role="alert">${fault.value}</p>
      <button type="button" class="rb-main" @click=${next}>${t("Next")}</button>
    `,
  );
  document.getElementById("rb-pasted")?.focus();
}

class Editor {
  #isBusy = signal(false);
  #fault = signal("");
  #showsAll;
  #checked = 0;
  #isChecking = false;
  #timer = 0;

  /**
   * @param {Panel} panel
   * @param {string} game
   * @param {EntryForm} form
   * @param {boolean} [isTyped] already, as a pasted table is
   */
  constructor(panel, game, form, isTyped = false) {
    this.panel = panel;
    this.game = game;
    this.form = form;
    this.#showsAll = Boolean(form.id);
    this.filling = new Filling(form, (isFinished) => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#check(), isFinished ? 50 : PAUSE_IN_TYPING);
    });
    const isDirty = () => panel.isOpen && (isTyped || this.filling.edits > 0);
    panel.mayClose = () => !isDirty() || askFirst(t("What you typed isn't saved."), t("Discard it"));
    for (const type of ["rb-reload", "beforeunload"])
      addEventListener(type, (event) => isDirty() && event.preventDefault());
    // An earlier set couldn't have the last word on this entry.
    const sets = openSets(game, form.set);
    const first = form.id ? sets.findIndex(({ id }) => id === form.set) : 0;
    this.sets = sets.slice(first).filter(({ id, holdsGaps }) => id === form.set || !holdsGaps);
    panel.show(form.id ? form.name : t("New in {kind}", { kind: t(form.name) }), () => this.#view());
    if (form.id) panel.dialog.scrollTop = 0;
    else focusOn(boxesIn(panel.dialog)[0]);
    if (form.is_changed) this.#check(true);
  }

  get #target() {
    return `${this.game}/${this.form.kind}/${this.form.id}`;
  }

  /** A new entry's empty boxes are no fault until it is saved. */
  async #check(isDue = false) {
    const { filling } = this;
    if (this.#isChecking || this.#isBusy.value || !this.panel.isOpen) return;
    if (!isDue && this.#checked === filling.edits) return;
    [this.#checked, this.#isChecking] = [filling.edits, true];
    const place = filling.awaitingTroubles();
    const answer = await check(this.game, this.form).catch(() => null);
    this.#isChecking = false;
    if (this.#checked !== filling.edits) this.filling.changed(false);
    else if (answer) place(answer.troubles, (part) => this.#showsAll || filling.touched.has(part));
  }

  /** @type {(saving: () => Promise<Saved>, then: (saved: Saved) => unknown) => Promise<void>} */
  async #commit(saving, then) {
    if (this.#isBusy.value) return;
    [this.#isBusy.value, this.#fault.value, this.#showsAll] = [true, "", true];
    const place = this.filling.awaitingTroubles();
    try {
      const saved = await saving();
      if (saved.overlay !== undefined) return void (await then(saved));
      place(saved.troubles);
      const first = this.filling.troubles.value.find(({ trouble }) => trouble.is_error);
      announce(first?.trouble.message ?? "");
      focusOn(document.getElementById(idOf(first?.parts[0] ?? this.form.root)));
    } catch (error) {
      this.#fault.value = /** @type {Error} */ (error).message;
    } finally {
      this.#isBusy.value = false;
    }
  }

  #save() {
    return this.#commit(
      () => save(this.game, this.form),
      async ({ target }) => {
        // The form stays until the page is ready, so the old values never show again.
        await pageAt(siteUrl(`${target}/`));
        this.panel.close(!this.form.id);
        announce(t("Saved"));
        if (!this.form.id) await go(siteUrl(`${target}/`));
      },
    );
  }

  #drop() {
    const { name, is_added, kind, set } = this.form;
    const words = is_added ? t("Deleted {name}.", { name }) : t("Took back the changes to {name}.", { name });
    const isLeaving = is_added && !document.querySelector(".rb-house");
    return this.#commit(
      () => drop(this.#target, set, words),
      () => [this.panel.close(isLeaving), isLeaving && go(siteUrl(`${this.game}/${kind}/`))],
    );
  }

  async #copy() {
    if (!(await this.panel.mayClose())) return;
    this.filling.edits = 0;
    openEditor(this.#target, "copy", { panel: this.panel });
  }

  #view() {
    const { form, filling } = this;
    const isBusy = this.#isBusy.value;
    const leave = async (/** @type {Event} */ event) => {
      event.preventDefault();
      if (!(await this.panel.mayClose())) return;
      this.panel.close(true);
      go(addressOfHouse(this.game));
    };
    const setsView = () =>
      html`<div class="rb-part-box">
        <label for="rb-saved-in">${t("Save in")}</label>
        <select id="rb-saved-in" @change=${(/** @type {any} */ event) => (form.set = event.target.value)}>
          ${this.sets.map(({ id, name }) => html`<option value=${id} ?selected=${id === form.set}>${name}</option>`)}
        </select>
      </div>`;
    return html`
      ${when(form.where, () => html`<p class="rb-note">${t("Source: {place}", { place: form.where })}</p>`)}
      ${form.notes?.map((note) => html`<p class="rb-note">${note}</p>`)}
      <div @keydown=${(/** @type {KeyboardEvent} */ event) => enterMovesOn(event, () => this.#save())}>
        ${formView(filling)}
      </div>
      ${when(this.sets.length > 1, setsView)}
      <div class="rb-actions rb-editor-more">
        ${when(form.id && form.kind !== "chapters", () => html`<button type="button" @click=${() => this.#copy()}>${t("Copy as a new one")}</button>`)}
        ${when(form.is_changed, () => html`<button type="button" @click=${() => this.#drop()}>${form.is_added ? t("Delete") : t("Back to the original")}</button>`)}
        <a href=${addressOfHouse(this.game)} @click=${leave}>${t("All house rules")}</a>
      </div>
      <div class="rb-editor-foot">
        <div id=${idOf(form.root)} tabindex="-1">
          ${troublesView(filling.troublesAt(form.root))}
          ${when(this.#fault.value, () => html`<p class="rb-trouble" role="alert">${this.#fault.value}</p>`)}
        </div>
        <button type="button" class="rb-main" aria-busy=${isBusy} @click=${() => this.#save()}>
          ${isBusy ? t("Saving…") : t("Save")}
        </button>
      </div>
    `;
  }
}
