// The browser's benchmark, at its smallest.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";

const FIGURES = [
  "A call in the browser",
  "A call on the desktop",
  "A frame's script time",
  "on the processor",
  "dragging the pale stone",
  "in the lane",
  "sweeping",
];

test("the benchmark times calls and frames", () => {
  const benchmark = path.join(import.meta.dirname, "../bench/browser.mjs");
  // With this variable, it would report to our runner, and not in words.
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
  const output = execFileSync(process.execPath, [benchmark, "2"], { encoding: "utf8", env });
  for (const figure of FIGURES) assert.match(output, new RegExp(`${figure}: mean [\\d.]+ ms`));
});
