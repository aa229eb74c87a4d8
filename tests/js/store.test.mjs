import assert from "node:assert/strict";
import { test } from "node:test";
import { addToJournal, undoEntry } from "../../site_templates/js/state/journal.js";
import { CARDS, INPUTS, JOURNAL, ROLLS } from "../../site_templates/js/state/kinds.js";
import { isUnreadable, Reader, Refusal } from "../../site_templates/js/state/records.js";
import { finishRescue, readRescue, rescueText } from "../../site_templates/js/state/rescue.js";
import { Store } from "../../site_templates/js/state/store.js";

const FULL = new DOMException("", "QuotaExceededError");

/** Tabs that share one disk, and see each other's work only when they next use it. */
function device() {
  const disk = { records: new Map(), fault: null, gate: null, read: () => new Reader(disk.records) };
  const tab = () =>
    new Store({
      records: disk.records,
      async update(changed) {
        this.records = disk.records;
        const next = changed(this.records);
        await disk.gate;
        if (disk.fault && next !== this.records) throw disk.fault;
        this.records = disk.records = next;
      },
      async delete(keys) {
        disk.records = new Map([...disk.records].filter(([key]) => !keys.includes(key)));
      },
    });
  return { disk, tab };
}

const field = (id, number) => ({ id, label: id, group: "", number });
const fields = [field("Grit", 5), field("Luck", 9), field("Wits", 1)];
const meg = { type: "result", title: "Meg", link: "", headline: [], fields };
const edit = (alter) => (draft) => draft.edit(CARDS, "meg", alter);
const raise = (name) => edit((card) => card.fields.find(({ id }) => id === name).number++);
const numbers = (records) => records.get(CARDS, "meg").fields.map(({ number }) => number);
const rescueOf = (store) => readRescue(rescueText({ tab: store.tab, batches: store.unsaved() }));

async function withMeg() {
  const { disk, tab } = device();
  await tab().change((draft) => draft.put(CARDS, "meg", meg));
  return { disk, one: tab(), other: tab() };
}

async function undoable(store, change) {
  let entry;
  await store.change((draft) => [change(draft), (entry = addToJournal(draft, "undo", "Done") ?? entry)]);
  return () => store.change((draft) => undoEntry(draft, "undo", entry));
}

test("a change shows at once, and is then made to what another tab wrote", async () => {
  const { disk, one, other } = await withMeg();
  await one.change(raise("Luck"));
  const saving = other.change(raise("Luck"));
  assert.deepEqual(numbers(other.now), [5, 10, 1]);
  assert.equal(await saving, "saved");
  assert.deepEqual(numbers(other.now), [5, 11, 1]);
  assert.deepEqual(numbers(disk.read()), [5, 11, 1]);
});

test("an unsaved change waits for the next try, unless it is all or nothing", async () => {
  const { disk, one } = await withMeg();
  disk.fault = FULL;
  assert.equal(await one.change(raise("Luck")), "unsaved");
  assert.equal(await one.change(raise("Grit"), { orNothing: true }), "unsaved");
  assert.deepEqual([numbers(one.now), one.trouble.value], [[5, 10, 1], "full"]);
  disk.fault = null;
  await one.sync();
  assert.deepEqual([numbers(disk.read()), one.trouble.value], [[5, 10, 1], ""]);
});

test("a removal makes room in a full store, and can still be undone", async () => {
  const { disk, one } = await withMeg();
  disk.fault = FULL;
  const undo = await undoable(one, (draft) => draft.remove(CARDS, "meg"));
  assert.deepEqual([disk.read().all(CARDS), one.trouble.value], [[], ""]);
  disk.fault = null;
  await undo();
  assert.deepEqual(disk.read().get(CARDS, "meg"), meg);
});

test("a refused change makes none of its writes", async () => {
  const { disk, one } = await withMeg();
  const half = (draft) => {
    raise("Luck")(draft);
    throw new Refusal();
  };
  assert.deepEqual(await Promise.all([one.change(half), one.change(raise("Grit"))]), ["refused", "saved"]);
  assert.deepEqual(numbers(disk.read()), [6, 9, 1]);
});

test("a rescued change is made once, whether or not its own tab goes on", async () => {
  const { disk, one, other } = await withMeg();
  disk.fault = new Error();
  await one.change(raise("Luck"));
  const rescue = rescueOf(one);
  disk.fault = null;
  await other.change(raise("Grit"));
  await other.takeIn((draft) => finishRescue(draft, rescue));
  await other.change(raise("Luck"));
  await other.takeIn((draft) => finishRescue(draft, rescue));
  await one.sync();
  assert.deepEqual(numbers(disk.read()), [6, 11, 1]);
});

test("a rescue reverses a change whose transaction was still open", async () => {
  const { disk, one, other } = await withMeg();
  let commit;
  disk.gate = new Promise((resolve) => (commit = resolve));
  const removing = one.change((draft) => draft.remove(CARDS, "meg"));
  await null;
  one.change((draft) => draft.put(CARDS, "meg", meg));
  const rescue = rescueOf(one);
  commit();
  await removing;
  disk.fault = new Error();
  await one.sync();
  assert.deepEqual(disk.read().all(CARDS), []);
  disk.fault = null;
  await other.takeIn((draft) => finishRescue(draft, rescue));
  assert.deepEqual(disk.read().get(CARDS, "meg"), meg);
});

test("undo keeps later changes to other parts, and refuses to overwrite one", async () => {
  const { disk, one, other } = await withMeg();
  const restore = await undoable(
    one,
    edit((card) => card.fields.splice(1, 1)),
  );
  await other.change(raise("Wits"));
  assert.equal(await restore(), "saved");
  assert.deepEqual(numbers(disk.read()), [5, 9, 2]);
  const lower = await undoable(one, raise("Grit"));
  await other.change(raise("Grit"));
  assert.equal(await lower(), "refused");
  assert.deepEqual(numbers(disk.read()), [7, 9, 2]);
});

test("the log and the journal keep only their latest records", async () => {
  const { disk, one } = await withMeg();
  for (let n = 0; n < 105; n++) {
    one.change((draft) => {
      draft.put(ROLLS, `${n}`, { title: "", text: `${n}`, again: { notation: "d6" } });
      addToJournal(draft, `${n}`, "Rolled");
    });
  }
  await one.sync();
  const ids = (kind) =>
    disk
      .read()
      .all(kind)
      .map(({ id }) => id);
  assert.deepEqual([ids(ROLLS).length, ids(ROLLS)[0]], [100, "5"]);
  assert.deepEqual([ids(JOURNAL).length, ids(JOURNAL).at(-1)], [30, "104"]);
});

test("what isn't understood is neither shown, overwritten nor removed", async () => {
  const { disk, tab } = device();
  const odd = [
    { kind: "screen", id: "newer", version: 9, data: meg },
    { kind: "inputs", id: "damaged", version: 1, data: 7 },
    { kind: "future", id: "kind", version: 1, data: {} },
  ];
  disk.records = new Map(odd.map((record) => [`${record.kind}/${record.id}`, record]));
  const store = tab();
  assert.equal(await store.change((draft) => draft.put(INPUTS, "damaged", {})), "refused");
  assert.equal(await store.change((draft) => draft.remove(CARDS, "newer")), "refused");
  await store.change((draft) => draft.put(CARDS, "meg", { ...meg, colour: "red" }));
  await store.change(raise("Luck"));
  assert.deepEqual(
    store.now.all(CARDS).map(({ data }) => data.colour),
    ["red"],
  );
  assert.deepEqual([...disk.records.values()].filter(isUnreadable), odd);
});
