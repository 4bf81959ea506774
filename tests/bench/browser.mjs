// How long the champion's calls and the game's frames take in a browser, beside the desktop's calls.
// After ./run web test: node tests/bench/browser.mjs [CALLS]
import { test } from "node:test";
import { DESKTOP, Tab, installed, native } from "../web/support.mjs";

const CALLS = Number(process.argv[2] ?? 64);
// The desktop makes as many calls, in two games of 16 stones to an end.
const ENDS = Math.ceil(CALLS / 32);
const { zipSync } = installed("fflate");

/** Runs in the page. A call is timed from when it is asked for, so a first one includes starting its worker. */
function time() {
  window.times = { calls: [], frames: [] };
  const [{ postMessage }, request] = [Worker.prototype, requestAnimationFrame];
  // The page's own performance.now is hurried.
  const now = () => Performance.prototype.now.call(performance);
  Worker.prototype.postMessage = function (message) {
    const began = now();
    const answered = ({ data }) => {
      if (!data.line?.includes('"answer"')) return;
      window.times.calls.push(now() - began);
      this.removeEventListener("message", answered);
    };
    if (message.includes?.('"choose"')) this.addEventListener("message", answered);
    postMessage.call(this, message);
  };
  window.requestAnimationFrame = (run) =>
    request(() => {
      const [began, words] = [now(), window.seen.words];
      run();
      if (words !== window.seen.words) window.times.frames.push(now() - began);
    });
}

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * (times.length - 1))].toFixed(1);
  const mean = times.reduce((sum, each) => sum + each) / times.length;
  return `mean ${mean.toFixed(1)} ms, median ${at(0.5)}, 95th percentile ${at(0.95)}, longest ${at(1)}`;
}

test("champion v champion, regulation at league", async (t) => {
  const tab = await Tab.fresh(t, DESKTOP, { prepare: time, paints: true });
  const settings = {
    hogline: "settings",
    format: 2,
    game: { mode: "regulation", red: "champion", yellow: "champion" },
  };
  await tab.upload({
    "mods.zip": zipSync({ "settings.json": Buffer.from(JSON.stringify(settings)) }),
  });
  await tab.until(async () => (await tab.stored())["settings.json"]);
  await tab.reload();
  await tab.press("Play");
  await tab.haste(20);
  await tab.page.waitForFunction((count) => window.times.calls.length >= count, CALLS, {
    timeout: 0,
  });
  const { calls, frames } = await tab.page.evaluate(() => window.times);
  await tab.page.close();
  const { players } = JSON.parse(
    native(
      "arena",
      "champion",
      "champion",
      "--mode",
      "regulation",
      "--level",
      "league",
      "--ends",
      ENDS,
      "--games",
      2,
      "--jobs",
      1,
      "--json",
    ).split("\n")[0],
  );
  console.log(`A call in the browser: ${summary(calls)}`);
  console.log(`A call on the desktop: mean ${(1000 * players[0].meanThinking).toFixed(0)} ms`);
  console.log(`A frame's script time: ${summary(frames)}`);
});
