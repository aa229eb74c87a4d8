// Finding each form on the page, and bringing it to life.
import { el, fill } from "../dom.js";
import { openSheet } from "../sheet.js";
import { siteJson, t } from "../site.js";
import { ready } from "../state/device.js";
import { drawFault, drawWaiting } from "./drawing.js";
import { remarkAfterTap } from "./form-faults.js";
import { Tool } from "./tool-form.js";

/** @import {Fault, Query} from "../types.js" */

/** @type {WeakMap<Element, Promise<Tool>>} */
const tools = new WeakMap();

/**
 * @param {string} target
 * @param {string} settings as JSON
 */
const emptyForm = (target, settings) =>
  el(
    "form",
    { class: "rb-tool", "data-target": target, "data-settings": settings },
    el("button", { class: "rb-main", "data-rb": "roll" }, t("Roll")),
  );

/** @param {HTMLElement} element a form, or a closed `details` that gets one when opened */
export function mount(element) {
  if (element instanceof HTMLFormElement) return void toolOf(element).catch(() => {});
  const { tool = "", settings = "{}" } = element.dataset;
  const open = () => mount(element.insertBefore(emptyForm(tool, settings), element.lastElementChild));
  if (element.hasAttribute("open")) open();
  else element.addEventListener("toggle", open, { once: true });
}

/** @param {HTMLFormElement} form */
export async function submit(form) {
  form.querySelector(":scope > .rb-result")?.remove();
  const waiting = form.appendChild(drawWaiting());
  try {
    const tool = await toolOf(form);
    waiting.remove();
    tool.roll();
  } catch (error) {
    fill(
      waiting,
      drawFault(error, () => submit(form)),
    ).removeAttribute("aria-busy");
  }
}

/**
 * A form over the page, such as for a tap that couldn't give all that its tool needs. Nothing is
 * rolled until the player has seen it, since its defaults are nobody's figures.
 * @param {string} target
 * @param {Query} query
 * @param {Fault} [fault] what stopped the tap
 */
export async function openInSheet(target, query, fault) {
  const form = emptyForm(target, JSON.stringify(query));
  const tool = await toolOf(form);
  openSheet(tool.declared.name, [form]);
  if (!fault) return;
  const remark = remarkAfterTap(tool, fault);
  if (remark) remark.scrollIntoView({ block: "nearest" });
  else fill(tool.out, el("p", { class: "rb-error", role: "alert" }, fault.message));
}

/** @param {HTMLFormElement} form */
function toolOf(form) {
  const target = form.dataset.target ?? "";
  const tool =
    tools.get(form) ??
    Promise.all([siteJson(`${target.split("/")[0]}/forms.json`), ready]).then(
      ([all]) => new Tool(form, target, all[target]),
    );
  tools.set(form, tool);
  tool.catch(() => tools.delete(form));
  return tool;
}
