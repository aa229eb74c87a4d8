// A cross-link's entry, shown in place: in a sheet for a tap, in a card for a hover.
import { el, fill, iconButton, one } from "../dom.js";
import { go } from "../navigation.js";
import { keepDialog, openDialog } from "../dialog.js";
import { t } from "../site.js";
import { excerpt } from "./excerpt.js";

const card = el("aside", { class: "rb-dialog rb-hover md-typeset", tabindex: 0, "aria-label": t("Preview") });
let timer = 0;

const hide = () => {
  clearTimeout(timer);
  card.remove();
};
const hideSoon = () => {
  clearTimeout(timer);
  timer = setTimeout(hide, 250);
};
card.addEventListener("pointerenter", () => clearTimeout(timer));
card.addEventListener("pointerleave", hideSoon);
addEventListener("rb-arrive", hide);
addEventListener("keydown", ({ key }) => key === "Escape" && hide());

/**
 * The sheet opens at once, and is filled only if it is still waiting when the page comes.
 * @param {HTMLAnchorElement} link
 */
export async function showPreview(link) {
  if (!link.isConnected) return;
  const { href } = link;
  const back = link.closest("dialog") && iconButton(t("Back"), "m15 5-7 7 7 7", keepDialog());
  const waiting = el("div", { class: "rb-loading", role: "progressbar", "aria-label": t("Loading…") });
  const open = el("a", { class: "rb-button", href }, t("Open"));
  openDialog(link.textContent ?? "", [waiting], open, back);
  back?.focus();
  const found = await excerpt(href).catch(() => null);
  if (!waiting.closest("dialog[open]")) return;
  if (!found) return go(href);
  fill(one("#rb-dialog-title"), found.title);
  waiting.replaceWith(found.content);
  found.content.dispatchEvent(new Event("rb-mount", { bubbles: true }));
}

/** @param {HTMLAnchorElement} link */
export function hover(link) {
  clearTimeout(timer);
  link.addEventListener("pointerleave", hideSoon, { once: true });
  timer = setTimeout(async () => {
    link.ariaBusy = "true";
    const found = await excerpt(link.href).catch(() => null);
    link.ariaBusy = null;
    if (!found || !link.matches(":hover")) return;
    const { left, top, bottom } = link.getBoundingClientRect();
    const side = bottom < innerHeight / 2 ? `top:${bottom + 6}px` : `bottom:${innerHeight - top + 6}px`;
    const height = Math.min(340, Math.max(top, innerHeight - bottom) - 12);
    card.style.cssText = `max-height:${height}px;left:${Math.max(0, Math.min(left, innerWidth - 440))}px;max-width:100%;${side}`;
    fill(card, el("div", { class: "rb-dialog-head" }, el("h2", {}, found.title)), found.content);
    document.body.appendChild(card).dispatchEvent(new Event("rb-mount", { bubbles: true }));
  }, 350);
}
