// Files that come in from outside, and files that are deleted.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { readZip } from "../../engine/web/page/zip.js";
import { DESKTOP, PHONE, Tab, root } from "./support.mjs";

// Its names have backslashes, and are in code pages 850 and 1252, and in UTF-8 that is not marked so.
const WINDOWS = fs.readFileSync(path.join(root, "tests/data/zips/windows.zip"));

const settingsWith = (fields) =>
  JSON.stringify({ hogline: "settings", format: 2, thrown: 48, ...fields });

test("no change to a byte of a zip gives other files, and no part of one is read", () => {
  const contents = (zip) => readZip(zip).map(({ name, read }) => `${name} ${read()}`);
  const whole = contents(new Uint8Array(WINDOWS));
  assert.equal(whole.length, 5);
  for (let at = 0; at < WINDOWS.length; at++) {
    assert.throws(() => contents(new Uint8Array(WINDOWS.subarray(0, at))), /damaged or cut short/);
    const changed = new Uint8Array(WINDOWS);
    changed[at] ^= 1;
    let found = whole;
    try {
      found = contents(changed);
    } catch (thrown) {
      assert.match(thrown.message, /damaged|password|cannot read/);
    }
    assert.deepEqual(found, whole, `byte ${at}`);
  }
});

test("a zip from Windows is read, a damaged one is refused, and a helper comes alone", async (t) => {
  const tab = await Tab.fresh(t, DESKTOP);
  const damaged = Buffer.from(WINDOWS);
  damaged.write("cluc", damaged.indexOf("club"));
  await tab.upload({ "damaged.zip": damaged });
  await tab.page.getByText(/damaged.zip: is damaged .* at hogline.opponents.björn.lua/).waitFor();
  assert.deepEqual(await tab.stored(), {});

  await tab.upload({
    "windows.zip": WINDOWS,
    "aim.lua": "return { f = function() return 'helped' end }",
    "weights.lua": "return { greed = 0.5 }",
    "bonus.lua": `return { scoreEnd = require("count").score }`,
    "count.lua": "local count = {}\nfunction count.score() end\nreturn count",
    "misspelt.lua": "return { frction = 0.01 }",
    "short.lua": "return { ends = 0 }",
  });
  await tab.page.getByText("short.lua:").waitFor();
  assert.deepEqual(Object.keys(await tab.stored()), [
    "ices/søren.lua",
    "ices/zoë.lua",
    "ices/氷.lua",
    "opponents/björn.lua",
    "opponents/lib/aim.lua",
    "opponents/lib/weights.lua",
    "rules/bonus.lua",
    "rules/lib/count.lua",
  ]);
  await tab.button("Close");
  await tab.edit("opponents/björn.lua");
  await tab.save(`print(require("aim").f()) return { chooseShot = function() end }`);
  await tab.prints(/\] helped/);
});

test("on a fresh phone, untouched starters give way to a zip's files, and its settings are offered", async (t) => {
  const tab = await Tab.fresh(t, PHONE);
  await tab.press("Settings", "Right-handed");
  await tab.key("Escape");
  await tab.openEditor();
  await tab.page.getByText("chooseShot").first().waitFor();
  for (const label of ["A copy of the ice “hammer”", "Short rules"]) {
    await tab.button("New");
    await tab.page.locator("#starter").selectOption({ label });
    await tab.button("Create");
    await tab.page.locator("#naming").waitFor({ state: "hidden" });
  }
  await tab.write("-- typed");
  await tab.addZip({
    "opponents/my-skip.lua": "-- my own chooseShot",
    "ices/my-hammer.lua": `return { base = "sweep" }`,
    "rules/my-rules.lua": "-- my own rules",
    "settings.json": settingsWith({ units: "feet", game: { yellow: "my-skip", ends: 7 } }),
  });
  const before = await tab.stored();
  assert.deepEqual(
    [before["opponents/my-skip.lua"], before["ices/my-hammer.lua"], before["rules/my-rules-2.lua"]],
    ["-- my own chooseShot", `return { base = "sweep" }`, "-- my own rules"],
  );
  assert.equal(JSON.parse(before["settings.json"]).hand, "left");
  await tab.shoot("phone-settings-offered");
  await tab.button("Use its settings");
  await tab.sees(/Seven ends against My-skip/);
  const { units, hand } = JSON.parse((await tab.stored())["settings.json"]);
  assert.deepEqual([units, hand], ["feet", "right"]);

  await tab.upload({ "settings.json": settingsWith({ units: "furlongs" }) });
  await tab.button("Use its settings");
  await tab.page.getByText(/units must be/).waitFor();
  assert.equal(JSON.parse((await tab.stored())["settings.json"]).units, "feet");
});

test("the default takes the place of a chosen file that is deleted, in every tab", async (t) => {
  const mods = {
    "ices/mine.lua": `return { base = "sweep" }`,
    "modes/mine.lua": `return { title = "Mine" }`,
    "levels/mine.lua": `return { title = "Mine" }`,
    "opponents/mine.lua": `return require("club")`,
  };
  const game = { ice: "mine", mode: "mine", level: "mine", yellow: "mine" };
  const tab = await Tab.fresh(t, DESKTOP);
  await tab.addZip({ ...mods, "settings.json": settingsWith({ game }) });
  await tab.button("Close");
  const other = await tab.another();
  await other.press("Change the game");
  await other.sees(/Game Mine.*Level Mine.*Yellow Mine.*Ice Mine/);
  await tab.sees(/Mine: \w+ ends against Mine/);
  for (const name of Object.keys(mods)) await tab.delete(name);
  await tab.press("Change the game");
  for (const each of [tab, other]) {
    await each.sees(/Level League.*Yellow Club.*Ice Hammer/);
    await each.press("Play");
    await each.sees(/0 – 0/);
  }
});

test("stars and daily tries are merged, from a zip or alone, and go out again", async (t) => {
  const progressWith = (fields) => JSON.stringify({ hogline: "progress", format: 1, ...fields });
  const [first, second] = fs
    .readdirSync(path.join(root, "assets/drills"))
    .map((name) => path.basename(name, ".lua"));
  const tab = await Tab.fresh(t, PHONE);
  await tab.addZip({
    "hogline/progress.json": progressWith({
      stars: { [first]: 3, [second]: 1 },
      days: { "2026-03-01": [false] },
    }),
  });
  await tab.sees(/4 of \d+ stars/);
  await tab.upload({
    "progress (1).json": progressWith({
      stars: { [first]: 1, [second]: 2 },
      days: { "2026-03-01": [false, true] },
    }),
  });
  await tab.sees(/5 of \d+ stars/);
  await tab.upload({ "progress.json": progressWith({ stars: { [second]: 9 } }) });
  await tab.page.getByText(/^progress.json: .*stars/).waitFor();

  const { "progress.json": merged, ...others } = await tab.downloadAll();
  assert.deepEqual(others, {});
  const { stars, days } = JSON.parse(merged);
  assert.deepEqual(stars, { [first]: 3, [second]: 2 });
  assert.deepEqual(days, { "2026-03-01": [false, true] });
});
