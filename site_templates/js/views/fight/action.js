// A turn's action: its chances against each defense, its roll, and the one tap that applies it.
import { effect, signal, untracked } from "@preact/signals-core";
import { closeDialog } from "../../dialog.js";
import { all } from "../../dom.js";
import { toast } from "../../notices.js";
import { Prospects } from "../../play/fight-chances.js";
import { SheetRun } from "../../play/sheet-tool.js";
import { t } from "../../site.js";
import { faultView, waitingView, wordsOf } from "../result/parts.js";
import { centerPicks } from "../sheet/panel.js";
import { changesView, summaryOf } from "../sheet/proposal.js";
import { runView } from "../sheet/run.js";
import { html, nothing, when } from "../view.js";
import { perform } from "./doing.js";
import { openPanel } from "./panel.js";

/** @import {CampaignFight} from "../../play/fight.js" */
/** @import {Wanted} from "../../play/sheet-tool.js" */
/** @import {Chances, Defense, FightAction, Result, SheetTap} from "../../wire.js" */
/** @import {Entrant} from "./doing.js" */
/** @typedef {Omit<SheetTap, "inputs" | "input"> & Partial<SheetTap> & {label: string}} Intent */

/**
 * @param {CampaignFight} fight
 * @param {Entrant} actor
 * @param {Intent} intent
 * @param {Entrant} [target]
 */
export const openAction = (fight, actor, intent, target) => new Action(fight, actor, intent, target).start();

class Action {
  #prospects = new Prospects();
  #run = signal(/** @type {SheetRun | null} */ (null));
  /** What a button under the result has opened. The result waits behind it. */
  #followUp = signal(/** @type {SheetRun | null} */ (null));
  #fault = signal(/** @type {unknown} */ (null));
  #isApplying = false;

  /**
   * @param {CampaignFight} fight
   * @param {Entrant} actor
   * @param {Intent} intent
   * @param {Entrant} [target]
   */
  constructor(fight, actor, intent, target) {
    this.fight = fight;
    this.actor = actor;
    this.intent = intent;
    this.target = target;
    this.title = target ? `${intent.label} → ${target.name}` : intent.label;
    this.panel = openPanel(this.title, () => this.#view());
    this.panel.addEventListener("rb-tap", (event) => this.#follow(/** @type {CustomEvent} */ (event)));
  }

  async start() {
    const { actor, target, intent } = this;
    const [other] = intent.others ?? [];
    const roles = {
      ...(intent.role && { [intent.role]: actor.fighter.id }),
      ...(other && { [other.name]: target?.sheet ? target.fighter.id : "" }),
    };
    const run = await this.#open({ target: intent.target, inputs: intent.inputs, roles, waits: true });
    if (!run) return;
    this.#run.value = run;
    centerPicks(this.panel);
    const stop = effect(() => {
      const [result, isWaiting] = [run.tool.result.value, run.tool.isWaiting.value];
      const attack = { ...run.message(), rule: this.fight.view.peek()?.rule.id ?? "" };
      this.#prospects.rest();
      if (!this.panel.isConnected) return stop();
      if (isWaiting) return;
      untracked(() =>
        result
          ? this.fight.prepare(this.#applying(result, false))
          : this.#prospects.count(attack, this.#canDefend),
      );
    });
    this.panel.closest("dialog")?.addEventListener("close", () => this.#closed(run), { once: true });
  }

  /** @param {SheetRun} run */
  #closed(run) {
    this.#prospects.rest();
    const changes = summaryOf(run.tool.result.value?.changes);
    if (changes && !this.#isApplying) toast(t("Not applied: {changes}", { changes }));
  }

  get #canDefend() {
    return Boolean(this.target?.seen.left && !this.target.isOut);
  }

  /** @param {Omit<Wanted, "sheet" | "label">} wanted */
  async #open(wanted) {
    const { panel, actor, title } = this;
    const reveal = () => {
      const trouble = panel.querySelector(".rb-remark");
      if (trouble) return trouble.scrollIntoView({ block: "center" });
      all("[data-rb=apply]", panel)[0]?.focus({ preventScroll: true });
      centerPicks(panel);
      panel.closest("dialog")?.scrollTo(0, 0);
    };
    try {
      const place = { isOnPage: () => panel.isConnected, reveal };
      return await SheetRun.open(
        { ...wanted, sheet: actor.fighter.id, label: `${actor.name}: ${title}` },
        place,
      );
    } catch (error) {
      this.#fault.value = error;
      return null;
    }
  }

  /** @param {CustomEvent} event */
  async #follow(event) {
    const { target, inputs, roles = {} } = event.detail;
    event.stopPropagation();
    this.#followUp.value = await this.#open({ target, inputs, roles });
  }

  /** @type {(result: Result, free: boolean) => FightAction} */
  #applying({ target, query, proposed: changes = [] }, free) {
    const roles = this.#run.peek()?.cast.ids.peek() ?? {};
    return { do: "apply", deed: { fighter: this.actor.fighter.id, target, query, roles, changes }, free };
  }

  /** @type {(result: Result, free: boolean) => Promise<void>} */
  async #apply(result, free) {
    if (this.#isApplying) return;
    this.#isApplying = true;
    const what = summaryOf(result.changes) || wordsOf(result.headline);
    const cause = `${this.actor.name}, ${this.intent.label}`;
    if (await perform(this.fight, this.#applying(result, free), `${cause}. ${what}`, { cause }))
      closeDialog();
    else this.#isApplying = false;
  }

  #view() {
    const [run, followUp] = [this.#run.value, this.#followUp.value];
    if (this.#fault.value)
      return faultView(this.#fault.value, () => ((this.#fault.value = null), this.start()));
    if (followUp)
      return html`<h3>${followUp.tool.declared.name}</h3>
        ${runView(followUp)}
        <div class="rb-deciding">
          <button type="button" @click=${() => (this.#followUp.value = null)}>
            ${t("Back to {name}", { name: this.intent.label })}
          </button>
        </div>`;
    if (!run) return waitingView();
    const result = run.tool.isWaiting.value ? null : run.tool.result.value;
    const defenses = this.#prospects.defenses.value;
    return runView(run, {
      inputs: Object.keys(defenses?.[0].inputs ?? {}),
      proposal: ({ changes = [] }) =>
        when(changes.length, () => html`<div class="rb-proposal">${changesView(changes)}</div>`),
      buttons: result
        ? this.#applyView(run, result)
        : html`<div class="rb-deciding rb-defenses">
            ${defenses?.map((one) => this.#defenseView(run, one))}
          </div>`,
    });
  }

  /** @type {(run: SheetRun, defense: Defense) => unknown} */
  #defenseView(run, { label, inputs, needs_action }) {
    const isSpent = needs_action && !this.#canDefend;
    const chances = this.#prospects.chances.value[label];
    const plain = run.tool.declared.type === "calculator" ? t("Work it out") : t("Roll");
    return html`<button type="button" data-rb="roll" ?disabled=${isSpent} @click=${() => run.roll(inputs)}>
      <b>${label || plain}</b><span>${isSpent ? t("No action left") : chancesView(chances)}</span>
    </button>`;
  }

  /** @type {(run: SheetRun, result: Result) => unknown} */
  #applyView(run, result) {
    return html`<div class="rb-deciding rb-turn-buttons">
      <button type="button" @click=${() => run.forget()}>${t("Back")}</button>
      <button type="button" @click=${() => this.#apply(result, true)}>${t("Free action")}</button>
      <button type="button" class="rb-main" data-rb="apply" @click=${() => this.#apply(result, false)}>
        ${t("Apply")}
      </button>
    </div>`;
  }
}

/** @param {Chances} [chances] */
function chancesView(chances) {
  if (!chances) return nothing;
  const { hit, affect, drop } = chances;
  const first = affect ? t("{chance} to affect", { chance: hit }) : t("{chance} to hit", { chance: hit });
  return html`${first}${when(drop, () => html`<br />${t("{chance} to drop", { chance: drop })}`)}`;
}
