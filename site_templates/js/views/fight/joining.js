// Who fights: the campaign's sheets, creatures found by search, and bare names.
import { signal } from "@preact/signals-core";
import { closeDialog } from "../../dialog.js";
import { one } from "../../dom.js";
import { living, sheetsOf } from "../../play/sheets.js";
import { ask, newSeed } from "../../python/client.js";
import { isSpoiler, t } from "../../site.js";
import { newId } from "../../state/records.js";
import { stepperView } from "../buttons.js";
import { boxOf } from "../controls.js";
import { html, live, when } from "../view.js";
import { entrantsOf, perform, told } from "./doing.js";
import { openPanel } from "./panel.js";

/** @import {CampaignFight} from "../../play/fight.js" */
/** @import {Living, Newcomer, SheetMaker} from "../../wire.js" */

const MOST_AT_ONCE = 20;
/** The sheets that the GM has ticked or unticked for the next fight. */
const ticked = signal(/** @type {Record<string, boolean>} */ ({}));

/** @param {CampaignFight} fight */
const bystanders = (fight) =>
  sheetsOf(fight.campaign)
    .filter((id) => !fight.kept.value?.fight.fighters.some((fighter) => fighter.id === id))
    .filter((id) => living(id)?.sheet.kind !== "remembered")
    .map((id) => ({ id, name: living(id)?.sheet.name ?? "", view: living(id)?.view }));

/**
 * What shows between fights.
 * @param {CampaignFight} fight
 */
export function startView(fight) {
  const sheets = bystanders(fight).map((one) => ({ ...one, isIn: ticked.value[one.id] ?? !one.view?.out }));
  const start = async () => {
    const newcomers = sheets.filter(({ isIn }) => isIn).map(({ id }) => ({ id }));
    if (await perform(fight, { do: "join", newcomers }, t("Fight started"))) ticked.value = {};
  };
  return html`<div class="rb-inputs">
      ${sheets.map(
        ({ id, name, view, isIn }) =>
          html`<label class="rb-check rb-span"
            ><input
              type="checkbox"
              .checked=${live(isIn)}
              @input=${(/** @type {Event} */ event) => (ticked.value = { ...ticked.value, [id]: boxOf(event).checked })}
            /><span
              >${name} <small>${[view?.kind_label, ...(view?.states ?? [])].join(" · ")}</small></span
            ></label
          >`,
      )}
    </div>
    <button type="button" class="rb-main" @click=${start}>${t("Start a fight")}</button>
    <p class="rb-note">${t("You can add creatures and others next.")}</p>`;
}

/** @param {CampaignFight} fight */
export function openJoining(fight) {
  const [words, count] = [signal(""), signal(1)];
  const found = signal(/** @type {SheetMaker[]} */ ([]));
  const names = () => [...entrantsOf(fight), ...bystanders(fight)].map(({ name }) => name);
  /** @param {string} typed */
  const search = (typed) => {
    words.value = typed;
    const asked = ask({ op: "fight_foes", target: fight.game, words: typed });
    told(
      asked.then(
        (makers) =>
          words.value === typed && (found.value = makers.filter(({ target }) => !isSpoiler(target))),
      ),
    );
  };
  /** @type {(newcomers: Newcomer[], name: string, made?: Living[]) => Promise<unknown>} */
  const join = (newcomers, name, made) => {
    const all = newcomers.length > 1 ? `${name} × ${newcomers.length}` : name;
    return fight.act({ do: "join", newcomers }, t("Added: {name}", { name: all }), { made });
  };
  /** @param {SheetMaker} maker */
  const make = async ({ target, name }) => {
    closeDialog();
    const made = await ask({
      op: "sheet_new",
      target,
      count: `${count.value}`,
      seed: newSeed(),
      taken: names(),
    });
    const newcomers = made.map(({ sheet }) => ({ id: sheet.id, side: /** @type {const} */ ("foes") }));
    await join(newcomers, name, made);
    (await import("../screen/backup.js")).guardScreen(false);
  };
  const addName = () => {
    const name = words.value.trim();
    closeDialog();
    return join(
      Array.from({ length: count.value }, () => ({ id: newId(), name })),
      name,
    );
  };
  /** @type {(label: unknown, press: () => Promise<unknown>) => unknown} */
  const choice = (label, press) =>
    html`<button type="button" @click=${() => told(press())}>${label}</button>`;
  const change = (/** @type {number} */ by) =>
    (count.value = Math.max(1, Math.min(MOST_AT_ONCE, count.value + by)));
  const panel = openPanel(t("Add fighters"), () => {
    const name = words.value.trim();
    const kept = bystanders(fight).filter((one) => one.name.toLowerCase().includes(name.toLowerCase()));
    return html`<div class="rb-finding">
        <input
          type="search"
          autocomplete="off"
          aria-label=${t("Creature or name")}
          placeholder=${t("Creature or name")}
          @input=${(/** @type {Event} */ event) => search(boxOf(event).value)}
        />
        ${stepperView(t("How many"), html`<b aria-live="polite">${count.value}</b>`, change)}
      </div>
      <div class="rb-choices rb-candidates">
        ${kept.map(({ id, name }) => choice(html`${name} <small>${t("in this campaign")}</small>`, () => join([{ id }], name)))}
        ${found.value.map((maker) => choice(maker.name, () => make(maker)))}
        ${when(name, () => choice(t('Add "{name}" with no sheet', { name }), addName))}
      </div>`;
  });
  one("input", panel).focus();
  search("");
}
