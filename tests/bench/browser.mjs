// How long the champion's calls, its answers to "Which shot?" and the game's frames take in a browser, beside the desktop's calls.
// After ./run web test: node tests/bench/browser.mjs [CALLS]
import { once } from "node:events";
import fs from "node:fs";
import { test } from "node:test";
import { pack } from "../../engine/web/page/packing.js";
import {
  DESKTOP,
  PHONE,
  Tab,
  YOUR_TURN,
  address,
  installed,
  native,
  root,
} from "../web/support.mjs";

const CALLS = Number(process.argv[2] ?? 64);
// The desktop makes as many calls, in two games of 16 stones to an end.
const ENDS = Math.ceil(CALLS / 32);
// On the phone. One more would finish the end.
const STONES = Math.min(Math.ceil(CALLS / 2), 3);
const { zipSync } = installed("fflate");

/** Runs in the page. A call is timed from when it is asked for, so a first one includes starting its worker. */
function time() {
  window.times = { calls: [], frames: [], moment: "hurried" };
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
      console.timeStamp("began");
      run();
      if (words === window.seen.words) return;
      window.times.frames.push(now() - began);
      console.timeStamp(`drew ${window.times.moment}`);
    });
}

/**
 * On a busy machine a frame also waits for the processor, and a trace tells that from its own work.
 * @returns {Promise<() => Promise<Record<string, number[]>>>} which stops it, and gives each moment's times
 */
async function trace({ fingers: session }) {
  const marks = [];
  session.on("Tracing.dataCollected", ({ value }) =>
    marks.push(...value.filter(({ name }) => name === "TimeStamp")),
  );
  await session.send("Tracing.start", {
    traceConfig: { includedCategories: ["devtools.timeline"] },
  });
  return async () => {
    await Promise.all([once(session, "Tracing.tracingComplete"), session.send("Tracing.end")]);
    const times = {};
    marks.sort((a, b) => a.ts - b.ts);
    for (const [i, { args, tts }] of marks.entries()) {
      const moment = args.data.message.match(/^drew (.*)/)?.[1];
      if (moment && i > 0) (times[moment] ??= []).push((tts - marks[i - 1].tts) / 1000);
    }
    return times;
  };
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
  const stopTrace = await trace(tab);
  await tab.haste(20);
  await tab.page.waitForFunction((count) => window.times.calls.length >= count, CALLS, {
    timeout: 0,
  });
  const { calls, frames } = await tab.page.evaluate(() => window.times);
  const worked = await stopTrace();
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
  console.log(`  on the processor: ${summary(worked.hurried)}`);
});

test("a first game on a phone, at its own speed", async (t) => {
  const phone = { ...PHONE, viewport: { width: 390, height: 844 } };
  const tab = await Tab.fresh(t, phone, { prepare: time, paints: true });
  const frames = {};
  async function during(moment, work) {
    await tab.page.evaluate(
      (moment) => Object.assign(window.times, { moment, frames: [] }),
      moment,
    );
    await work();
    (frames[moment] ??= []).push(...(await tab.page.evaluate(() => window.times.frames)));
  }
  async function dragRound() {
    await tab.down({ x: 275, y: 350 });
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.15)
      await tab.move({ x: 195 + 80 * Math.cos(angle), y: 350 + 80 * Math.sin(angle) });
    await tab.up();
  }
  async function sweep() {
    await tab.haste(1);
    await tab.down({ x: 100, y: 400 });
    await tab.sees(/stone has stopped|Missed|Not quite|A fair try|shot|That is close/);
    await tab.up();
  }
  const everyFrame = Array.from({ length: 120 }, (_, i) => (i + 1) / 60);
  await tab.press("Play");
  const stopTrace = await trace(tab);
  for (let stone = 0; stone < STONES; stone++) {
    await during("between turns", () => tab.sees(YOUR_TURN));
    await during("dragging the pale stone", dragRound);
    await during("in the lane", () => tab.stroke({ frames: everyFrame }));
    await during("sweeping", sweep);
  }
  const worked = await stopTrace();
  for (const [moment, times] of Object.entries(frames)) {
    if (times.length === 0) continue;
    console.log(`A phone's frame, ${moment}: ${summary(times)}`);
    console.log(`  on the processor: ${summary(worked[moment])}`);
  }
});

test("the first answer to Which shot?, for a call and the champion's", async (t) => {
  const cases = fs.readFileSync(`${root}/tests/data/playouts.jsonl`, "utf8").split("\n");
  const tab = await Tab.fresh(t, PHONE);
  const times = [];
  for (const line of cases.slice(1, 1 + Math.ceil(CALLS / 3))) {
    const position = { ...JSON.parse(line).position, calls: undefined };
    await tab.page.goto("about:blank");
    await tab.page.goto(address() + pack(JSON.stringify({ format: 2, position })));
    await tab.sees(/% to win/);
    await tab.press("Draw");
    const began = Date.now();
    await tab.key("o");
    await tab.sees(/is better|close to call/);
    times.push(Date.now() - began);
  }
  console.log(`A first answer: ${summary(times)}`);
});
