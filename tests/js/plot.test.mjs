import assert from "node:assert/strict";
import { test } from "node:test";
import { LEFT, plotted } from "../../site_templates/js/play/plot.js";

const total = (n, exactly, least) => ({ total: n, exactly: { share: exactly }, at_least: { share: least } });

test("a sure total is plotted, and an exploding die's tail is cut", () => {
  const sure = plotted([{ totals: [total(5, 1, 1)] }], "exactly");
  assert.deepEqual(sure.curves, [[[LEFT, 8]]]);
  const totals = [total(1, 0.5, 1), total(2, 0.4999, 0.5), total(90, 0.0001, 0.0001)];
  const { ticks, levels } = plotted([{ totals, explodes: true }], "at_least");
  assert.deepEqual([ticks.at(-1).total, levels.at(-1).label], [2, "100%"]);
});
