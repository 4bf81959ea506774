import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { DESKTOP, PHONE, Tab, address, native, scratch, site, siteFiles } from "./support.mjs";

const throws = (game, team) => game.plays.filter((play) => play.shot && play.team === team);

test("the whole site is under 3 MB compressed", () => {
  const sizes = siteFiles().map((name) => gzipSync(fs.readFileSync(path.join(site, name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 3e6);
});

test("it shows its progress, and says so if a part cannot be fetched", async (t) => {
  const tab = await Tab.fresh(t, PHONE);
  let fail;
  // The engine first comes late and cut short, and then at its full length but spoilt.
  const engine = siteFiles().find((name) => name.endsWith(".wasm"));
  const spoilt = Buffer.alloc(fs.statSync(path.join(site, engine)).size);
  await tab.page.route(`**/${engine}`, (route) => {
    if (fail) return route.fulfill({ body: spoilt });
    fail = () => route.fulfill({ body: "half a file" });
  });
  await tab.page.goto(address());
  const share = () => tab.page.locator("#progress").evaluate((bar) => bar.position);
  await tab.until(async () => fail && (await share()) > 0.5);
  assert.ok((await share()) < 1);
  await tab.shoot("phone-loading");
  await fail();
  await tab.page.getByText("Part of Hogline could not be fetched. Trying again").waitFor();
  await tab.page.getByText("Hogline could not start").waitFor();
});

test("a whole game by touch, with a reload in the middle of an end", async (t) => {
  const tab = await Tab.fresh(t, PHONE);
  assert.deepEqual(
    await tab.page.locator("#game").evaluate((canvas) => [canvas.width, canvas.height]),
    [780, 1440],
  );
  await tab.shoot("phone-title");
  await tab.press("Play");
  let thrown = 0;
  for (let text = ""; !text.includes("Rematch"); text = await tab.text()) {
    const onward = text.match(/First end|Next end|Tied: play an extra end/);
    if (onward) await tab.press(onward[0]);
    else if (text.includes("Your skip")) {
      await tab.haste(0);
      await tab.drag({ x: 150, y: 380 }, { x: 80 });
      await tab.press("Out");
      assert.match(await tab.text(), /Hold Throw/, "touching the ice must not throw");
      if (thrown === 2) await tab.shoot("phone-aiming");
      await tab.down(await tab.find("Throw"));
      await tab.pass(1);
      await tab.up();
      await tab.down(await tab.find("Sweep"));
      await tab.pass(1);
      if (thrown === 2) await tab.shoot("phone-sweeping");
      await tab.up();
      if (++thrown === 3) {
        await tab.haste(8);
        const [before] = await tab.until(
          async () => (await tab.text()).includes("Your skip") && tab.games(),
        );
        await tab.reload();
        await tab.press("Continue");
        await tab.sees(/Your skip/);
        assert.deepEqual((await tab.games())[0].plays, before.plays);
      }
    }
    await tab.haste(30);
    await tab.frames();
  }
  await tab.haste(1);
  await tab.shoot("phone-final");
  const [game, ...others] = await tab.games();
  assert.deepEqual([others, throws(game, "red").length], [[], thrown]);
  assert.ok(
    game.plays.at(-1).end >= 3 && throws(game, "red").some((play) => play.shot.sweep.length > 0),
  );
  assert.ok(throws(game, "red").every((play) => play.called.broom < -0.2 && play.shot.turn === 1));
  fs.writeFileSync(path.join(scratch, "touch.json"), JSON.stringify(game));
  assert.match(native("replay", "touch.json", "--verify"), /repeat exactly/);

  await tab.press("Review the game");
  await tab.sees(/CHAMPION/i);
  await tab.shoot("phone-review");
});

test("the ice is tuned by touch, scrolled, and saved under a typed name", async (t) => {
  const tab = await Tab.fresh(t, PHONE);
  await tab.press("Play", "Tune");
  const friction = await tab.find("Friction");
  await tab.drag({ x: 195, y: friction.y + 16 }, { x: 70 });
  const [tuned] = await tab.sees(/Friction [\d.]+/);
  assert.ok(Number(tuned.split(" ")[1]) > 0.11, tuned);
  await tab.shoot("phone-tuning");
  for (let i = 0; i < 3; i++) await tab.drag({ x: 100, y: 690 }, { y: -250 });
  await tab.press("Save");
  await tab.page.locator("#typing").fill("<b>氷");
  await tab.page.keyboard.press("Enter");
  await tab.sees(/cannot be a name/);
  await tab.page.locator("#typing").fill("氷 & snow");
  await tab.shoot("phone-naming");
  await tab.press("Save");
  const ice = await tab.until(async () => (await tab.stored())["ices/氷 & snow.lua"]);
  assert.ok(ice.includes(`friction = ${tuned.split(" ")[1]},`), "scrolling must move no slider");
});

test("the keys and the mouse throw, with sound", async (t) => {
  const prepare = () => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode)
        connect.call(this, (window.ear = new AnalyserNode(this.context)));
      return connect.call(this, to);
    };
  };
  const tab = await Tab.fresh(t, DESKTOP, { prepare, paints: true });
  const loudness = () =>
    tab.page.evaluate(() => {
      const samples = new Float32Array(2048);
      window.ear.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });
  await tab.shoot("desktop-title");
  await tab.page.keyboard.press("Enter");
  for (const hold of [
    (isDown) => tab.page.keyboard[isDown ? "down" : "up"]("Space"),
    (isDown) => (isDown ? tab.down({ x: 700, y: 500 }) : tab.up()),
  ]) {
    await tab.haste(10);
    await tab.until(async () => {
      const text = await tab.text();
      if (text.includes("First end")) await tab.page.keyboard.press("Enter");
      return text.includes("Your skip");
    });
    await tab.haste(0);
    await tab.until(async () => (await loudness()) < 0.001);
    await hold(true);
    await tab.pass(1);
    await hold(false);
    await tab.sees(/Without sweeping/);
    await tab.until(async () => (await loudness()) > 0.02);
    await tab.shoot("desktop-sliding");
  }
  await tab.haste(10);
  await tab.until(async () => throws((await tab.games())[0], "red").length === 2);
});

test("a bonspiel's other games are played in workers, and it survives a reload", async (t) => {
  const tab = await Tab.fresh(t, PHONE);
  await tab.press("Bonspiel", "Make the draw");
  await tab.until(async () =>
    Object.entries(await tab.stored()).some(
      ([name, text]) => /game-\d+/.test(name) && text.includes('"finish"'),
    ),
  );
  await tab.reload();
  await tab.press("Continue the bonspiel");
  await tab.sees(/Quarter/i);
  await tab.shoot("phone-bonspiel");
});
