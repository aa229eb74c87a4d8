// Finding each form on the page, and bringing it to life. The build wrote its button and its outline.
import { effect } from "@preact/signals-core";
import { openDialog } from "../../dialog.js";
import { all, el, one } from "../../dom.js";
import { formOf, lastDrawn } from "../../play/running.js";
import { Tool } from "../../play/tool.js";
import { t } from "../../site.js";
import { ready, store } from "../../state/device.js";
import { SHEETS } from "../../state/kinds.js";
import { newControlId } from "../controls.js";
import { faultView, waitingView } from "../result/parts.js";
import { show } from "../view.js";
import { answerView, fitRoom, questionsView } from "./form.js";
import { copy, isPinned, pin } from "./result.js";

/** @import {Fault, Form, Given, RolledRow} from "../../wire.js" */

/** @type {WeakMap<Element, Promise<Tool>>} */
const tools = new WeakMap();

/** @param {string} target */
const emptyForm = (target) =>
  el(
    "form",
    { class: "rb-tool", "data-target": target },
    el("div", { class: "rb-inputs" }),
    el("button", { class: "rb-main", "data-rb": "roll" }, t("Roll")),
    el("div", { class: "rb-answer" }),
  );

/** @param {HTMLElement} element a form, or a closed `details` that gets one when opened */
export function mount(element) {
  if (element instanceof HTMLFormElement) return void toolOf(element).catch(() => {});
  const open = () => {
    if (element.querySelector("form")) return;
    const form = emptyForm(element.dataset.tool ?? "");
    form.dataset.settings = element.dataset.settings;
    mount(element.insertBefore(form, element.lastElementChild));
  };
  if (element.hasAttribute("open")) open();
  else element.addEventListener("toggle", open, { once: true });
}

/** @param {HTMLFormElement} form */
export async function submit(form) {
  const started = toolOf(form);
  const answer = one(".rb-answer", form);
  if (!answer.querySelector(".rb-more:not([inert])")) show(answer, waitingView);
  await started.then(
    (tool) => tool.roll(),
    (error) => show(answer, () => faultView(error, () => submit(form))),
  );
}

/**
 * A form over the page, such as for a tap that couldn't give all that its tool needs. Nothing is
 * rolled until the player has seen it, since its defaults are nobody's figures.
 * @param {string} target
 * @param {Record<string, Given>} settings
 * @param {{fault?: Fault, label?: string}} [tap] what stopped the tap, and whose it was
 */
export async function openForm(target, settings, { fault, label } = {}) {
  const form = emptyForm(target);
  const tool = await toolOf(form, settings, label);
  openDialog(tool.declared.name, [form]);
  if (fault) tool.explainTap(fault);
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, Given>} [settings]
 * @param {string} [label]
 */
function toolOf(form, settings = JSON.parse(form.dataset.settings ?? "{}"), label) {
  const { target = "" } = form.dataset;
  const tool =
    tools.get(form) ??
    Promise.all([formOf(target), ready]).then(([declared]) => start(form, declared, settings, label));
  tools.set(form, tool);
  tool.catch(() => tools.delete(form));
  return tool;
}

/**
 * @param {HTMLFormElement} form
 * @param {Form} declared
 * @param {Record<string, Given>} settings
 * @param {string} [label]
 */
async function start(form, declared, settings, label) {
  const { target = "", idle = "", modified } = form.dataset;
  const { type, inputs } = declared;
  const ownPage = form.closest(`#rb-main .rb-entry[data-target="${CSS.escape(target)}"]`);
  const tool = new Tool(target, declared, {
    settings,
    idle: idle.split(" "),
    link: ownPage ? Object.fromEntries(new URLSearchParams(location.search)) : undefined,
    label,
    // A preview and a pinned card each show a page of their own.
    page: form.closest(".rb-card, dialog, #rb-main") ?? form,
    isOnPage: () => form.isConnected,
    // Acronyms are linked first, or the result would be laid out twice.
    reveal: () => queueMicrotask(() => reveal(form)),
  });
  const isOption = (/** @type {{name: string}} */ { name }) =>
    type === "table" && (name !== "modifier" || modified === undefined);
  const hasSheets = ownPage && declared.roles?.length && store.now.all(SHEETS).length;
  const shown = {
    id: newControlId(),
    tool,
    sheets: hasSheets ? await (await import("../sheet/casting.js")).sheetParts(tool, form) : undefined,
    options: inputs.filter(isOption),
    hasRoom: "room" in form.dataset && Boolean(ownPage),
  };
  const [questions, button, answer] = all(":scope > *", form);
  if (type === "calculator") button.textContent = t("Work it out");
  if (type === "generator") button.textContent = t("Generate");
  // Only the core knows which boxes a link's inputs call for.
  const unveil = () => questions.removeAttribute("inert");
  if (inputs.some(({ name }) => name in (tool.place.link ?? {}))) tool.values.settled.then(unveil);
  else unveil();
  show(questions, () => questionsView(shown));
  show(answer, () => answerView(shown));
  if (shown.hasRoom) tool.result.subscribe(() => queueMicrotask(() => fitRoom(tool, one(".rb-out", answer))));
  const table = form.closest(".rb-table");
  if (table) lightRows(table, target);
  if (ownPage && type === "generator") lendButtons(ownPage, tool);
  form.dispatchEvent(new CustomEvent("rb-tool", { bubbles: true, detail: tool }));
  return tool;
}

/** @param {HTMLFormElement} form */
function reveal(form) {
  const refusal = form.querySelector(".rb-refusal");
  const trouble = form.querySelector(".rb-remark, .rb-out > .rb-error");
  if (trouble || refusal)
    return (trouble ?? refusal)?.scrollIntoView({ block: trouble ? "nearest" : "center" });
  // The lead's last line first, so that as much of it shows as fits, and then its first.
  const result = form.querySelector(".rb-result");
  for (const line of [
    result?.querySelector(":scope > .rb-fields")?.previousElementSibling,
    result?.firstElementChild,
  ])
    line?.scrollIntoView({ block: "nearest" });
}

/**
 * Mark the rows that last came up in a table that the build wrote.
 * @param {Element} table
 * @param {string} target
 */
function lightRows(table, target) {
  const before = lastDrawn.peek();
  /** @type {(row: RolledRow) => string[]} */
  const idsIn = (row) => [...(row.table === target ? [row.row] : []), ...row.then.flatMap(idsIn)];
  const stop = effect(() => {
    const { value: drawn } = lastDrawn;
    if (drawn === before) return;
    if (!table.isConnected) return stop();
    const lit = drawn?.target === target ? drawn.rows.flatMap(idsIn) : [];
    for (const row of lit.length ? all("tr[data-row]", table) : [])
      row.ariaCurrent = lit.includes(row.dataset.row ?? "") ? "true" : null;
  });
}

/**
 * While a generator's page shows a character, the page's own Pin and Copy act on that.
 * @param {Element} page
 * @param {Tool} tool
 */
function lendButtons(page, { result }) {
  const [pinButton, copyButton] = ["pin", "share"].map((name) => page.querySelector(`[data-do="${name}"]`));
  for (const [button, act] of /** @type {const} */ ([
    [pinButton, pin],
    [copyButton, copy],
  ])) {
    button?.addEventListener("click", (event) => {
      if (!result.value) return;
      event.preventDefault();
      act(result.value);
    });
  }
  effect(
    () => void (result.value && pinButton?.setAttribute("aria-pressed", `${isPinned(result.value).value}`)),
  );
}
