import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  DESKTOP,
  ONWARD,
  PHONE,
  Tab,
  YOUR_TURN,
  address,
  native,
  scratch,
  site,
  siteFiles,
} from "./support.mjs";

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

/** Hurries on until the game waits for the person, and stops its clock. */
async function waitsWith(tab) {
  await tab.haste(30);
  const [words] = await tab.sees(new RegExp(`${YOUR_TURN.source}|${ONWARD.source}|Play again`));
  await tab.haste(0);
  return words;
}

/** Fetches the pale stone to the middle of the screen, and drags it to the right. */
const callToTheRight = (tab) => tab.drag({ x: 195, y: 300 }, { x: 70 });

async function sweep(tab) {
  await tab.down({ x: 100, y: 400 });
  await tab.pass(0.6);
  await tab.sees(/Keep holding|Let go to stop/);
  await tab.shoot("phone-sweeping");
  await tab.up();
}

test("a newcomer plays a whole end by touch alone, and is taught as it goes", async (t) => {
  const tab = await Tab.fresh(t, PHONE);
  assert.deepEqual(
    await tab.page.locator("#game").evaluate((canvas) => [canvas.width, canvas.height]),
    [780, 1440],
  );
  await tab.shoot("phone-title");
  await tab.press("Play");
  const said = [];
  while (YOUR_TURN.test(await waitsWith(tab))) {
    said.push(await tab.text());
    await callToTheRight(tab);
    assert.match(await tab.text(), YOUR_TURN, "touching the ice must not throw");
    await tab.shoot("phone-calling");
    await tab.stroke();
    await sweep(tab);
  }
  assert.match(said[0], /Get closest to the middle/);
  assert.match(said[1], /drag the pale stone/);
  await tab.sees(/(A point for each stone|Nobody scores).*Next end/);
  const game = await tab.until(async () =>
    (await tab.games()).find(({ plays }) => plays.at(-1).verdict.points),
  );
  const own = throws(game, "red");
  assert.deepEqual([own.length, throws(game, "yellow").length], [said.length, said.length]);
  for (const { shot, called } of own) {
    assert.ok(shot.sweep.length > 0);
    assert.ok(Math.abs(shot.speed / called.speed - 1) < 0.005, "it kept up with the ring");
    assert.ok(Math.abs(shot.broom - called.broom) < 0.001, "and went straight");
  }
  assert.ok(own[0].after.at(-1).y < -0.3, "the first went where it was dragged");
});

test("one stroke gives one throw, whether or not frames are dropped", async (t) => {
  const smooth = Array.from({ length: 45 }, (_, i) => (i + 1) / 30);
  const thrown = [];
  for (const frames of [smooth, smooth.filter((time) => time < 0.3 || time > 0.9), []]) {
    const tab = await Tab.fresh(t, PHONE);
    await tab.press("Play a friend", "Two players");
    await tab.stroke({ pace: 1.05, slope: 0.04, wobble: 0.01, frames });
    const [{ plays }] = await tab.until(async () => (await tab.games())[0] && tab.games());
    assert.equal(plays.length, 1);
    thrown.push(plays[0]);
    await tab.page.close();
  }
  const [{ shot, called }, ...others] = thrown;
  assert.ok(shot.speed > called.speed + 0.01 && shot.broom < called.broom - 0.05, "a miss");
  for (const other of others) {
    // A browser blurs an event's time by a tenth of a millisecond.
    assert.ok(
      Math.abs(other.shot.speed - shot.speed) < 0.0005,
      `${other.shot.speed} ${shot.speed}`,
    );
    assert.ok(
      Math.abs(other.shot.broom - shot.broom) < 0.0005,
      `${other.shot.broom} ${shot.broom}`,
    );
  }
});

test("a whole game by touch, with a reload in the middle of an end", async (t) => {
  const tab = await Tab.fresh(t, PHONE);
  await tab.press("Play");
  let thrown = 0;
  for (let words; (words = await waitsWith(tab)) !== "Play again";) {
    if (ONWARD.test(words)) {
      await tab.press(words);
      continue;
    }
    if (thrown === 2) {
      const [before] = await tab.games();
      await tab.reload();
      await tab.press("Continue");
      await tab.sees(YOUR_TURN);
      assert.deepEqual((await tab.games())[0].plays, before.plays);
    }
    await tab.stroke({ frames: [] });
    thrown++;
  }
  await tab.haste(1);
  await tab.shoot("phone-final");
  const [game, ...others] = await tab.games();
  assert.deepEqual([others, throws(game, "red").length], [[], thrown]);
  assert.ok(game.plays.at(-1).end >= 3);
  fs.writeFileSync(path.join(scratch, "touch.json"), JSON.stringify(game));
  assert.match(native("replay", "touch.json", "--verify"), /repeat exactly/);

  await tab.press("Review");
  await tab.sees(/Next turning point/);
  await tab.shoot("phone-review");
});

test("the ice is tuned by touch, scrolled, and saved under a typed name", async (t) => {
  const tab = await Tab.fresh(t, PHONE);
  await tab.press("Play");
  await tab.openMenu();
  await tab.press("Tune the ice");
  const friction = await tab.find("Friction");
  await tab.drag({ x: 195, y: friction.y + 16 }, { x: 70 });
  const [tuned] = await tab.sees(/Friction [\d.]+/);
  assert.ok(Number(tuned.split(" ")[1]) > 0.11, tuned);
  await tab.shoot("phone-tuning");
  await tab.drag({ x: 100, y: friction.y + 16 }, { y: -200 });
  assert.ok((await tab.find("Friction")).y < friction.y - 100, "it has scrolled");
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
  await tab.key("Enter");
  async function holdSpace() {
    await tab.pause();
    await tab.page.keyboard.down("Space");
    await tab.pass(1);
    await tab.page.keyboard.up("Space");
  }
  async function drag() {
    // The button changes its words once the mouse has moved.
    await tab.move({ x: 700, y: 500 });
    await tab.stroke();
  }
  for (const throwIt of [holdSpace, drag]) {
    await waitsWith(tab);
    await tab.until(async () => (await loudness()) < 0.01);
    await throwIt();
    await tab.sees(/to sweep/);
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
  await tab.press("Bonspiel");
  await tab.sees(/Quarter/i);
  await tab.shoot("phone-bonspiel");
});
