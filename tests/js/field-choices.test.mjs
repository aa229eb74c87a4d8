import assert from "node:assert/strict";
import { test } from "node:test";
import { FieldChoices } from "../../site_templates/js/play/field-choices.js";

const field = (name, typed) => ({ name, choice: { name, label: name, typed, can_keep: true, rerolls: 0 } });
const [con, luck] = [field("con", "12"), field("luck", "7")];

function following(request, fields = [con, luck]) {
  const choices = new FieldChoices();
  choices.follow({ request: { seed: "1", data: "abc", ...request }, fields });
  return choices;
}

test("the next result has only the locked fields, and no rerolls", () => {
  const choices = following({ rerolls: { luck: 2 } });
  choices.toggleLock("con", "12");
  assert.deepEqual(choices.next("2"), { seed: "2", fields: { con: "12" }, set_fields: ["con"] });
  choices.toggleLock("con", "12");
  assert.deepEqual(choices.next("2"), { seed: "2" });
});

test("a set field that is unlocked stays in this result, but not in the next", () => {
  const choices = following({ fields: { con: "12" }, set_fields: ["con"] });
  choices.toggleLock("con", "12");
  assert.deepEqual(choices.rerolled(luck.choice).fields, { con: "12" });
  assert.deepEqual(choices.request.value.rerolls, { luck: 1 });
  assert.deepEqual(choices.next("2"), { seed: "2" });
});

test("the field being set comes last, and the game's version is not claimed for it", () => {
  const request = following({ fields: { con: "12", luck: "7" } }).withSet("con", "16");
  assert.deepEqual(Object.keys(request.fields), ["luck", "con"]);
  assert.equal(request.data, undefined);
});

test("what thrown dice gave is held for a reroll, without being locked", () => {
  const choices = following({ dice: "4,4,4,7" });
  const request = choices.rerolled(luck.choice);
  assert.deepEqual(
    [request.fields, request.dice, choices.isLocked("con")],
    [{ con: "12" }, undefined, false],
  );
});

test("a locked field that a result lacks is listed, and a stray name is dropped", () => {
  const choices = following({});
  choices.follow({ request: { fields: { con: "12", utm_source: "x" } }, fields: [luck] });
  assert.deepEqual(choices.missingFrom({ fields: [luck] }), [["con", "12"]]);
});
