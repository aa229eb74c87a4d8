// Sending a set of house rules, and taking one in after seeing what it changes.
import { addressOfHouse } from "../../house/following.js";
import { askPress, PressError } from "../../house/press.js";
import { forPress, gapsFirst, putSet, setsOf } from "../../house/sets.js";
import { go } from "../../navigation.js";
import { askToPersist } from "../../offline/persistence.js";
import { config, currentGame, sitePath, t } from "../../site.js";
import { ready, store } from "../../state/device.js";
import { HOUSE_RULES } from "../../state/kinds.js";
import { newId } from "../../state/records.js";
import { fileNameOf, refuseIfPast, unpack } from "../transfer/packing.js";
import { changeWithUndo } from "../undo.js";
import { html, when } from "../view.js";
import { Panel } from "./panel.js";
import { misfitsView, touchedView } from "./review.js";

/** @import {HouseSet} from "../../house/sets.js" */

// The press holds an overlay to 1 MB. As text inside a file's JSON it is longer.
const MOST_BYTES = 2_000_000;
export const FRAGMENT = "#rules=";

/** @param {HouseSet} set */
export async function sendSet({ id, game, name, overlay, holdsGaps }) {
  const { offerToSend } = await import("../transfer/send.js");
  await offerToSend({
    title: name,
    fileName: fileNameOf(`${game} ${name}`),
    thing: { format: 1, house_rules: name, game, id, ...(holdsGaps && { gaps: true }), overlay },
    address: sitePath(addressOfHouse(game)) + FRAGMENT,
  });
}

/** @param {File} file */
export const receiveFile = (file) =>
  receive(file.name, () => {
    refuseIfPast(file.size, MOST_BYTES);
    return file.text();
  });

/** @param {string} packed */
export const receiveLink = (packed) =>
  receive("", async () => JSON.stringify(await unpack(packed, MOST_BYTES)));

/** @type {(file: string, read: () => Promise<string>, panel?: Panel) => Promise<void>} */
async function receive(file, read, panel = new Panel(t("House rules"))) {
  try {
    const [text] = await Promise.all([read(), ready, panel.shown]);
    const { id, game, name, overlay, holds_gaps } = await askPress("opened", {
      game: currentGame(),
      text,
      file,
    });
    if (!Object.hasOwn(config.games, game))
      throw new PressError(t('These house rules are for "{game}", which isn\'t on this site.', { game }));
    const sets = setsOf(game);
    const earlier = sets.find((set) => set.id === id);
    const isFree = id && !store.now.record(HOUSE_RULES, id);
    /** @type {HouseSet} */
    const set = {
      ...(earlier ?? { id: isFree ? id : newId(), game, wasSent: true, holdsGaps: holds_gaps }),
      ...{ name, overlay, isOn: true },
    };
    const all = earlier ? sets.map((one) => (one === earlier ? set : one)) : [...sets, set].sort(gapsFirst);
    const asked = { game, sets: forPress(all.filter(({ isOn }) => isOn)), set: set.id };
    offer(panel, set, await askPress("review", asked), earlier);
  } catch (error) {
    panel.fail(error, () => receive(file, read, panel));
  }
}

/** @type {(panel: Panel, set: HouseSet, review: import("../../house/wire.js").Review, earlier?: HouseSet) => void} */
function offer(panel, set, { touched, troubles, unused }, earlier) {
  const accept = () => {
    askToPersist();
    /** @param {import("../../state/records.js").Draft} draft */
    const put = (draft) => putSet(draft, set);
    if (earlier) changeWithUndo(t("Replaced {name}.", { name: earlier.name }), put);
    else store.change(put);
    panel.close();
    if (set.game !== currentGame()) go(addressOfHouse(set.game));
  };
  const game = config.games[set.game].name;
  panel.show(
    set.name,
    () => html`
      <p>${t("These house rules for {game} change nothing until you accept them.", { game })}</p>
      ${when(earlier, () => html`<p>${t("They replace your copy of {name}.", { name: earlier?.name ?? "" })}</p>`)}
      ${when(
        troubles.length,
        () =>
          html`<p>
              ${t("They don't fit the game as you have it, and won't be in play until they do. They may rest on another set.")}
            </p>
            ${misfitsView(troubles)}`,
      )}
      ${misfitsView(unused)} ${touchedView(touched, false)}
      <div class="rb-editor-foot">
        <button type="button" class="rb-main" @click=${accept}>
          ${troubles.length ? t("Keep them anyway") : t("Accept")}
        </button>
      </div>
    `,
  );
}
