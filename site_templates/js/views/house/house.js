// A game's page of house rules: each set with its switch, and the ways to make or bring in more.
import { signal } from "@preact/signals-core";
import { beforeAsking, broken, pageAt } from "../../house/following.js";
import { askPress } from "../../house/press.js";
import { drop, moveAnswers } from "../../house/saving.js";
import { forPress, newSet, putSet, setsInPlay, setsOf } from "../../house/sets.js";
import { redraw } from "../../navigation.js";
import { toast } from "../../notices.js";
import { currentGame, siteUrl, t } from "../../site.js";
import { ready, store } from "../../state/device.js";
import { HOUSE_RULES } from "../../state/kinds.js";
import { foldView } from "../buttons.js";
import { changeWithUndo } from "../undo.js";
import { html, live, repeat, show, when } from "../view.js";
import { openEditor } from "./editor.js";
import { misfitsView, touchedView } from "./review.js";
import { FRAGMENT, receiveFile, receiveLink, sendSet } from "./sharing.js";
import { styled } from "./styles.js";

/** @import {HouseSet} from "../../house/sets.js" */
/** @import {Review} from "../../house/wire.js" */

// A host has no page for homebrew, so its 404 page sends the reader here.
const HOMEBREW = "#page=";

const unfolded = signal(/** @type {string[]} */ ([]));
/** @type {Map<string, {asked: string, answer: import("@preact/signals-core").Signal<Review | Error | undefined>}>} */
const reviews = new Map();

addEventListener("hashchange", () => document.querySelector(".rb-house") && followFragment());

/** @param {HTMLElement} container */
export async function mount(container) {
  const game = currentGame();
  await Promise.all([ready, styled]);
  if (await followFragment()) return;
  const kinds = JSON.parse(container.dataset.kinds ?? "[]");
  show(container, () => pageView(game, kinds, "gaps" in container.dataset));
  moveAnswers(game).catch((error) => toast(error.message));
}

/** Whether it leads to another page. */
async function followFragment() {
  const { hash } = location;
  if (hash.startsWith(FRAGMENT)) {
    history.replaceState(history.state, "", location.pathname);
    receiveLink(hash.slice(FRAGMENT.length));
  }
  const url = hash.startsWith(HOMEBREW) && siteUrl(hash.slice(HOMEBREW.length));
  if (!url || !(await pageAt(url))) return false;
  history.replaceState(null, "", url);
  await redraw();
  return true;
}

/** @type {(game: string, kinds: [id: string, name: string][], hasGaps: boolean) => unknown} */
function pageView(game, kinds, hasGaps) {
  const sets = setsOf(game);
  // This finds out which sets are broken.
  if (setsInPlay(game).length) queueMicrotask(() => beforeAsking(game).catch(() => {}));
  const chosen = (/** @type {any} */ { target }) => {
    if (target.files[0]) receiveFile(target.files[0]);
    target.value = "";
  };
  // A link that is tapped opens in the browser, which doesn't share the Home Screen's storage.
  const pasted = (/** @type {any} */ { target, type, inputType }) => {
    const packed = target.value.split(FRAGMENT).at(-1).trim();
    if (!packed || (type === "input" && inputType !== "insertFromPaste")) return;
    target.value = "";
    receiveLink(packed);
  };
  const pick = (/** @type {any} */ { target }) => target.nextElementSibling.click();
  const add = (/** @type {any} */ { target }) =>
    openEditor(`${game}/${target.previousElementSibling.value}`, "new");
  return html`
    ${when(!sets.length, () => html`<p>${t("You have none yet. Tap Edit on any entry, table or tool, or add your own below. They are kept on this device, and you can send them to your players.")}</p>`)}
    ${repeat(sets, ({ id }) => id, setView)}
    <div class="rb-actions">
      <button type="button" @click=${pick}>${t("Open a file")}</button>
      <input type="file" hidden aria-label=${t("A file of house rules")} @change=${chosen} />
      <button type="button" @click=${() => store.change(putting(newSet(game)))}>${t("New set")}</button>
    </div>
    <details>
      <summary>${t("Paste a link")}</summary>
      <input aria-label=${t("A link to house rules")} autocomplete="off" @input=${pasted} @change=${pasted} />
    </details>
    <h2>${t("Add your own")}</h2>
    <div class="rb-line">
      <select aria-label=${t("What to add")}>
        ${kinds.map(([id, name]) => html`<option value=${id}>${t(name)}</option>`)}
      </select>
      <button type="button" @click=${add}>${t("Add")}</button>
    </div>
    ${when(
      hasGaps,
      () =>
        html`<h2>${t("Gaps")}</h2>
          <p>${t("Our source lacks some values. Type them in from your own copy of the book.")}</p>
          <p><a class="rb-button" href=${siteUrl(`${game}/about/gaps/`)}>${t("Fill the gaps")}</a></p>`,
    )}
  `;
}

/** @type {(set: HouseSet) => import("../../state/store.js").Change} */
const putting = (set) => (draft) => putSet(draft, set);

/** @param {HouseSet} set */
function setView(set) {
  const { id, name, isOn, overlay } = set;
  const troubles = isOn && overlay !== "{}" ? broken.value[id] : undefined;
  /** @param {Partial<HouseSet>} to */
  const change = (to) =>
    store.change((draft) => draft.edit(HOUSE_RULES, id, (kept) => Object.assign(kept, to)));
  const remove = () =>
    changeWithUndo(t("Deleted {name}.", { name }), (draft) => draft.remove(HOUSE_RULES, id));
  const isOpen = unfolded.value.includes(id);
  const toggled = (/** @type {boolean} */ open) =>
    open !== isOpen &&
    (unfolded.value = open ? [...unfolded.value, id] : unfolded.value.filter((other) => other !== id));
  /** @type {(target: string, name: string) => unknown} */
  const mendView = (target, own) => {
    const takeBack = async () => {
      const saved = await drop(target, id, t("Took back the changes to {name}.", { name: own })).catch(
        (error) => void toast(error.message),
      );
      if (saved && saved.overlay === undefined)
        toast(`${saved.troubles[0]?.name}: ${saved.troubles[0]?.message}`);
    };
    return html`<div class="rb-actions">
      <button type="button" @click=${() => openEditor(target, "edit", { set: id })}>${t("Edit")}</button>
      <button type="button" @click=${takeBack}>${t("Drop this change")}</button>
    </div>`;
  };
  return html`<section class="rb-set" data-rb="house-rules" aria-label=${name}>
    <div class="rb-line">
      <input
        class="rb-set-name"
        maxlength="80"
        aria-label=${t("The set's name")}
        .value=${name}
        @change=${(/** @type {any} */ { target }) => change({ name: (target.value = target.value.trim() || name) })}
      />
      <label class="rb-switch">
        <input
          type="checkbox"
          role="switch"
          aria-label=${t("Play with {name}", { name })}
          .checked=${live(isOn)}
          @change=${(/** @type {any} */ { target }) => change({ isOn: target.checked })}
        />
        <span aria-hidden="true">${isOn ? t("On") : t("Off")}</span>
      </label>
    </div>
    ${when(
      troubles,
      () =>
        html`<p role="status">
            ${t("This set no longer fits the game, so it isn't in play. Nothing in it is lost.")}
          </p>
          ${misfitsView(troubles ?? [], mendView)}`,
    )}
    ${foldView(
      t("What it changes"),
      isOpen,
      toggled,
      when(isOpen, () => reviewView(set, isOn && !troubles)),
    )}
    <div class="rb-actions">
      <button type="button" @click=${() => sendSet(set)}>${t("Send")}</button>
      <button type="button" @click=${remove}>${t("Delete")}</button>
    </div>
  </section>`;
}

/** @type {(set: HouseSet, isInPlay: boolean) => unknown} */
function reviewView({ id, game }, isInPlay) {
  const sets = setsOf(game);
  const upToIt = sets.slice(0, sets.findIndex((set) => set.id === id) + 1);
  const message = { game, set: id, sets: forPress(upToIt.filter((set) => set.isOn || set.id === id)) };
  let review = reviews.get(id);
  if (review?.asked !== JSON.stringify(message)) {
    const answer = signal(/** @type {Review | Error | undefined} */ (undefined));
    reviews.set(id, (review = { asked: JSON.stringify(message), answer }));
    askPress("review", message).then(
      (found) => (answer.value = found),
      (error) => (answer.value = error),
    );
  }
  const found = review.answer.value;
  if (found instanceof Error) return html`<p class="rb-trouble">${found.message}</p>`;
  return found
    ? [misfitsView(found.unused), touchedView(found.touched, isInPlay)]
    : html`<div class="rb-loading" role="progressbar" aria-label=${t("Loading…")}></div>`;
}
