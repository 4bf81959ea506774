// Whole games between friends, through a connection that lags and drops.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { badLine, serve } from "./network.mjs";
import { DESKTOP, ONWARD, PHONE, Tab, YOUR_TURN, root, scratch } from "./support.mjs";

const LAG = 200;
// Any more, and the game's clock would take the lag for a dead line.
const HASTE = 5;
const OVER = /Rematch/;

/** One end, from a phone. */
async function invite(t, url) {
  const host = await Tab.fresh(t, PHONE, { url });
  await host.press("Play a friend", "Your name");
  await host.page.locator("#typing").fill("<b>Ada</b>");
  await host.key("Enter");
  const ends = await host.find("3");
  await host.press({ x: ends.x - 86, y: ends.y }, { x: ends.x - 86, y: ends.y });
  await host.shoot("friends-menu");
  await host.press("Invite a friend");
  await host.page.locator("#sharing").waitFor();
  await host.shoot("friends-link");
  const link = await host.page.locator("#link").inputValue();
  await host.button("Close");
  return { host, link };
}

/** Throws whenever it is asked to, until the game is over. `thrown` is told of each stone as it leaves. */
async function playOut(tab, thrown = async () => {}) {
  const prompts = new RegExp([YOUR_TURN, ONWARD, OVER].map(({ source }) => source).join("|"));
  for (let count = 1; ;) {
    await tab.haste(HASTE);
    const [words] = await tab.sees(prompts);
    if (OVER.test(words)) return;
    if (ONWARD.test(words)) await tab.key("Enter");
    // Until the mouse has been used, the game offers the keys' way of throwing.
    else if (words === "Hold to throw") await tab.press({ x: 20, y: 20 });
    else await tab.stroke({ pace: 0.98 + 0.01 * (count % 4) }).then(() => thrown(count++));
  }
}

const recordOf = (tab) => tab.until(async () => (await tab.games())[0], "a record");

test("two browsers play a game by a link, and then another", async (t) => {
  const server = await serve(t);
  const line = await badLine(t, server.port, LAG);
  const { host, link } = await invite(t, line.url);
  assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/#game=[0-9a-f]{20}\.[0-9a-f]{32}$/);
  const guest = await Tab.fresh(t, DESKTOP, { url: link });
  await guest.sees(/<b>Ada<\/b>/);
  await guest.until(() => guest.page.url() === link.replace(/\.\w+$/, ""));

  async function sweep(tab) {
    await tab.haste(1);
    await tab.down({ x: 100, y: 400 });
    await tab.sees(/Keep holding|Let go to stop/);
    await tab.pass(0.6);
    await tab.up();
  }
  await Promise.all([
    playOut(host, (count) => [sweep, line.drop][count - 2]?.(host)),
    playOut(guest, async (count) => count === 3 && guest.reload()),
  ]);
  await host.shoot("friends-over");
  const [ours, theirs] = await Promise.all([host, guest].map(recordOf));
  assert.deepEqual(ours.plays, theirs.plays);
  assert.ok(ours.plays.some(({ team, shot }) => team === "red" && shot?.sweep.length));
  assert.deepEqual([ours.players.red.name, theirs.players.red.name], ["You", "<b>Ada</b>"]);

  await host.press("Rematch");
  await guest.press("Accept the rematch");
  await Promise.all([host, guest].map((tab) => tab.sees(/0 – 0/)));
  await host.openMenu();
  await host.shoot("friends-pause");
  await host.press("Say something", "Good curling!");
  await guest.haste(1);
  await guest.sees(/<b>Ada<\/b>: Good curling!/);
  await guest.shoot("friends-shout");
  await host.openMenu();
  await host.press("Leave this game");
  await host.sees(/v Yellow (Your|Their) turn · 0–0/);
  await host.shoot("friends-title");
  await host.until(() => host.page.url() === line.url);
  const secret = link.slice(-32);
  const stored = fs
    .readdirSync(server.folder)
    .map((name) => fs.readFileSync(path.join(server.folder, name)));
  assert.ok(!(server.logged + stored.join()).includes(secret));
  // A new address has the browser fetch its icon again, which would fail as the server stops.
  await Promise.all([host, guest].map((tab) => tab.page.close()));
});

test("a browser plays the desktop", async (t) => {
  const line = await badLine(t, (await serve(t)).port, LAG);
  const { host, link } = await invite(t, line.url);
  const env = {
    ...process.env,
    XDG_DATA_HOME: scratch,
    SDL_VIDEODRIVER: "dummy",
    SDL_AUDIODRIVER: "dummy",
  };
  const given = ["run", path.join(root, "tests/visitor.lua"), link];
  const desktop = promisify(execFile)(path.join(root, "build/hogline"), given, {
    env,
    timeout: 200000,
  });
  await Promise.all([desktop, playOut(host, async (count) => count === 2 && line.drop())]);
  assert.deepEqual((await recordOf(host)).plays, JSON.parse((await desktop).stdout).plays);
});

test("a guest's phone is told to tap, and a hidden tab says when it is its turn", async (t) => {
  const { host, link } = await invite(t, `http://127.0.0.1:${(await serve(t)).port}/`);
  const guest = await Tab.fresh(t, PHONE, { url: link });
  const tabs = [host, guest];
  const [told] = await guest.sees(new RegExp(`${YOUR_TURN.source}|is calling the shot`));
  const [thrower, waiting] = YOUR_TURN.test(told) ? [guest, host] : tabs;
  await waiting.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await thrower.sees(YOUR_TURN);
  await thrower.stroke();
  await thrower.haste(HASTE);
  await waiting.until(async () => (await waiting.page.title()) === "Your turn · Hogline");
  await waiting.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  assert.equal(await waiting.page.title(), "Hogline");
  const [prompt] = thrower === guest ? [told] : await guest.sees(YOUR_TURN);
  assert.equal(prompt, "Throw it");
  await Promise.all(tabs.map((tab) => tab.page.close()));
});

test("on a host with no server it says what it needs", async (t) => {
  const tab = await Tab.fresh(t, PHONE);
  await tab.press("Play a friend", "Invite a friend");
  await tab.sees(/has no game server.*hogline serve/);
  await tab.shoot("friends-static");
  await tab.press("Back", "Two players");
  await tab.sees(YOUR_TURN);
});
