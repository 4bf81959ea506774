// What a player and a modder do first, in the browsers that are not Chromium.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { EngineTab, firefox, webkit } from "./engines.mjs";
import { serve } from "./network.mjs";
import { ONWARD, YOUR_TURN, native, scratch } from "./support.mjs";

const LEFT = "\uE012";
const MOD = `return { chooseShot = function(view) print("mine", view.shotNumber) return require("skip").draw(view) end }`;

async function playToTheEnd(tab, name) {
  let thrown = 0;
  for (let text = ""; !text.includes("Play again");) {
    await tab.haste(30);
    [text] = await tab.sees(new RegExp(`Play again|${ONWARD.source}|${YOUR_TURN.source}`));
    await tab.haste(0);
    if (YOUR_TURN.test(text)) {
      await tab.stroke();
      await tab.sees(/to sweep/);
      if (++thrown === 3) await tab.shoot(`${name}-sliding`);
    } else if (text !== "Play again") await tab.press(text);
  }
  return thrown;
}

for (const start of [firefox, webkit]) {
  const { name } = start;
  test(
    `${name} plays a game, saves a mod, has both after a reload, and reaches a server`,
    { timeout: 600000 },
    async (t) => {
      const tab = await EngineTab.open(await start(t));
      await tab.press("Change the game");
      await tab.move(await tab.find("Ends"));
      await tab.chord(LEFT);
      await tab.chord(LEFT);
      await tab.sees(/Ends \D*1/);
      await tab.press("Play");
      const thrown = await playToTheEnd(tab, name);

      await tab.press("Home");
      await tab.openEditor();
      await tab.until(async () => (await tab.stored())["opponents/my-skip.lua"]);
      await tab.save(MOD);
      await tab.until(async () => (await tab.stored())["opponents/my-skip.lua"] === MOD);

      await tab.reload();
      const [game, ...others] = await tab.games();
      const own = game.plays.filter((play) => play.shot && play.team === "red");
      assert.deepEqual([others, own.length], [[], thrown]);
      assert.ok(game.plays.at(-1).verdict.points);
      fs.writeFileSync(path.join(scratch, `${name}.json`), JSON.stringify(game));
      assert.match(native("replay", `${name}.json`, "--verify"), /repeat exactly/);

      await tab.openEditor();
      await tab.click("#watch");
      await tab.prints(/\[My-skip\] mine +1/);
      await tab.shoot(`${name}-modding`);
      await tab.checkFaults();

      await tab.engine.goto(`http://127.0.0.1:${(await serve(t)).port}/`);
      await tab.loaded();
      await tab.press("Play a friend", "Invite a friend");
      await tab.sees(/Start now/);
      await tab.checkFaults();
    },
  );
}
