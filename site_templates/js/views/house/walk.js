// Every gap of a game, entry by entry in the book's order, for somebody with the book open.
import { signal } from "@preact/signals-core";
import { hold } from "../../house/following.js";
import { askPress } from "../../house/press.js";
import { askedOf, moveAnswers, warmUp } from "../../house/saving.js";
import { currentGame, isSpoiler, siteUrl, t } from "../../site.js";
import { html, repeat, show, when } from "../view.js";
import { GapForm } from "./gap-form.js";
import { boxesIn, enterMovesOn, focusOn } from "./parts.js";
import { styled } from "./styles.js";
import { TypeAhead } from "./type-ahead.js";

/** @import {Gapped} from "../../house/wire.js" */

// A form comes behind the saves that are waiting, so the next few are asked for early.
const AHEAD = 3;

/** @param {HTMLElement} container */
export async function mount(container) {
  await styled;
  if (container.isConnected) new Walk(container, currentGame());
}

class Walk {
  entries = signal(/** @type {Gapped[] | undefined} */ (undefined));
  current = signal(/** @type {GapForm | undefined} */ (undefined));
  visited = signal(/** @type {GapForm[]} */ ([]));
  fault = signal("");
  /** @type {Map<string, Promise<GapForm>>} */
  #forms = new Map();
  #wanted = "";
  #ahead = new TypeAhead();

  /**
   * @param {HTMLElement} container
   * @param {string} game
   */
  constructor(container, game) {
    this.container = container;
    this.game = game;
    const letGo = hold();
    addEventListener("rb-visit", () => [this.current.value?.save(), letGo(true)], { once: true });
    show(container, () => this.#view());
    this.#start();
  }

  async #start() {
    this.fault.value = "";
    try {
      await moveAnswers(this.game);
      const entries = await this.#count();
      const linked = entries.find(({ target }) => target === history.state?.gap);
      await this.#open(linked ?? entries.find(({ left }) => left) ?? entries[0]);
      warmUp(this.game);
    } catch (error) {
      this.fault.value = /** @type {Error} */ (error).message;
    }
  }

  async #count() {
    const entries = await askPress("gaps", askedOf(this.game));
    return (this.entries.value = entries.filter(({ target }) => !isSpoiler(target)));
  }

  /** @param {string} target */
  #formOf(target) {
    const form = this.#forms.get(target) ?? GapForm.open(target, () => this.#count().catch(() => {}));
    this.#forms.set(target, form);
    form.catch(() => this.#forms.delete(target));
    return form;
  }

  /**
   * Those after this one that still have gaps.
   * @param {string} [target]
   */
  #after(target) {
    const entries = this.entries.value ?? [];
    const at = entries.findIndex((entry) => entry.target === target);
    return entries.slice(at + 1).filter(({ left }) => left);
  }

  /** @type {(entry?: {target: string}, takesFocus?: boolean) => Promise<true | undefined>} */
  async #open(entry, takesFocus = true) {
    this.current.value?.save();
    if (!entry) return;
    this.#wanted = entry.target;
    const form = await this.#formOf(entry.target).catch((error) => void (this.fault.value = error.message));
    if (!form || this.#wanted !== entry.target || !this.container.isConnected) return;
    this.current.value = form;
    this.visited.value = [...new Set([...this.visited.value, form])];
    history.replaceState({ ...history.state, gap: entry.target }, "");
    const boxes = boxesIn(this.container);
    if (takesFocus)
      focusOn(
        boxes.find((box) => box.ariaInvalid || !(/** @type {HTMLInputElement} */ (box).value)) ?? boxes[0],
      );
    for (const { target } of this.#after(entry.target).slice(0, AHEAD)) this.#formOf(target);
    return true;
  }

  /** @param {Gapped} [next] */
  #turnTo(next) {
    if (next) return this.#ahead.during(() => this.#open(next));
    this.#ahead.forget();
    return this.current.value?.save();
  }

  #view() {
    const [entries, form] = [this.entries.value, this.current.value];
    const faultView = () =>
      html`<p class="rb-trouble" role="alert">${this.fault.value}</p>
        <button type="button" @click=${() => this.#start()}>${t("Try again")}</button>`;
    if (entries?.length === 0) return html`<p>${t("This game has no gaps.")}</p>`;
    if (!entries || !form)
      return this.fault.value
        ? faultView()
        : html`<div class="rb-loading" role="progressbar" aria-label=${t("Loading…")}></div>
            <p class="rb-note">${t("The editor takes a few seconds to start, the first time.")}</p>`;
    const count = entries.reduce((sum, entry) => sum + entry.count, 0);
    const filled = entries.reduce((sum, entry) => sum - entry.left, count);
    const at = entries.findIndex(({ target }) => target === form.target);
    const [next] = this.#after(form.target);
    const isSaving = this.visited.value.some((one) => one.isSaving.value);
    const wrong = this.visited.value.filter((one) => one !== form && one.isWrong);
    /** @param {Gapped} entry */
    const optionView = ({ target, name, where, left }) =>
      html`<option value=${target} .selected=${target === form.target}>
        ${[where, name, left ? t("{count} left", { count: left }) : "✓"].filter(Boolean).join(" · ")}
      </option>`;
    return html`
      <div class="rb-tally">
        <progress max=${count} value=${filled} aria-labelledby="rb-filled"></progress>
        <p class="rb-note">
          <span id="rb-filled" data-rb="progress">${t("{filled} of {count} filled", { filled, count })}</span>
          <span role="status">${isSaving ? t("Saving…") : ""}</span>
        </p>
      </div>
      <select
        aria-label=${t("Go to an entry")}
        @change=${(/** @type {any} */ event) => this.#open({ target: event.target.value }, false)}
      >
        ${entries.map(optionView)}
      </select>
      ${wrong.map(
        (one) =>
          html`<p class="rb-trouble rb-line" role="alert">
            ${t("A value of {name} doesn't fit, and isn't saved.", { name: one.form.name })}
            <button type="button" @click=${() => this.#open(one)}>${t("Fix it")}</button>
          </p>`,
      )}
      ${when(this.fault.value, faultView)}
      <h2><a href=${siteUrl(`${form.target}/`)}>${form.form.name}</a> <small>${form.form.where}</small></h2>
      <div @keydown=${(/** @type {KeyboardEvent} */ event) => enterMovesOn(event, () => this.#turnTo(next))}>
        ${repeat(
          [form],
          (one) => one,
          (one) => one.view(),
        )}
      </div>
      ${this.#ahead.box}
      <div class="rb-walk-turn">
        <button type="button" ?disabled=${!at} @click=${() => this.#open(entries[at - 1])}>
          ${t("Previous")}
        </button>
        <button type="button" class="rb-main" ?disabled=${!next} @click=${() => this.#open(next)}>
          ${next ? t("Next: {name}", { name: next.name }) : t("That is the last")}
        </button>
      </div>
      <p class="rb-note">
        ${t("Enter moves to the next box, and then to the next entry. Each value is saved as you go. Leave a box empty to skip it.")}
      </p>
    `;
  }
}
