import assert from "node:assert/strict";
import { test } from "node:test";
import { withAnswers } from "../../site_templates/js/play/sheet-gaps.js";

const asking = (...names) => ({ sheet: { id: "s" }, view: { needs: names.map((name) => ({ name })) } });

test("a sheet takes each answer that the device knows, and asks for the rest", async () => {
  const [sent, replies] = [[], [asking("a/b/d", "a/b/e"), asking("a/b/e")]];
  const change = async (_, changes) => sent.push(changes.map(({ value }) => value)) && replies.shift();
  const living = await withAnswers(asking("a/b/c"), { "a/b/c": "1", "a/b/d": "2" }, change);
  assert.deepEqual([sent, living], [[["1"], ["2"]], asking("a/b/e")]);
});

test("an answer that doesn't fit leaves the sheet as it was", async () => {
  const living = asking("a/b/c");
  assert.equal(await withAnswers(living, { "a/b/c": "x" }, () => Promise.reject(new Error("no"))), living);
});
