import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { DESKTOP, PHONE, Tab, YOUR_TURN, address, native, root, scratch } from "./support.mjs";

const linkTo = (data) =>
  `${address()}#link=${deflateRawSync(JSON.stringify(data)).toString("base64url")}`;

async function takeLink(tab, label) {
  await tab.press(label);
  const link = await tab.page.locator("#link").inputValue();
  await tab.shoot("link");
  await tab.button("Close");
  assert.match(await tab.text(), /Picture of this position/, "the game waits behind the link");
  await tab.key("Escape");
  return link;
}

test("two tabs keep each other's settings, games and edits", async (t) => {
  const one = await Tab.fresh(t, DESKTOP);
  const other = await one.another();
  await one.press("Settings", "Metres");
  await other.press("Settings", "Right-handed");
  for (const tab of [one, other]) await tab.key("Escape");
  const settings = JSON.parse((await other.stored())["settings.json"]);
  assert.deepEqual([settings.units, settings.hand], ["feet", "left"]);

  for (const tab of [one, other]) {
    await tab.openEditor();
    await tab.page.getByText("chooseShot").first().waitFor();
    await tab.haste(10);
    await tab.button("Watch it");
  }
  await one.until(async () => (await one.games()).length === 2);
  await one.save("-- both see this");
  await other.until(async () => (await other.code()) === "-- both see this");
  await other.write("-- the other's");
  await one.save("-- one's");
  await other.button("Save");
  await other.prints(/that version is now opponents\/my-skip-2.lua/);
  const stored = await other.stored();
  assert.deepEqual(
    [stored["opponents/my-skip.lua"], stored["opponents/my-skip-2.lua"]],
    ["-- the other's", "-- one's"],
  );
});

test("a closed tab loses neither its game nor what was typed", async (t) => {
  const tab = await Tab.fresh(t, DESKTOP);
  await tab.openEditor();
  await tab.page.getByText("chooseShot").first().waitFor();
  await tab.haste(10);
  await tab.button("Watch it");
  await tab.until(async () => (await tab.games())[0]?.plays.length > 1);
  await tab.write("-- half a thought");
  await tab.page.close();
  const later = await tab.another();
  await later.press("Continue");
  await later.sees(/End 1 of 3/);
  await later.openEditor();
  assert.equal(await later.code(), "-- half a thought");
  await later.button("Revert");
  assert.match(await later.code(), /chooseShot/);
});

test("the desktop's files come in and go out, and a finished end travels as a link", async (t) => {
  native("match", "rival", "club", "--level", "elite", "--seed", 5, "--record", "desk.json");
  const record = fs.readFileSync(path.join(scratch, "desk.json"));
  const tab = await Tab.fresh(t, DESKTOP);
  await tab.upload({
    "Keen.LUA": "\uFEFFreturn {\r\n  base = 'sweep',\r\n  curl = 0.05,\r\n}\r\n",
    "drill.lua": fs.readFileSync(path.join(root, "assets/drills/07-double.lua")),
    "ada.lua": fs.readFileSync(path.join(root, "ai/club.lua")),
    "bonus.lua": fs.readFileSync(path.join(root, "assets/new_rules.lua")),
    "<b>half.json": record.subarray(0, 2000),
    "notes.txt": "hello",
    "bad.zip": "hello",
  });
  await tab.page.getByText("bad.zip:").waitFor();
  const news = await tab.page.locator("#files-news").textContent();
  assert.match(
    news,
    /ices\/Keen.LUA.*positions\/drill.lua.*opponents\/ada.lua.*rules\/bonus.lua.*<b>half.json: .*cut short.*notes.txt: is not a game/,
  );
  await tab.shoot("desktop-files");
  await tab.upload({ "desk.json": record });
  await tab.sees(/Review/);

  await tab.page.keyboard.press("End");
  await tab.frames();
  const picture = await tab.download(() => tab.press("More", "Share", "Picture of this end"));
  assert.equal(fs.readFileSync(picture).toString("latin1", 1, 4), "PNG");
  const last = JSON.parse(record).plays.at(-1).end;
  await tab.press("More", "Share");
  const link = await takeLink(tab, `Link to end ${last}`);
  assert.ok(link.length < 5000, link.length);

  // Playing on from a link writes out stones that the browser's engine has thrown again.
  const friend = await Tab.fresh(t, PHONE, { url: link });
  await friend.sees(/, stone 1 /);
  await friend.reload();
  await friend.sees(/, stone 1 /);
  await friend.shoot("phone-replay");
  await friend.press("More", "Play from here");
  await friend.sees(YOUR_TURN);
  await friend.openMenu();
  await friend.press("Concede", "Concede");
  const isConceded = (game) => game.plays.at(-1).action === "concede";
  const branch = await friend.until(async () => (await friend.games()).find(isConceded));
  assert.ok(!friend.page.url().includes("#"));
  const earlier = (game) => game.plays.filter((play) => play.end < last).map((play) => play.after);
  assert.deepEqual(earlier(branch), earlier(JSON.parse(record)));

  await tab.openFiles();
  const zip = await tab.download(() => tab.button("Download all"));
  await friend.upload({ "hogline.zip": fs.readFileSync(zip) });
  await friend.page.getByText("Added 5 files").waitFor();
  await friend.shoot("phone-files");
  assert.equal((await friend.stored())["games/desk.json"], record.toString());
});

test("a zip's game is offered at once, and the keys go back to the game", async (t) => {
  const first = await Tab.fresh(t, DESKTOP);
  await first.openEditor();
  await first.page.getByText("chooseShot").first().waitFor();
  await first.button("Watch it");
  await first.haste(10);
  await first.until(async () => (await first.games())[0]);
  await first.reload();
  await first.sees(/Continue/);
  await first.openFiles();
  const zip = fs.readFileSync(await first.download(() => first.button("Download all")));

  const tab = await Tab.fresh(t, DESKTOP);
  await tab.openFiles();
  await tab.upload({ "hogline.zip": zip });
  await tab.sees(/Continue/);
  await tab.upload({ "hogline.zip": zip });
  await tab.page.getByText("Added 0 files").waitFor();
  await tab.button("Close");
  await tab.frames();
  await tab.page.keyboard.press("Enter");
  await tab.sees(/End 1 of 3/);
});

test("a position travels as a link, and a bad link is refused", async (t) => {
  const stones = [{ x: 0.25, y: -0.5, team: "yellow" }];
  const tab = await Tab.fresh(t, PHONE, {
    url: linkTo({ format: 1, position: { ice: "sweep", stones, title: "<i>Mine" } }),
  });
  await tab.press("Set up");
  await tab.sees(/<i>Mine/);
  await tab.shoot("phone-practice");
  await tab.drag({ x: 100, y: 690 }, { y: -280 });
  await tab.press("Share");
  const friend = await Tab.fresh(t, DESKTOP, { url: await takeLink(tab, "Link to this position") });
  await friend.sees(/Sweep .*55\.9 cm/);

  for (const [link, why] of [
    [
      linkTo({ format: 1, position: { ice: "sweep", rules: "/hogline/ai/club.lua" } }),
      "rules must be one of the game's own",
    ],
    [linkTo({ format: 3 }), "has format 3"],
    [linkTo({ format: 1, game: { title: "x".repeat(3e6) } }), "cannot be opened"],
    [linkTo({ format: 1, position: { ice: "sweep", stones } }).slice(0, -20), "cut short"],
  ]) {
    await friend.page.goto(link);
    await friend.page.locator("#notice").getByText(why).waitFor();
    await friend.button("Close");
  }
});
