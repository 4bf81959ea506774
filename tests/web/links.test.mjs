// A link opens as it was sent, or says that it is damaged.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { isLink, pack, unpack } from "../../engine/web/page/packing.js";
import { DESKTOP, PHONE, Tab, address, root } from "./support.mjs";

const DAMAGED = /cut short or changed/;
const PRINTABLE = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i));

const sample = (name) => fs.readFileSync(path.join(root, "tests/data/links", name), "utf8").trim();

/** Every change, loss or gain of one character after the #, and every cut. */
function* damaged(hash) {
  for (let at = 1; at <= hash.length; at++) {
    const before = hash.slice(0, at);
    const variants = [before, before + hash.slice(at + 1)];
    for (const other of PRINTABLE)
      variants.push(before + other + hash.slice(at + 1), before + other + hash.slice(at));
    yield* variants.filter((variant) => variant !== hash && variant !== "#");
  }
}

test("no change of one character in a link goes unnoticed", () => {
  const { json } = unpack(sample("position-1.txt"));
  const hash = sample("position-2.txt");
  assert.deepEqual(unpack(hash), { json, isChecked: true });
  assert.deepEqual(unpack(pack(json)), { json, isChecked: true });
  for (const variant of damaged(hash)) {
    assert.ok(isLink(variant), variant);
    assert.throws(() => unpack(variant), DAMAGED, variant);
  }
});

test("a damaged link of version 1 never gives anything but JSON", () => {
  const hash = sample("position-1.txt");
  for (let at = 1; at < hash.length; at++) {
    for (const rest of ["", ...[..."Az3_.%"].map((other) => other + hash.slice(at + 1))]) {
      try {
        JSON.parse(unpack(hash.slice(0, at) + rest).json);
      } catch (thrown) {
        assert.match(thrown.message, DAMAGED);
      }
    }
  }
});

test("a later version is told from damage, and an anchor from a link", () => {
  assert.throws(() => unpack("#link=3.AAAA.ae2b84cf"), /later version/);
  assert.deepEqual(["", "#", "#top", "#_=_"].filter(isLink), []);
});

test("links of each version open in the page, and damaged ones say so", async (t) => {
  const tab = await Tab.fresh(t, DESKTOP, { url: address() + sample("end-1.txt") });
  await tab.sees(/Rival.*Club/);
  for (const name of ["position-1.txt", "position-2.txt"]) {
    await tab.page.goto("about:blank");
    await tab.page.goto(address() + sample(name));
    await tab.sees(/54\.1 cm/);
  }
  const misspelt = pack('{"format":1,"position":{"ice":"hammer","stonds":[]}}');
  for (const hash of [
    sample("position-2.txt").replace("link", "lank"),
    sample("position-2.txt").replace("2.", "2"),
    sample("end-1.txt").slice(0, -9),
    `#link=${misspelt.split(".")[1]}`,
  ]) {
    await tab.page.goto(address() + hash);
    await tab.page.locator("#notice").getByText(DAMAGED).waitFor();
    await tab.button("Close");
  }
});

test("a board from a link is set up further, and is as it was after a reload", async (t) => {
  const tab = await Tab.fresh(t, DESKTOP, { url: address() + sample("position-2.txt") });
  await tab.press("Stones left", "Stones left");
  await tab.sees(/Stones left \D*3/);
  await tab.until(async () => (await tab.stored())["positions/last-board.lua"]?.includes("= 3,"));
  await tab.reload();
  await tab.press("Practice", "Your own board");
  await tab.sees(/Stones left \D*3.*54\.1 cm/);
  await tab.shoot("desktop-practice");
});

test("a comparison opens from a link on a phone, takes a call in words, and is passed on", async (t) => {
  const stones = [{ x: 0, y: 0.8, team: "yellow" }];
  const position = { format: 3, ice: "hammer", stones, calls: ["draw to the button"] };
  const url = address() + pack(JSON.stringify({ format: 2, position }));
  const tab = await Tab.fresh(t, PHONE, { url });
  await tab.sees(/League level.*Draw to the button.*to win/);
  await tab.press("Add a call", "In words");
  await tab.page.keyboard.type("throw it away\n");
  await tab.sees(/Throw-through/);
  await tab.shoot("phone-which-shot");
  await tab.key("i");
  await tab.press("Link to this comparison");
  const passed = await tab.page.locator("#link").inputValue();
  const { calls, level } = JSON.parse(unpack(new URL(passed).hash).json).position;
  assert.deepEqual([calls.length, calls[1].means, level], [2, "call", "league"]);
});
