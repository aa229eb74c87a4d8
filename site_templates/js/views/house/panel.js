// The editor's own dialog. It stands over any other, and nothing but the player closes it.
import { closeButton, el } from "../../dom.js";
import { hold } from "../../house/following.js";
import { t } from "../../site.js";
import { html, show } from "../view.js";
import { styled } from "./styles.js";

export class Panel {
  #title = el("h2", { id: "rb-editor-title" });
  #heading = "";
  #content = el("div", { class: "rb-editor-body" });
  #letGo = hold();
  #stop = () => {};
  /** @type {() => boolean | Promise<boolean>} */
  mayClose = () => true;
  isOpen = true;

  /** @param {string} title */
  constructor(title) {
    const ask = async () => (await this.mayClose()) && this.close();
    this.dialog = el(
      "dialog",
      { class: "rb-dialog rb-editor md-typeset", "aria-labelledby": "rb-editor-title", "data-rb": "editor" },
      el("div", { class: "rb-dialog-head" }, this.#title, closeButton(ask)),
      this.#content,
      el("div", { class: "rb-live rb-hidden", role: "status" }),
    );
    this.dialog.addEventListener("cancel", (event) => [event.preventDefault(), ask()]);
    this.dialog.addEventListener("close", () => this.close());
    this.wait(title);
    this.shown = styled.then(() => this.isOpen && document.body.appendChild(this.dialog).showModal());
  }

  /** @type {(title: string, view: () => unknown) => void} */
  show(title, view) {
    this.#stop();
    this.#title.textContent = this.#heading = title;
    this.#stop = show(this.#content, view);
  }

  /** @param {string} title */
  wait(title) {
    this.show(
      title,
      () =>
        html`<div class="rb-loading" role="progressbar" aria-label=${t("Loading…")}></div>
          <p class="rb-note">${t("The editor takes a few seconds to start, the first time.")}</p>`,
    );
  }

  /** @type {(error: unknown, retry: () => unknown) => void} */
  fail(error, retry) {
    this.show(
      this.#heading,
      () =>
        html`<p class="rb-trouble" role="alert">${/** @type {Error} */ (error).message}</p>
          <button type="button" @click=${retry}>${t("Try again")}</button>`,
    );
  }

  /** @param {boolean} [isLeaving] the page, so that it needn't be drawn again */
  close(isLeaving) {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#stop();
    this.dialog.close();
    this.dialog.remove();
    return this.#letGo(isLeaving);
  }
}
