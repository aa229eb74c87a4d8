// Building the page. Strings only ever become text nodes.
import { t } from "./site.js";

/** @typedef {Node | string | false | 0 | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes] one that starts with `on` is a listener
 * @param {...(Child | Child[])} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {any} */ (value));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  return fill(element, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
  return parent;
}

/**
 * @param {string} words
 * @param {(event: Event) => unknown} onclick
 * @param {Record<string, unknown>} [attributes]
 */
export const button = (words, onclick, attributes = {}) =>
  el("button", { type: "button", onclick, ...attributes }, words);

/**
 * @param {string} label
 * @param {string} drawing an SVG path, 24 by 24
 * @param {(event: Event) => unknown} onclick
 */
export function iconButton(label, drawing, onclick) {
  const icon = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: drawing }));
  return fill(button("", onclick, { class: "rb-icon", "aria-label": label, title: label }), icon);
}

/** @param {() => unknown} onclick */
export const closeButton = (onclick) => iconButton(t("Close"), "m6 6 12 12M18 6 6 18", onclick);

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return fill(element, ...children);
}

/**
 * An element that the templates always write.
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [scope]
 */
export const one = (selector, scope = document) => /** @type {Found} */ (scope.querySelector(selector));

/**
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [scope]
 */
export const all = (selector, scope = document) =>
  /** @type {Found[]} */ ([...scope.querySelectorAll(selector)]);

/**
 * Say something to a screen reader.
 * @param {string} words
 */
export function announce(words) {
  // An open dialog silences everything outside it.
  const live = document.querySelector("dialog:modal .rb-live") ?? one("#rb-live");
  return fill(live).appendChild(el("p", {}, words));
}

/** @param {string} name */
const bannerNamed = (name) => document.querySelector(`.rb-banner[data-name="${name}"]`);

/** @param {string} name */
export const dismiss = (name) => bannerNamed(name)?.remove();

/**
 * A notice under the top bar. A new one of the same `name` replaces the old.
 * @param {string} name
 * @param {string} words
 * @param {Child} [action]
 * @param {() => unknown} [closed] is called if the player closes it
 */
export function banner(name, words, action, closed) {
  dismiss(name);
  const notice = el("div", { class: "rb-banner", role: "alert", "data-name": name });
  const notices = one(".rb-banners") ?? el("div", { class: "rb-banners" });
  if (!notices.isConnected) one(".rb-top").after(notices);
  // A page's own sticky head stays below them.
  const makeRoom = () => document.body.style.setProperty("--rb-banners", `${notices.scrollHeight}px`);
  new ResizeObserver(makeRoom).observe(notice);
  notices.append(
    fill(
      notice,
      el("span", {}, words),
      action,
      closeButton(() => [notice.remove(), closed?.()]),
    ),
  );
}
