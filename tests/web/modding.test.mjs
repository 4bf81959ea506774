import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, Tab, native, root, scratch, site, siteFiles } from "./support.mjs";

const opponent = (body) => `local skip = require("skip")
local function chooseShot(view)
  ${body}
  return skip.draw(view)
end
return { chooseShot = chooseShot }
`;

const markedLine = (tab) => tab.page.locator(".cm-line:has(.cm-lintRange-error)").textContent();

async function editing(t, device = DESKTOP) {
  const tab = await Tab.fresh(t, device);
  await tab.openEditor();
  await tab.page.getByText("chooseShot").first().waitFor();
  return tab;
}

async function start(tab, label) {
  await tab.button("New");
  await tab.page.locator("#starter").selectOption({ label });
  await tab.button("Create");
  await tab.page.locator("#naming").waitFor({ state: "hidden" });
}

test("a save changes the opponent in the middle of an end, and an error marks its line", async (t) => {
  const tab = await editing(t);
  await tab.save(opponent(`print("first <img src=x>", view.endNumber, view.shotNumber)`));
  await tab.button("Watch it");
  await tab.prints(/\[My-skip\] first <img src=x> +1 +1/);
  await tab.save(opponent(`local broken = = 1`));
  await tab.prints(/opponents\/my-skip.lua:3: unexpected symbol/);
  assert.match(await markedLine(tab), /local broken/);
  await tab.sees(/Not reloaded/);
  await tab.shoot("desktop-editor");

  await tab.write(opponent(`print(view.nothing.here)`));
  await tab.page.keyboard.press("ControlOrMeta+s");
  await tab.haste(5);
  await tab.sees(/My-skip cannot throw/);
  assert.match(await markedLine(tab), /view.nothing/);
  await tab.button("Close");
  await tab.press("Mend it");
  await tab.page.locator("#mods").waitFor();
  await tab.save(opponent(`print("second", view.endNumber, view.shotNumber)`));
  await tab.prints(/\[My-skip\] second +1 +[357]/);
  assert.equal(await tab.page.locator(".cm-lintRange-error, #output img").count(), 0);
});

test("a copy of the champion can be edited in any part, and tried from there", async (t) => {
  const tab = await editing(t);
  await start(tab, "A copy of the opponent “champion”");
  await tab.page.locator("#mod").selectOption("opponents/my-champion/lib/champion/efforts.lua");
  await tab.save(`error("my own efforts")`);
  await tab.prints(/efforts.lua:1: my own efforts/);
  const efforts = fs.readFileSync(new URL("../../ai/lib/champion/efforts.lua", import.meta.url));
  await tab.save(`print("thinking my way")\n${efforts}`);
  await tab.button("Watch it");
  await tab.sees(/My-champion/);
  await tab.prints(/\[My-champion\] thinking my way/);
  await tab.shoot("whole-champion");
});

test("a misspelt opponent and a broken helper are told why, and the manual is at hand", async (t) => {
  const tab = await editing(t);
  await tab.save(`return { chooseshot = function() end }`);
  await tab.prints(/did you mean "chooseShot"/);
  await tab.save(`local helper = {}\nreturn helper = 1`);
  await tab.prints(/my-skip.lua:2: /);
  await tab.button("Watch it");
  await tab.prints(/cannot start:\n.*has no chooseShot/);

  await start(tab, "Short rules");
  await tab.shoot("desktop-rules");
  const [manual] = await Promise.all([
    tab.context.waitForEvent("page"),
    tab.page.getByRole("link", { name: "Manual" }).click(),
  ]);
  await manual.getByText("scoreEnd").first().waitFor();
  await manual.screenshot({ path: path.join(site, "../screenshots/manual.png") });
});

test("every link in the manual leads somewhere", () => {
  const read = (name) => fs.readFileSync(path.join(site, name), "utf8");
  const pages = siteFiles().filter((name) => /^manual.*html$/.test(name));
  const written = fs.readdirSync(path.join(root, "docs")).filter((name) => name.endsWith(".md"));
  assert.ok(written.length > 10);
  for (const name of written) assert.ok(pages.includes(`manual/${name.slice(0, -3)}.html`), name);
  for (const page of pages) {
    for (const [, to, id] of read(page).matchAll(/(?:href|src)="(?!http)([^"#]*)#?([^"]*)"/g)) {
      const file = to ? path.join("manual", to) : page;
      assert.ok(fs.existsSync(path.join(site, file)), `${page}: ${to}`);
      assert.ok(!id || read(file).includes(`id="${id}"`), `${page}: ${to}#${id}`);
    }
  }
});

test("ice and rules change a game that is under way", async (t) => {
  const tab = await editing(t);
  await start(tab, "A copy of the ice “hammer”");
  await tab.button("Play it");
  await tab.press("Tune");
  await tab.save(`return { base = "hammer",\n friction = 0.0777 }`);
  await tab.sees(/Friction 0.0777/);
  await tab.save(`return { base = "hammer",\n friction = -1 }`);
  await tab.prints(/ices\/my-hammer.lua:2: friction/);

  await start(tab, "Short rules");
  await tab.button("Watch it");
  await tab.save(
    `return { scoreEnd = function() print("counted") return { red = 7, yellow = 0 }, "Lucky." end }`,
  );
  await tab.haste(30);
  await tab.sees(/Lucky/);
  await tab.prints(/\[my-rules\] counted/);
  await tab.save(`while true do end`);
  await tab.prints(/rules\/my-rules.lua:1: was still running/);
  await tab.save(`-- A pattern.\n("a"):rep(99):match(("a*"):rep(30) .. "b")`);
  await tab.prints(/rules\/my-rules.lua:2: was still running/);
  await tab.save(`local t = {} for i = 1, 3e5 do t[i] = -i end\n\nwhile true do table.sort(t) end`);
  await tab.prints(/rules\/my-rules.lua:3: was still running/);
});

test("a runaway opponent is stopped, and the page never waits for it", async (t) => {
  const tab = await editing(t);
  // The browser's own list can keep a worker that was ended while it was stuck.
  await tab.page.evaluate(() => {
    const { postMessage, terminate } = Worker.prototype;
    window.running = new Set();
    Worker.prototype.postMessage = function (...given) {
      window.running.add(this);
      postMessage.apply(this, given);
    };
    Worker.prototype.terminate = function () {
      window.running.delete(this);
      terminate.call(this);
    };
  });
  await tab.save(opponent(`print("off we go") while true do end`));
  await tab.button("Watch it");
  await tab.prints(/off we go/);
  await tab.press("Tune");
  assert.match(await tab.text(), /Tune the ice/);
  await tab.sees(/my-skip.lua:3: was still running after 10 s/);
  assert.match(await markedLine(tab), /while true/);

  // No hook runs inside a pattern.
  await tab.save(opponent(`print("again"); ("a"):rep(60):find(("a*"):rep(30) .. "b")`));
  await tab.prints(/again/);
  await tab.sees(/my-skip.lua: was still running after 10 s/);
  await tab.save(opponent(`local all = {} while true do all[#all + 1] = ("x"):rep(1e7) end`));
  await tab.sees(/ran out of memory/);
  const areEnded = () => tab.page.evaluate(() => window.running.size <= 1);
  await tab.until(areEnded, "no worker but the other team's");
});

test("a short arena runs on a phone, with a progress bar", async (t) => {
  const tab = await editing(t, PHONE);
  await tab.button("Arena");
  await tab.until(() =>
    tab.page.locator("#arena-progress").evaluate((bar) => bar.value > 0 && bar.position < 1),
  );
  await tab.shoot("phone-arena");
  const [, wins, losses] = await tab.prints(/my-skip v club: (\d+)–(\d+)/);
  assert.equal(Number(wins) + Number(losses), 20);
});

test("the engine gives the desktop's bits", async (t) => {
  const hashing = `local hogline = require("hogline")
local hash, hits = 0, 0
local function add(number) hash = (hash ~ string.unpack("i8", string.pack("d", number))) * 0x100000001B3 end
math.randomseed(7)
for _, name in ipairs({ "hammer", "drawweight", "sweep", "fcv1", "worlds" }) do
  local ice, stones = hogline.ice(name), {}
  for i = 1, 400 do
    local shot = { team = i % 2 == 0 and "red" or "yellow", turn = i % 3 - 1, broom = 2 * math.random() - 1 }
    shot.speed, shot.sweep = ice:weightFor(ice.length - 2 + i % 4 * 2 * math.random()), { { 1, 1 + math.random() } }
    local odds = hogline.simulateOdds(stones, { shot }, { ice = ice, samples = 16, seed = i, error = { speed = 0.02, broom = 0.05 } })
    add(odds:mean(1))
    stones = hogline.simulateShot(#stones < 15 and stones or {}, shot, { ice = ice })
    for _, stone in ipairs(stones) do add(stone.x) add(stone.y) hits = hits + 1 end
  end
end
print(("hash %x of %d"):format(hash, hits))
return { chooseShot = function() end }`;
  fs.writeFileSync(path.join(scratch, "hashing.lua"), hashing);
  const tab = await editing(t);
  await tab.save(hashing);
  const [found, count] = await tab.prints(/hash \w+ of (\d+)/);
  assert.equal(found, native("run", "hashing.lua").trim());
  assert.ok(count > 5000);
});
