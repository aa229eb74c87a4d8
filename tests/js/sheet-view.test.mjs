import assert from "node:assert/strict";
import { test } from "node:test";
import { FormValues } from "../../site_templates/js/play/form-values.js";
import { arranged, FILLED, heldEdits, picksOf } from "../../site_templates/js/play/sheet-tool-inputs.js";
import { poolsIn, saysSomething, shapesOf } from "../../site_templates/js/views/sheet/layout.js";

const options = [
  ["easy", "Easy"],
  ["hard", "Hard"],
];
const skill = { name: "skill", type: "integer", initial: "50", personal: true };
const armor = { name: "armor", type: "integer", initial: "0", personal: true, roles: ["defender"] };
const names = (inputs) => inputs.map(({ name }) => name);
const value = (label, text, more) => ({
  label: [{ text: label }],
  value: [{ text }],
  path: [label],
  ...more,
});

test("leading choices, resources and choices that others hang on take one tap", () => {
  const declared = [
    skill,
    { name: "difficulty", type: "row", options },
    { name: "distance", type: "integer", initial: "0", min: 0 },
    { name: "luck", type: "integer", initial: "0", group: "More" },
    { name: "recoil", type: "choice", options, group: "More" },
    { name: "defence", type: "choice", options, group: "More" },
    { name: "parry", type: "integer", reads: ["defence"], group: "More" },
  ];
  const { quick } = arranged(declared, { skill: "40" }, ["actor"], ["health", "luck"]);
  assert.deepEqual(names(quick), ["difficulty", "luck", "defence"]);
  assert.equal(
    picksOf(quick[1])
      .map(([amount]) => amount)
      .join(""),
    "012345",
  );
});

test("a run from a sheet sends nobody's defaults, and asks which key", () => {
  const which = { name: "which", type: "text", roles: ["defender"], is_key: true };
  const { inputs } = arranged([skill, armor, which], {}, ["defender"], []);
  assert.deepEqual(names(inputs.filter(({ group }) => group === FILLED)), ["armor"]);
  assert.deepEqual(new FormValues(inputs, {}).sent(), {});
});

test("a sheet's figure is left to the core, until one is typed, even the default", () => {
  const values = new FormValues([skill, armor], { workOut: async () => ({}) });
  assert.deepEqual(values.sent(), { skill: "50", armor: "0" });
  values.roles = ["defender"];
  assert.deepEqual(values.sent(), { skill: "50" });
  values.change(armor, "0");
  assert.deepEqual(values.sent(), { skill: "50", armor: "0" });
});

test("an item's edits don't pass to another item", () => {
  const tapped = { weapon: "knife", "weapon/damage": "1d8" };
  assert.deepEqual(heldEdits(tapped, { weapon: "knife" }), { "weapon/damage": "1d8" });
  assert.deepEqual(heldEdits(tapped, { weapon: "axe" }), {});
});

test("short values pair up, and leave no hole beside a long one", () => {
  const [short, long] = [value("Swim", "9"), value("Knowledge (Cryptography and Ciphers)", "9")];
  assert.deepEqual(shapesOf([short, short, short, long]), ["", "", "rb-long", "rb-long"]);
});

test("play leaves out what is empty, but not a zero or a fault", () => {
  const fields = [
    value("a", "—", { blank: true }),
    value("b", "No", { given: false }),
    value("c", "", { items: [] }),
  ];
  assert.deepEqual(fields.filter(saysSomething), []);
  assert.ok([value("d", "0"), value("e", "—", { blank: true, problem: "Why" })].every(saysSomething));
});

test("many pools stand as their total, and a grouped one stands in its group", () => {
  const [health, total, wear] = [
    { path: ["health"] },
    { path: ["power"] },
    { path: ["wear"], group: "Arms" },
  ];
  const pools = [health, { path: ["power", "Sun"], total }, { path: ["power", "Moon"] }, wear];
  const groups = [{ label: "Arms" }];
  assert.deepEqual(poolsIn({ pools, groups }, ""), [health, total]);
  assert.deepEqual(poolsIn({ pools, groups }, "Arms"), [wear]);
  assert.deepEqual(poolsIn({ pools: [wear], groups }, ""), [wear]);
});
