import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { backupText, readBackup } from "../../site_templates/js/state/backup-file.js";
import { campaignsIn, cardsIn } from "../../site_templates/js/state/belonging.js";
import { ANSWERS, CARDS, HISTORY, ROLLS, VIEWS } from "../../site_templates/js/state/kinds.js";
import { parseWithoutNulls, upToDate } from "../../site_templates/js/state/migrations.js";
import { Draft } from "../../site_templates/js/state/records.js";
import { Restoring } from "../../site_templates/js/state/restoring.js";
import { copyOldItems, OLD_KEYS, readOldKey } from "../../site_templates/js/state/version-1.js";

const released = (name) => readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url), "utf8");
const field = (label, number) => ({ label, group: "", number });
const card = (id, ...fields) => ({ id, type: "result", title: id, link: "", headline: [], fields });
const copy = (draft, kind, data) =>
  copyOldItems(draft, kind, readOldKey(kind, JSON.stringify({ format: 1, data })).items);
const exported = (draft) => JSON.parse(backupText(draft, campaignsIn(draft), []));

test("a chain runs from the data's own version, and refuses what is newer or damaged", () => {
  const kind = { fits: Array.isArray, migrations: [(n) => n.toFixed(1), (text) => [text]] };
  assert.deepEqual(
    [upToDate(kind, 1, 7), upToDate(kind, 2, "a"), upToDate(kind, 3, [])],
    [["7.0"], ["a"], []],
  );
  for (const [version, data] of [
    [4, []],
    [0, []],
    ["1", 7],
    [1, "a"],
    [3, 7],
  ])
    assert.equal(upToDate(kind, version, data), undefined);
});

test("cards, 1 to 2: namesakes get different ids, and the old data is left as it was", () => {
  const old = card("Meg", field("", 1), field("", 2));
  const before = structuredClone(old);
  const [one, other] = upToDate(CARDS, 1, old).fields;
  assert.notEqual(one.id, other.id);
  assert.deepEqual(old, before);
});

test("views, 1 to 2: a pool has its figures, and an empty field is known", () => {
  const pools = [{ text: "8 / 13", total: { text: "— / (gap)" } }, { text: "3 lost" }];
  const fields = ["—", "0"].map((text) => ({ value: [{ text }] }));
  const { of, view } = upToDate(VIEWS, 1, { of: "a", view: { pools, groups: [{ fields }] } });
  const figures = [view.pools[0], view.pools[0].total, view.pools[1]].flatMap((p) => [p.figure, p.limit]);
  assert.deepEqual([of, ...figures], ["a", "8", "13", "—", "(gap)", "3 lost", ""]);
  assert.deepEqual(
    view.groups[0].fields.map(({ blank }) => blank),
    [true, false],
  );
});

test("histories, 1 to 2: each change is said once, and a backup's own words stand", () => {
  const entry = { sheet: "a", change: "b", time: 0, changed: [{ words: "Meg: Grit 5 → 4" }] };
  const said = (more) => upToDate(HISTORY, 1, { ...entry, ...more }).said;
  assert.equal(said({ words: "Meg: Grit 5 → 4" }), "Meg: Grit 5 → 4");
  assert.equal(said({ words: "Updated" }), "Updated; Meg: Grit 5 → 4");
  assert.equal(said({ words: "Updated", said: "Grit 5 → 4" }), "Grit 5 → 4");
});

test("the release's keys arrive whole, and only once", () => {
  const stored = JSON.parse(released("local-storage.json"));
  const textOf = (name) => stored[`rulebinder:/game/:${name}`];
  const copyAll = (records) => {
    const draft = new Draft(records);
    for (const kind of OLD_KEYS.keys()) {
      const { items, isWhole } = readOldKey(kind, textOf(kind.name));
      assert.ok(isWhole);
      copyOldItems(draft, kind, items);
    }
    return draft;
  };
  const draft = copyAll(new Map());
  for (const name of ["screen", "log"])
    assert.deepEqual(exported(draft)[name], parseWithoutNulls(textOf(name)).data);
  assert.deepEqual(draft.get(ANSWERS, "mythus"), { "weapons/axe-hand/weapon_points": "7" });
  assert.deepEqual(copyAll(draft.records).writes, []);
});

test("the release's file arrives whole, and only once", () => {
  const text = released("gm-screen.json");
  const backup = readBackup(JSON.parse(text));
  const draft = new Draft(new Map());
  const restore = () => new Restoring(draft, backup, { way: "add", occasion: "new", homeOf: String }).added;
  assert.deepEqual(restore(), { sheets: 0, cards: backup.cards.length, rolls: backup.rolls.length });
  assert.deepEqual(restore(), { sheets: 0, cards: 0, rolls: 0 });
  const { screen, log } = parseWithoutNulls(text);
  assert.deepEqual([exported(draft).screen, exported(draft).log], [screen, log]);
  const held = campaignsIn(draft).map(({ id, game }) => [id, game, cardsIn(draft, id).length]);
  assert.deepEqual(held, [
    ["raiders", "raiders", 2],
    ["mythus", "mythus", 3],
    ["scourge", "scourge", 1],
  ]);
});

test("an old tab's later work arrives, and undoes nothing that was done here", () => {
  const draft = new Draft(new Map());
  copy(draft, CARDS, [
    card("Meg", field("Grit", 5), field("Luck", 9), field("Wits", 1)),
    card("Bob"),
    card("Cy"),
  ]);
  draft.remove(CARDS, "Bob");
  draft.edit(CARDS, "Meg", ({ fields }) => (fields[1].number = 10));
  copy(draft, CARDS, [
    card("Meg", field("Luck", 3), field("Wits", 2)),
    card("Bob", field("New", 1)),
    card("Di"),
  ]);
  assert.deepEqual(exported(draft).screen, [
    card("Meg", field("Luck", 10), field("Wits", 2)),
    card("Cy"),
    card("Di"),
  ]);
});

test("equal rolls all arrive, and a cleared log stays clear", () => {
  const roll = { title: "", text: "3", again: { notation: "d6" } };
  const draft = new Draft(new Map());
  copy(draft, ROLLS, [roll, roll]);
  assert.equal(draft.all(ROLLS).length, 2);
  for (const { id } of draft.all(ROLLS)) draft.remove(ROLLS, id);
  copy(draft, ROLLS, [roll, roll, { ...roll, text: "4" }]);
  assert.deepEqual(exported(draft).log, [{ ...roll, text: "4" }]);
});

test("a damaged key gives its sound items, and says that it isn't whole", () => {
  const found = (text) => readOldKey(CARDS, text);
  for (const text of ["{broken", "null", '{"format": 2, "data": []}', '{"format": 1, "data": {}}'])
    assert.deepEqual(found(text), { items: [], isWhole: false });
  const { items, isWhole } = found(JSON.stringify({ format: 1, data: [7, card("Meg"), card("Odd", 7)] }));
  assert.deepEqual([items.map(([id]) => id), isWhole], [["Meg"], false]);
});
