// What the target of an attack can do about it, and the chances of each, while the GM decides.
import { signal } from "@preact/signals-core";
import { ask } from "../python/client.js";

/** @import {AimMessage, Chances, Defense} from "../wire.js" */

export class Prospects {
  /** None until the core has said. */
  defenses = signal(/** @type {Defense[] | null} */ (null));
  /** By each defense's label. */
  chances = signal(/** @type {Record<string, Chances>} */ ({}));
  #asked = 0;

  /** Stops the counting, so that the core is free for the roll. */
  rest() {
    this.#asked++;
  }

  /**
   * A fault is left for the roll to report, beside the box that it is about.
   * @param {AimMessage} attack
   * @param {boolean} canDefend whether the target has an action left
   */
  async count(attack, canDefend) {
    const mine = ++this.#asked;
    const undefended = [{ label: "", inputs: {}, needs_action: false }];
    const defenses = await ask({ op: "fight_defenses", ...attack }).catch(() => undefended);
    if (mine !== this.#asked) return;
    this.defenses.value = defenses;
    this.chances.value = {};
    const waiting = defenses.filter((one) => attack.roles?.defender && (canDefend || !one.needs_action));
    for (let defense; (defense = waiting.shift());) {
      const request = { ...attack.request, inputs: { ...attack.request?.inputs, ...defense.inputs } };
      const { tally } = this.chances.peek()[defense.label] ?? {};
      const counted = await ask({ op: "fight_chances", ...attack, request, tally }).catch(() => null);
      if (mine !== this.#asked) return;
      if (counted) this.chances.value = { ...this.chances.peek(), [defense.label]: counted };
      if (counted?.tally) waiting.push(defense);
    }
  }
}
