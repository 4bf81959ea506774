// An overlay's whole life in the page: started, edited, broken, zipped out, and zipped in on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, Tab } from "./support.mjs";

/** Its body is on line 2. */
const eachFrame = (body) => `return { onFrame = function(view, ice, window)\n${body}\nend }`;
const says = (words) => eachFrame(`ice.text({ x = -1, y = 0 }, "${words}")`);

test("an overlay is started, edited and mended in a game, and goes to a phone in a zip", async (t) => {
  const tab = await Tab.fresh(t, DESKTOP);
  await tab.openEditor();
  await tab.button("New");
  await tab.page.locator("#starter").selectOption({ label: "A short overlay" });
  await tab.button("Create");
  await tab.page.locator("#naming").waitFor({ state: "hidden" });
  await tab.button("Watch it");
  await tab.sees(/\d m from the tee/);
  await tab.shoot("desktop-overlay");
  await tab.button("Play it");

  for (const [body, cause] of [
    ["local _ = view.nothing.here", "attempt to index"],
    ["while true do end", "was still running"],
    [`local all = {} for i = 1, 99 do all[i] = ("x"):rep(1e8) end`, "ran out of memory"],
    ["for i = 1, 99 do window.box({ 0, 0 }, { 999, 999 }) end", "drew too much"],
    [`io.open("settings.json")`, "io is not available"],
  ]) {
    await tab.save(says("all is well"));
    await tab.sees(/all is well/);
    await tab.save(eachFrame(body));
    await tab.prints(new RegExp(`overlays/my-overlay.lua:2: ${cause}`));
    await tab.sees(/This overlay is switched off/);
    assert.equal(await tab.page.locator(".cm-line:has(.cm-lintRange-error)").textContent(), body);
  }
  await tab.shoot("desktop-overlay-fault");
  await tab.save(says("mended"));
  await tab.sees(/mended/);

  const path = "overlays/my-overlay.lua";
  const zipped = await tab.downloadAll();
  assert.equal(zipped[path], says("mended"));

  const phone = await Tab.fresh(t, PHONE);
  await phone.addZip({ [`hogline/${path}`]: zipped[path] });
  await phone.upload({ "alone.lua": says("alone") });
  await phone.until(async () => (await phone.stored())["overlays/alone.lua"]);
  await phone.button("Close");
  await phone.press("Play");
  await phone.openMenu();
  await phone.press("Overlays", "My-overlay");
  await phone.shoot("phone-overlays");
  await phone.key("Escape");
  await phone.press("Resume");
  await phone.sees(/mended/);
  const settings = async () => JSON.parse((await phone.stored())["settings.json"]);
  await phone.until(async () => (await settings()).overlays.includes("my-overlay"));
});
