// What the scripts are promised of input and of the page, as a script in place of the game's loop sees it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, Tab, address, installed, site, siteFiles } from "./support.mjs";

const { unzipSync, zipSync } = installed("fflate");

// It prints each event, and runs whatever is typed into the field for names.
const LISTENER = `local json = require("base.json")
return { run = function(app, answerRequests)
  local window = app.ui.window
  while true do
    local events, now = window:events(0.1)
    answerRequests(app)
    for _, event in ipairs(events) do
      event.now = now
      if event.type == "text" then event.results = { load("local window, page = ... " .. event.name)(window, require("base.platform").page) } end
      io.stderr:write(json.encode(event), "\\n")
    end
  end
end }`;

async function listening(t, device, prepare) {
  const tab = await Tab.fresh(t, device, { prepare, url: "about:blank" });
  const read = (name) => fs.readFileSync(path.join(site, name));
  const zipName = siteFiles().find((name) => name.endsWith(".zip"));
  const scriptName = siteFiles().find((name) => /^page-.*js$/.test(name));
  const zip = zipSync({
    ...unzipSync(read(zipName)),
    "scripts/ui/loop.lua": Buffer.from(LISTENER),
  });
  const script = String(read(scriptName)).replace(
    `size:${read(zipName).length}`,
    `size:${zip.length}`,
  );
  await tab.page.route(`**/${zipName}`, (route) => route.fulfill({ body: Buffer.from(zip) }));
  await tab.page.route(`**/${scriptName}`, (route) =>
    route.fulfill({ body: script, contentType: "text/javascript" }),
  );
  await tab.page.goto(address());
  await tab.loaded();
  return tab;
}

async function heard(tab, count, isWanted) {
  return tab.until(async () => {
    const lines = (await tab.output()).split("\n").filter((line) => line.startsWith("{"));
    const events = lines.map((line) => JSON.parse(line.replace(/ +\(\d+ times\)$/, "")));
    for (const { time, now } of events) assert.ok(time >= 0 && time <= now + 0.1, `${time} ${now}`);
    const wanted = events.filter(isWanted);
    return wanted.length >= count && wanted;
  });
}

async function run(tab, code) {
  await tab.page.evaluate((code) => {
    document.getElementById("output").replaceChildren();
    const field = Object.assign(document.getElementById("typing"), { value: code });
    field.dispatchEvent(new Event("input"));
  }, code);
  return (await heard(tab, 1, ({ name }) => name === code))[0].results;
}

test("every finger is told of, and each move has its own time", async (t) => {
  const tab = await listening(t, PHONE);
  await tab.page.waitForFunction(() => performance.now() > 500);
  const began = await tab.page.evaluate(() => performance.timeOrigin / 1000 + 0.1);
  const touch = (type, after, ...touchPoints) =>
    tab.fingers.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + after });
  const thumb = { id: 1, x: 50, y: 600 };
  await touch("touchStart", 0, thumb);
  await touch("touchStart", 0.1, thumb, { id: 2, x: 200, y: 500 });
  // Sent together, so that the browser makes one event of several.
  const steps = [1, 2, 3, 4, 5, 6];
  await Promise.all(
    steps.map((i) => touch("touchMove", 0.1 + i / 100, thumb, { id: 2, x: 200, y: 500 - 30 * i })),
  );
  await touch("touchCancel", 0.3);
  await heard(tab, 1, ({ type }) => type === "blur");
  const [first, second, ...moves] = await heard(tab, 8, ({ touch, x }) => touch && x > 0);
  assert.deepEqual([first.down, first.x, second.down, second.x], [true, 100, true, 400]);
  assert.ok(Number.isInteger(first.finger) && first.finger !== second.finger);
  assert.deepEqual(
    moves.map(({ finger, y, time }) => [finger, y, Math.round(100 * (time - second.time))]),
    steps.map((i) => [second.finger, 1000 - 60 * i, i]),
  );
});

test("the window has a density, buzzes, and knows of reduced motion", async (t) => {
  const prepare = () => (navigator.vibrate = (length) => (window.buzzed = length));
  const tab = await listening(t, PHONE, prepare);
  assert.deepEqual(await run(tab, "return window:size()"), [780, 1440, 2]);
  assert.deepEqual(await run(tab, "return window:prefersCalm()"), [false]);
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  assert.deepEqual(await run(tab, "return window:prefersCalm()"), [true]);
  await tab.press({ x: 9, y: 9 });
  await run(tab, "window:buzz(0.03)");
  assert.equal(await tab.page.evaluate(() => window.buzzed), 30);
  const puzzles = 'return #require("base.platform").list("/hogline/assets/puzzles") > 0';
  assert.deepEqual(await run(tab, puzzles), [true]);
});

test("the scripts offer a line of text and open Files, and Back is Escape on a phone", async (t) => {
  const tab = await listening(t, PHONE);
  await run(tab, 'page.shareText("Made it in 2 🥌 <b>")');
  assert.equal(await tab.page.locator("#link").inputValue(), `Made it in 2 🥌 <b> ${address()}`);
  await tab.button("Close");
  await run(tab, "page.files()");
  await tab.button("Close");
  await tab.until(() => tab.page.evaluate(() => history.state.place === "floor"));
  await run(tab, 'require("host.page").tell({ isAtTitle = false })');
  await tab.page.evaluate(() => history.back());
  const keys = await heard(tab, 2, ({ type }) => type === "key");
  assert.deepEqual(
    keys.map(({ name, down, touch }) => [name, down, touch]),
    [true, false].map((down) => ["Escape", down, true]),
  );
});

/** Runs in the page. The second pad has no standard mapping. */
function plugIn() {
  window.pads = ["standard", ""].map((mapping, index) => ({
    mapping,
    index,
    timestamp: 0,
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
  }));
  navigator.getGamepads = () => [null, ...window.pads];
  window.push = (button, value) => {
    for (const pad of window.pads) pad.buttons[button] = { pressed: value > 0.5, value };
  };
}

test("a gamepad is one of SDL's, and can close a dialog", async (t) => {
  const tab = await listening(t, DESKTOP, plugIn);
  for (const change of [
    () => window.push(0, 1),
    () => window.push(0, 0),
    () => window.push(14, 1),
    () => window.push(7, 0.75),
    () => (window.pads[0].axes[1] = -0.5),
  ]) {
    await tab.page.evaluate(change);
    await tab.frames();
  }
  const events = await heard(tab, 5, ({ type }) => type === "pad" || type === "axis");
  assert.deepEqual(
    events.map(({ type, name, down, value }) => `${type} ${name} ${down ?? value}`),
    ["pad a true", "pad a false", "pad dpleft true", "axis righttrigger 0.75", "axis lefty -0.5"],
  );
  await tab.page.evaluate(() => {
    const gamepad = window.pads[0];
    dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad }));
  });
  await heard(tab, 1, ({ type }) => type === "blur");

  await run(tab, "page.files()");
  await tab.page.locator("#files").waitFor();
  await tab.page.evaluate(() => window.push(1, 1));
  await tab.page.locator("#files").waitFor({ state: "hidden" });
});

test("an iPhone is asked to play past its silent switch only once there is a sound", async (t) => {
  const tab = await listening(t, DESKTOP, () => (navigator.audioSession = { type: "auto" }));
  const type = () => tab.page.evaluate(() => navigator.audioSession.type);
  await tab.press({ x: 9, y: 9 });
  await run(tab, 'require("host.page").hold(1, 200, 1, 0)');
  assert.equal(await type(), "auto");
  await run(tab, 'require("host.page").hold(1, 200, 1, 0.1)');
  assert.equal(await type(), "playback");
});
