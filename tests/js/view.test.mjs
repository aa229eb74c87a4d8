import assert from "node:assert/strict";
import { test } from "node:test";
import { computed, signal } from "../../site_templates/js/vendor/signals.js";

test("the page's modules find their libraries under Node", () => {
  const count = signal(1);
  const twice = computed(() => count.value * 2);
  count.value = 4;
  assert.equal(twice.value, 8);
});
