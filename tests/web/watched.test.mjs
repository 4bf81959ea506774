// A game that comes in a link is kept, but is not the user's own.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pack } from "../../engine/web/page/packing.js";
import { DESKTOP, Tab, address, native, scratch } from "./support.mjs";

test("a link's game is kept once, is not offered to continue, and is not on the card", async (t) => {
  native("match", "rival", "club", "--ends", 2, "--seed", 5, "--record", "theirs.json");
  const game = JSON.parse(fs.readFileSync(path.join(scratch, "theirs.json")));
  game.players.red = { name: "You" };
  const firstEnd = { ...game, plays: game.plays.filter((play) => play.end <= 1) };
  const tab = await Tab.fresh(t, DESKTOP);
  async function watch(game) {
    await tab.page.goto("about:blank");
    await tab.page.goto(address() + pack(JSON.stringify({ format: 2, game })));
    await tab.sees(/Review/);
    await tab.page.evaluate(() => history.back());
    await tab.sees(/Your card/);
    assert.doesNotMatch(await tab.text(), /Continue/);
    return (await tab.games()).map(({ plays }) => plays.length);
  }
  assert.deepEqual(await watch(firstEnd), [firstEnd.plays.length]);
  for (const each of [game, game, firstEnd])
    assert.deepEqual(await watch(each), [game.plays.length]);

  await tab.press("Your card");
  const card = await tab.until(async () => (await tab.stored())["card.txt"]);
  assert.match(card, /\tClub\t\d+\t\d+\t\t\t\t\n/, "a score, but no result, rating or shots");
});
