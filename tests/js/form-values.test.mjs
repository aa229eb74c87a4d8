import assert from "node:assert/strict";
import { test } from "node:test";
import { FormValues } from "../../site_templates/js/play/form-values.js";
import { shareWithPage } from "../../site_templates/js/play/page-values.js";

const skill = { name: "skill", label: "Skill", type: "integer", initial: "50", personal: true };
const arm = {
  name: "arm",
  type: "row",
  initial: "knife",
  optional: true,
  options: [
    ["knife", "Knife"],
    ["rifle", "Rifle"],
  ],
};
const byKnife = { by: "set_by", given: "1d4" };
const damage = {
  name: "damage",
  type: "dice",
  derived: true,
  reads: ["arm"],
  set_by: ["arm"],
  at_first: byKnife,
};
const parried = { name: "parried", type: "flag" };
const parry = { name: "parry", type: "integer", initial: "30", reads: ["parried"], at_first: { idle: true } };

function form(core = {}) {
  const unreached = async () => undefined;
  const values = new FormValues([skill, arm, damage, parried, parry], {
    workOut: unreached,
    read: unreached,
    ...core,
  });
  values.load({});
  return values;
}

test("an untouched form asks the core nothing, and sends only a person's figures", () => {
  const values = form({ workOut: assert.fail, read: assert.fail });
  assert.deepEqual([values.shown(damage), values.idle()], ["1d4", ["parry"]]);
  assert.deepEqual(values.sent(), { skill: "50" });
});

test("what rests on a change is unknown until the core answers, and a late answer is dropped", async () => {
  const answers = [];
  const values = form({ workOut: () => new Promise((resolve) => answers.push(resolve)) });
  values.change(arm, "knife");
  values.change(arm, "rifle");
  assert.equal(values.shown(damage), null);
  answers[1]({ damage: { by: "set_by", given: "2d6+4" } });
  answers[0]({ damage: byKnife });
  await Promise.resolve();
  assert.equal(values.shown(damage), "2d6+4");
});

test("typing over a value that a choice set clears the choice", () => {
  const values = form();
  values.change(damage, "1d6");
  assert.deepEqual(values.sent(), { skill: "50", arm: "", damage: "1d6" });
});

test("a link's words are sent as written until the core has read them, and never replace typing", async () => {
  const values = form({ read: async () => ({ arm: "rifle", parried: true }) });
  const reading = values.load({ arm: "Rifle", parried: "on" });
  assert.equal(values.sent().arm, "Rifle");
  values.change(parried, false);
  await reading;
  assert.deepEqual([values.shown(arm), values.shown(parried)], ["rifle", false]);
});

test("a form opens with the boxes hidden that were idle when it was left", () => {
  const values = form();
  values.load({ parried: false, parry: "9" }, ["parry"]);
  assert.deepEqual(values.idle(), ["parry"]);
});

test("like inputs are one value on a page, and not across pages", () => {
  const [page, first, second, elsewhere] = [{}, form(), form(), form()];
  const pass = shareWithPage(page, first, [skill], () => {});
  shareWithPage(page, second, [skill], () => {});
  shareWithPage({}, elsewhere, [skill], () => {});
  pass(skill, "31");
  assert.deepEqual([second.shown(skill), elsewhere.shown(skill)], ["31", "50"]);
});
