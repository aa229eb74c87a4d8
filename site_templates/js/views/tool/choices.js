// The buttons that keep, reroll and set a generator's field.
import { askingFor, hasStepper } from "../../play/field-types.js";
import { t } from "../../site.js";
import { iconButtonView } from "../buttons.js";
import { controlView } from "../controls.js";
import { html, nothing, signalFor, when } from "../view.js";

/** @import {Tool} from "../../play/tool.js" */
/** @import {FieldChoice, Given, Result, ResultField} from "../../wire.js" */

const ICONS = {
  keep: "M6 11h12v9H6zM9 11V7a3 3 0 0 1 6 0v4",
  reroll: "M19 12a7 7 0 1 1-2.3-5.2M18 3v4.5h-4.5",
  set: "m5 19 1-4L16 5l3 3L9 18z",
};
/** What is in a field's box while that is open, and why it was refused. A new result shuts it. */
const draftOf = signalFor(/** @type {{value: Given, reason?: string} | null} */ (null));

/** @param {string} words */
const refusalView = (words) => html`<p class="rb-mark rb-refusal">${words}</p>`;

/**
 * @param {Tool} tool
 * @param {string} name
 * @param {Given} typed
 */
function lockView(tool, name, typed) {
  const label = t("Keep {label}", { label: tool.choices.labels.get(name) ?? name });
  return iconButtonView(label, ICONS.keep, () => tool.toggleLock(name, typed), {
    pressed: tool.choices.isLocked(name),
  });
}

/**
 * @param {string} formId
 * @param {Tool} tool
 * @param {ResultField} field
 */
export function choiceView(formId, tool, { name: place, label, choice }) {
  if (!choice) return nothing;
  // After a swap, a value is kept and rerolled under the name that it was rolled for.
  const { name } = choice;
  const id = `${formId}--${place}`;
  const draft = draftOf(choice);
  const reason = tool.choices.refusal(name);
  const reroll = () => tool.run({ request: tool.choices.rerolled(choice) }, { isNew: true, isInPlace: true });
  const edit = () => {
    draft.value = draft.value ? null : { value: choice.given };
    document.getElementById(id)?.focus();
  };
  const keep = when(choice.can_keep, () => lockView(tool, name, choice.typed));
  const again = iconButtonView(t("Reroll {label}", { label }), ICONS.reroll, reroll);
  const set = when(choice.can_set, () =>
    iconButtonView(t("Set {label}", { label }), ICONS.set, edit, { expanded: Boolean(draft.value) }),
  );
  const refusal = reason ? refusalView(t("{reason} It was rolled instead.", { reason })) : nothing;
  // prettier-ignore
  return html`<span class="rb-controls" id="${id}-buttons">${keep}${again}${set}</span>${refusal}${editorView(id, tool, choice)}`;
}

/**
 * @param {string} id
 * @param {Tool} tool
 * @param {FieldChoice} choice
 */
function editorView(id, tool, choice) {
  const draft = draftOf(choice);
  if (!draft.value) return nothing;
  const { value, reason } = draft.value;
  const { name, label } = choice;
  const apply = async () => {
    const isEmpty = !`${value}`.trim() && !askingFor(choice).mayBeEmpty;
    const reason = isEmpty
      ? t("Give a value for {label}.", { label })
      : await tool.run(
          { request: tool.choices.withSet(name, value) },
          { isNew: true, isInPlace: true, setting: name },
        );
    if (reason) {
      draft.value = { value, reason };
      return document.getElementById(`${id}-remark`)?.scrollIntoView({ block: "nearest" });
    }
    tool.choices.lockAgain(name);
    // The box has shut, so the focus goes back to the button that opened it.
    const opener = document.getElementById(`${id}-buttons`)?.lastElementChild;
    /** @type {HTMLElement | undefined} */ (opener)?.focus({ preventScroll: true });
  };
  const applyOnEnter = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    apply();
  };
  const box = controlView({
    id,
    input: choice,
    value,
    change: (value) => (draft.value = { value }),
    remark: reason ? { words: reason, isFault: true } : null,
    isWide: !hasStepper(choice),
  });
  return html`<div class="rb-inputs" @keydown=${applyOnEnter}>
    ${box}<button type="button" @click=${apply}>${t("Set")}</button>
  </div>`;
}

/**
 * A row for each kept field that this result lacks, so that its lock is still in reach.
 * @param {Tool} tool
 * @param {Result} result
 */
export const missingView = (tool, result) =>
  tool.choices.missingFrom(result).map(
    ([name, typed]) =>
      html`<div class="rb-field" data-field=${name}>
        <span class="rb-label">${tool.choices.labels.get(name)}</span>
        <span class="rb-controls">${lockView(tool, name, typed)}</span>
        ${refusalView(t("This is kept, but has no place in this result."))}
      </div>`,
  );
