// What the page lends the scripts: workers, and keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Tab } from "./support.mjs";

/** Runs in the page. Workers are told nothing until `release`, and `tick` stands in for time passing. */
function holdWorkers() {
  const { postMessage } = Worker.prototype;
  const { setInterval, clearInterval } = window;
  const timers = new Map();
  window.hold = () => {
    window.held = [];
    Worker.prototype.postMessage = function (message) {
      window.held.push(() => postMessage.call(this, message));
    };
  };
  window.hold();
  window.release = () => {
    Worker.prototype.postMessage = postMessage;
    for (const post of window.held) post();
  };
  window.setInterval = (run, every) => {
    const timer = setInterval(run, every);
    timers.set(timer, { run, every });
    return timer;
  };
  window.clearInterval = (timer) => {
    timers.delete(timer);
    clearInterval(timer);
  };
  window.tick = (seconds) => {
    for (const [timer, { run, every }] of [...timers])
      for (let time = every; time <= 1000 * seconds && timers.has(timer); time += every) run();
  };
}

async function watching(t) {
  const tab = await Tab.fresh(t, DESKTOP, { prepare: holdWorkers });
  await tab.openEditor();
  await tab.page.getByText("chooseShot").first().waitFor();
  await tab.button("Watch it");
  await tab.until(() => tab.page.evaluate(() => window.held.length >= 2));
  return tab;
}

test("an opponent's clock starts once its worker has loaded", async (t) => {
  const tab = await watching(t);
  await tab.page.evaluate(() => window.tick(30));
  await tab.frames();
  await tab.page.evaluate(() => window.release());
  await tab.haste(10);
  await tab.until(async () => {
    assert.doesNotMatch(await tab.text(), /stuck in a loop|cannot throw/);
    return (await tab.games())[0]?.plays.length >= 2;
  });
});

test("a worker that was slow to load may be halted for a while, but not for ever", async (t) => {
  const tab = await watching(t);
  await tab.page.evaluate(() => window.tick(2));
  await tab.page.evaluate(() => window.release());
  await tab.haste(10);
  await tab.until(async () => (await tab.games())[0]?.plays.length >= 2);
  await tab.page.evaluate(() => window.hold());
  await tab.until(() => tab.page.evaluate(() => window.held.length > 0));
  await tab.page.evaluate(() => window.tick(20));
  await tab.pass(0.4);
  assert.doesNotMatch(await tab.text(), /stuck in a loop/);
  await tab.page.evaluate(() => window.tick(30));
  await tab.sees(/stuck in a loop/);
});

test("a worker that never starts is not blamed on the opponent's code", async (t) => {
  const tab = await watching(t);
  await tab.page.evaluate(() => window.tick(100));
  await tab.sees(/could not be run. The browser did not start a worker/);
  await tab.sees(/Reload the page, and continue the game/);
  await tab.shoot("desktop-no-worker");
});

test("the keypad acts as the main keys, and Alt+Enter goes full screen", async (t) => {
  const tab = await Tab.fresh(t, DESKTOP);
  async function after(...keys) {
    for (const key of keys) await tab.key(key);
    await tab.pass(0.4);
    return tab.text();
  }
  await tab.press("Practice", "Your own board");
  await tab.sees(/% to win/);
  await tab.haste(0);
  await after("2", "7");
  const named = await after("7");
  assert.notEqual(await after("2"), named);
  // Playwright has Num Lock off, so Shift gives the digit.
  assert.equal(await after("Shift+Numpad7"), named);
  const lighter = await after("PageDown");
  assert.equal(await after("7", "Numpad3"), lighter);

  assert.equal(await after("Alt+Enter"), lighter);
  await tab.until(() => tab.page.evaluate(() => document.fullscreenElement !== null));
  assert.match(await after("NumpadEnter"), /to sweep/);
});
