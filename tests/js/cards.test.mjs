import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addLine,
  addToNumber,
  cardOf,
  nameOf,
  partAt,
  removePart,
  setText,
  settleValue,
} from "../../site_templates/js/state/cards.js";

const spans = (text) => [{ text }];
const skill = (name, inputs) => ({
  label: spans(name),
  note: [],
  value: spans("40"),
  tap: { target: "marsh/tools/wade", input: "skill", inputs },
});
const hero = () =>
  cardOf({
    title: "Lantern Bearer",
    link: "marsh/tools/lantern-bearer/?seed=1",
    headline: [],
    rows: [{ title: "Omen", value: spans("Fog"), then: [{ title: "Then", value: spans("Rain"), then: [] }] }],
    fields: [
      { name: "name", label: "Name", value: spans("Meg"), choice: { typed: "Meg" } },
      { name: "grit", label: "Grit", value: spans("5"), number: 5 },
      { name: "purse", label: "Purse", value: spans("$1,200"), number: 1200 },
      { name: "skills", label: "Skills", lines: [skill("Swim", { skill: "40", depth: "neck" })] },
    ],
  });
const field = (card, label) => card.fields.find((one) => one.label === label);

test("a card has a result's rows and fields, and goes by its own name until it is given a title", () => {
  const card = hero();
  assert.deepEqual(
    card.fields.map(({ label }) => label),
    ["Omen", "Then", "Name", "Grit", "Purse", "Skills"],
  );
  assert.equal(field(card, "Name").choice, undefined);
  assert.deepEqual([nameOf(card), nameOf({ ...card, title: "My spare" })], ["Meg", "My spare"]);
});

test("a bare number changes at once, and any other waits for the core to write it", () => {
  const card = hero();
  const [grit, purse] = [field(card, "Grit"), field(card, "Purse")];
  addToNumber(grit, 1);
  assert.deepEqual([grit.value, grit.unread], [spans("6"), undefined]);
  addToNumber(purse, -1);
  const asked = structuredClone(purse);
  addToNumber(purse, -1);
  settleValue(card, asked, { value: spans("$1,199"), typed: "1199", number: 1199 });
  assert.deepEqual([purse.number, purse.unread], [1198, { text: "$1,200", step: -2 }]);
  settleValue(card, structuredClone(purse), { value: spans("$1,198"), typed: "1198", number: 1198 });
  assert.deepEqual([purse.value, purse.unread], [spans("$1,198"), undefined]);
});

test("a new line rolls what is typed in it, without its neighbour's particulars", () => {
  const card = hero();
  const skills = field(card, "Skills");
  addLine(skills, "new");
  setText(partAt(card, [skills.id, "new"]), "55%");
  assert.deepEqual(
    skills.lines.map(({ tap }) => tap.inputs),
    [{ skill: "40", depth: "neck" }, { skill: "55%" }],
  );
  removePart(card, [skills.id, "new"]);
  assert.deepEqual([partAt(card, [skills.id, "new"]), skills.lines.length], [undefined, 1]);
});
