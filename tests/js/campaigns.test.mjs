import assert from "node:assert/strict";
import { test } from "node:test";
import { backupText, DamagedPart, readBackup } from "../../site_templates/js/state/backup-file.js";
import { campaignsIn, cardsIn, rollsIn, sheetsIn } from "../../site_templates/js/state/belonging.js";
import { lastFightChange, noteFightChange } from "../../site_templates/js/state/fight-history.js";
import { fingerprint } from "../../site_templates/js/state/fingerprint.js";
import { addToJournal } from "../../site_templates/js/state/journal.js";
import {
  CAMPAIGNS,
  CARDS,
  FIGHTS,
  HISTORY,
  HOUSE_RULES,
  JOURNAL,
  ROLLS,
  SHEETS,
  VIEWS,
} from "../../site_templates/js/state/kinds.js";
import { mergeText } from "../../site_templates/js/state/merge-text.js";
import { Draft, isUnreadable, Refusal } from "../../site_templates/js/state/records.js";
import { Restoring } from "../../site_templates/js/state/restoring.js";
import {
  dropSheet,
  historyIn,
  isStale,
  undoOnSheets,
  writeCommit,
} from "../../site_templates/js/state/sheets.js";

const sheet = (id, values) => ({
  format: 1,
  id,
  game: "marsh",
  kind: "bearers",
  name: id,
  values,
  overrides: {},
});
const roll = (text, campaign) => ({ title: "", text, again: { notation: "d6" }, campaign });
const card = (title, campaign) => ({
  type: "result",
  title,
  link: "marsh/",
  headline: [],
  fields: [],
  campaign,
});

const fightOf = (...ids) => ({
  fight: { fighters: ids.map((id) => ({ id, name: "" })), options: [] },
  view: { fighters: [], rules: [], rule: { options: [], surprises: [], declares: [] } },
  news: [],
  left: { [ids[0]]: 2 },
  turn: null,
});

class Device {
  now = new Draft(new Map());
  changes = 0;

  change(change) {
    const draft = new Draft(this.now.records);
    const answer = change(draft);
    this.now = draft;
    return answer;
  }

  /** Stands for the core: each named sheet gains these values. */
  commitFor(edits, campaign = "fens") {
    const before = Object.keys(edits).flatMap((id) => this.now.get(SHEETS, id)?.sheet ?? []);
    const livings = Object.entries(edits).map(([id, values]) => ({
      sheet: sheet(id, { ...this.values(id), ...values }),
      view: { shows: values },
    }));
    return { before, livings, words: "Changed", campaign };
  }

  write(commit, also = () => {}) {
    const id = `change-${++this.changes}`;
    this.change((draft) => {
      writeCommit(draft, commit, { id, time: 0, rules: "1" });
      also(draft);
      noteFightChange(draft, id, addToJournal(draft, id, commit.words));
    });
    return id;
  }

  set = (edits, also) => this.write(this.commitFor(edits), also);
  undo = (id) => this.change((draft) => undoOnSheets(draft, id));
  values = (id) => this.now.get(SHEETS, id)?.sheet.values;
  backup = () => JSON.parse(backupText(this.now, campaignsIn(this.now), []));

  restore(file, way = "add") {
    const words = { notes: "Notes", fight: "Fight", restored: "Restored", copyOf: (name) => `${name} 2` };
    const options = { way, occasion: `import-${++this.changes}`, homeOf: String, words };
    return this.change((draft) => new Restoring(draft, readBackup(file), options));
  }
}

const nextRound = (draft) =>
  draft.edit(FIGHTS, "fens", ({ fight }) => (fight.round = (fight.round ?? 0) + 1));
const roundOf = (device) => device.now.get(FIGHTS, "fens").fight.round ?? 0;

function evening() {
  const device = new Device();
  device.set({ meg: { lost: 0, kit: null }, bob: { lost: 0 } });
  device.set({ meg: { lost: 3 } });
  device.change((draft) => {
    draft.put(CAMPAIGNS, "fens", { game: "marsh", name: "Fens", notes: "Fog" });
    draft.put(FIGHTS, "fens", fightOf("meg", "bob"));
    draft.put(CARDS, "loot", card("Loot", "fens"));
    draft.put(CARDS, "fens marsh/fog/", { type: "pin", title: "Fog", url: "marsh/fog/", campaign: "fens" });
    draft.put(ROLLS, "1", roll("4", "fens"));
  });
  return device;
}

test("an answer is stale once its sheet has changed or gone, or a new sheet's id is taken", () => {
  const device = evening();
  const commits = [{ meg: { lost: 4 } }, { bob: { lost: 1 } }, { cy: {} }].map((edits) =>
    device.commitFor(edits),
  );
  const stale = () => commits.map((commit) => isStale(device.now, commit));
  assert.deepEqual(stale(), [false, false, false]);
  device.set({ meg: { nerve: 9 }, cy: { nerve: 1 } });
  device.change((draft) => dropSheet(draft, "bob"));
  assert.deepEqual(stale(), [true, true, true]);
});

test("a change that waited for room keeps another tab's work, and revives no sheet", () => {
  const device = evening();
  const waiting = device.commitFor({ meg: { lost: 4 }, bob: { lost: 1 } });
  device.set({ meg: { nerve: 9 } });
  device.change((draft) => dropSheet(draft, "bob"));
  device.write(waiting);
  assert.deepEqual(
    [device.values("meg"), device.values("bob")],
    [{ lost: 4, kit: null, nerve: 9 }, undefined],
  );
  assert.notEqual(device.now.get(VIEWS, "meg").of, fingerprint(device.now.get(SHEETS, "meg").sheet));
});

test("undo takes back every sheet, the fight and the view, but never a later change", () => {
  const device = evening();
  const blow = device.set({ meg: { lost: 5 }, bob: { lost: 2 } }, (draft) =>
    draft.edit(FIGHTS, "fens", (fight) => fight.left.meg--),
  );
  const later = device.set({ bob: { lost: 6 } });
  assert.throws(() => device.undo(blow), Refusal);
  device.undo(later);
  device.undo(blow);
  assert.deepEqual(
    [device.values("meg").lost, device.values("bob").lost, device.now.get(FIGHTS, "fens").left.meg],
    [3, 0, 2],
  );
  assert.equal(device.now.get(VIEWS, "meg").of, fingerprint(device.now.get(SHEETS, "meg").sheet));
  assert.deepEqual(historyIn(device.now, "bob"), []);
});

test("a blow is taken back from its sheet after the fight has moved on, whose steps still undo", () => {
  const device = evening();
  const [blow, later] = [
    device.set({ bob: { lost: 2 } }, nextRound),
    device.set({ meg: { lost: 9 } }, nextRound),
  ];
  const state = () => [device.values("bob").lost, roundOf(device)];
  device.undo(blow);
  assert.deepEqual(state(), [0, 2]);
  for (const step of [later, blow]) device.undo(step);
  assert.deepEqual(state(), [0, 0]);
});

test("past the journal, a fight and its sheets go back together, and stop together", () => {
  const device = evening();
  const states = [];
  const state = () => [roundOf(device), device.values("bob").lost, device.values("meg").lost];
  for (let step = 1; step <= 120; step++) {
    states.push(state());
    if (step % 7) device.set(step % 2 ? { bob: { lost: step } } : {}, nextRound);
    else device.set({ meg: { lost: step } });
  }
  for (let last; (last = lastFightChange(device.now, "fens"));) {
    device.undo(last.id);
    assert.deepEqual(state(), states.pop());
  }
  assert.deepEqual([historyIn(device.now, "bob"), device.values("bob").lost], [[], 1]);
});

test("notes that two tabs typed at once keep the words of both", () => {
  assert.equal(mergeText("Fog\nRain", "Thick Fog\nRain", "Fog\nRain at 6"), "Thick Fog\nRain at 6");
  assert.equal(mergeText("Fog", "Fog\nOwls", "Fog\nBats"), "Fog\nBats\nOwls");
  assert.equal(mergeText("Fog", "", "Fog lifts"), "Fog lifts");
});

test("a backup brings its game's house rules, switched off where the game is played already", () => {
  const [device, fresh, used] = [evening(), new Device(), evening()];
  const set = { game: "marsh", name: "Grim", overlay: '{"tools":{}}', isOn: true };
  device.change((draft) => draft.put(HOUSE_RULES, "grim", set));
  for (const other of [fresh, used, fresh]) other.restore(device.backup());
  const sets = [fresh, used].map((other) => other.now.all(HOUSE_RULES).map(({ data }) => data));
  assert.deepEqual(sets, [[set], [{ ...set, isOn: false }]]);
});

test("a sheet's history outlasts the journal and other sheets' changes, and still undoes", () => {
  const device = evening();
  const old = device.set({ meg: { nerve: 9 } });
  for (let lost = 1; lost <= 60; lost++) device.set({ bob: { lost } });
  device.set({ meg: { lost: 7 } });
  assert.equal(device.now.get(JOURNAL, old), undefined);
  device.undo(old);
  assert.deepEqual(
    [device.values("meg"), historyIn(device.now, "bob").length],
    [{ lost: 7, kit: null }, HISTORY.most],
  );
});

test("a damaged view is no loss, and is overwritten", () => {
  const device = evening();
  const damaged = { kind: "views", id: "meg", version: 1, data: 7 };
  device.now = new Draft(new Map([...device.now.records, ["views/meg", damaged]]));
  assert.equal(isUnreadable(damaged), false);
  device.set({ meg: { lost: 4 } });
  assert.deepEqual(device.now.get(VIEWS, "meg").view, { shows: { lost: 4 } });
});

test("each campaign has its own log, and one with no record is known by what it holds", () => {
  const device = evening();
  device.change((draft) => {
    draft.put(ROLLS, "old", roll("old"));
    for (let n = 0; n < 105; n++) draft.put(ROLLS, `marsh ${n}`, roll(`${n}`, "marsh"));
    draft.remove(CAMPAIGNS, "fens");
  });
  const listed = campaignsIn(device.now).map((one) => [one.id, one.game, rollsIn(device.now, one).length]);
  assert.deepEqual(listed, [
    ["fens", "marsh", 1],
    ["marsh", "marsh", 101],
  ]);
});

test("a backup restores whole on another device, and a second time adds nothing", () => {
  const [file, other] = [evening().backup(), new Device()];
  assert.deepEqual(other.restore(file).added, { sheets: 2, cards: 2, rolls: 1 });
  const again = other.restore(file);
  assert.deepEqual([again.added, again.differing], [{ sheets: 0, cards: 0, rolls: 0 }, []]);
  assert.deepEqual({ ...other.backup(), history: [] }, { ...file, history: [] });
  other.undo(historyIn(other.now, "meg")[0].data.change);
  assert.equal(other.values("meg").lost, 0);
});

test("where a backup differs, the player's choice decides, and nothing else is touched", () => {
  for (const [way, lost, notes] of [
    ["add", 8, "Rain"],
    ["replace", 3, "Fog"],
  ]) {
    const device = evening();
    const file = device.backup();
    device.set({ meg: { lost: 8 }, cy: { lost: 1 } });
    device.change((draft) => {
      dropSheet(draft, "bob");
      draft.edit(CAMPAIGNS, "fens", (campaign) => (campaign.notes = "Rain"));
      draft.edit(CARDS, "loot", (loot) => (loot.title = "Gold"));
    });
    assert.deepEqual(device.restore(file, way).differing, ["Notes", "meg", "Gold"]);
    assert.deepEqual(
      ["meg", "bob", "cy"].map((id) => device.values(id).lost),
      [lost, 0, 1],
    );
    assert.deepEqual(
      [device.now.get(CAMPAIGNS, "fens").notes, cardsIn(device.now, "fens").length],
      [notes, 2],
    );
  }
});

test("a copy has sheets of its own, which its fight and its history follow", () => {
  const device = evening();
  const [copy] = device.restore(device.backup(), "copy").campaigns;
  const [meg, bob] = sheetsIn(device.now, copy).map(({ id }) => id);
  assert.deepEqual(device.now.get(FIGHTS, copy), fightOf(meg, bob));
  device.undo(historyIn(device.now, meg)[0].data.change);
  assert.deepEqual([device.values(meg).lost, device.values("meg").lost], [0, 3]);
  const held = campaignsIn(device.now).map((one) => [
    one.name,
    cardsIn(device.now, one.id).length,
    rollsIn(device.now, one).length,
  ]);
  assert.deepEqual(held, [
    ["Fens", 2, 1],
    ["Fens 2", 2, 1],
  ]);
});

test("a damaged backup is refused by the name of its part", () => {
  const file = evening().backup();
  const damage = {
    format: "2",
    campaigns: [{ id: "fens", game: 7 }],
    sheets: [{ ...file.sheets[0], campaign: "elsewhere" }],
    history: [null],
    fights: {},
    screen: [{ id: "x" }],
    log: [3],
  };
  for (const [part, damaged] of Object.entries(damage))
    assert.throws(() => readBackup({ ...file, [part]: damaged }), new DamagedPart(part));
});

test("a sheet's history says its own part in a change, after the cause", () => {
  const draft = new Draft(new Map());
  const before = ["Meg", "Eel"].map((id) => sheet(id, { grit: 5 }));
  for (const one of before) draft.put(SHEETS, one.id, { campaign: "marsh", sheet: one });
  const livings = before.map(({ id }) => ({ sheet: sheet(id, { grit: 4 }), view: {} }));
  const changed = [{ sheet: "Eel", what: "Grit 5 → 4", words: "Eel: Grit 5 → 4" }];
  const commit = { before, livings, changed, words: "All of it", cause: "Meg, Boathook" };
  writeCommit(draft, commit, { id: "blow", time: 0, rules: "" });
  const said = before.map(({ id }) => historyIn(draft, id)[0].data.said);
  assert.deepEqual(said, ["Meg, Boathook", "Meg, Boathook. Grit 5 → 4"]);
});
