// The editor and the dialogs over the game: Back, what stops behind them, and how they fit each screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, Tab, address } from "./support.mjs";

const SIZES = ["360x640", "390x844", "640x360", "844x390", "820x1180", "1280x720"];

/** Presses Back, once the page has finished with the history. */
async function goBack(tab, from) {
  // It passes through the other place on its way, so it must be seen to stay.
  const staysAt = (from) =>
    new Promise((resolve) => {
      addEventListener("popstate", () => resolve(false), { once: true });
      const wasThere = history.state?.place === from;
      setTimeout(() => resolve(wasThere), 500);
    });
  await tab.until(() => tab.page.evaluate(staysAt, from));
  await tab.page.evaluate(() => history.back());
}

test("Back closes a dialog, then the editor, then is Escape, and leaves only from the title", async (t) => {
  const tab = await Tab.fresh(t, DESKTOP, { url: `${address()}manual/index.html` });
  await tab.page.getByRole("link", { name: "The game", exact: true }).click();
  await tab.sees(/Play/);
  await tab.openEditor();
  await tab.button("Play it");
  await tab.openFiles();
  await goBack(tab, "step");
  await tab.page.locator("#files").waitFor({ state: "hidden" });
  assert.ok(await tab.page.locator("#mods").isVisible());
  await goBack(tab, "step");
  await tab.page.locator("#mods").waitFor({ state: "hidden" });
  assert.doesNotMatch(await tab.text(), /Resume/);
  await goBack(tab, "step");
  await tab.press("Leave this game", "Settings");
  await tab.sees(/Right-handed/);
  await goBack(tab, "step");
  await goBack(tab, "floor");
  await tab.page.waitForURL(/manual/);
});

test("a game goes on beside the editor, and stops when the editor covers it", async (t) => {
  const tab = await Tab.fresh(t, DESKTOP);
  await tab.openEditor();
  await tab.haste(10);
  await tab.button("Watch it");
  await tab.until(async () => (await tab.games())[0]?.plays.length >= 2);
  await tab.page.setViewportSize(PHONE.viewport);
  await tab.sees(/Resume/);
  await tab.button("Watch it");
  await tab.until(async () => (await tab.games()).length === 2);
  await tab.openEditor();
  await tab.sees(/Resume/);
});

test("rules are played against the opponent that is chosen in the editor", async (t) => {
  const tab = await Tab.fresh(t, DESKTOP);
  await tab.openEditor();
  await tab.button("New");
  await tab.page.locator("#starter").selectOption({ label: "Short rules" });
  await tab.button("Create");
  await tab.page.locator("#naming").waitFor({ state: "hidden" });
  await tab.page.locator("#against").selectOption("my-skip");
  await tab.haste(10);
  await tab.button("Play it");
  const game = await tab.until(async () => (await tab.games())[0]);
  assert.deepEqual([game.rules.name, game.players.yellow.name], ["my-rules", "My-skip"]);
});

/** Runs in the page. What is too small, or off the screen, in the topmost layer. */
function misfits() {
  const layer = document.querySelector("dialog[open]") ?? document.body;
  const shown = [...layer.querySelectorAll("*")].filter((each) => each.checkVisibility());
  return shown.flatMap((element) => {
    const { width, height, left, right, bottom } = element.getBoundingClientRect();
    const isTarget = element.matches("button, select, input, textarea, a");
    const isScrolled = element.closest("#output, dialog");
    const faults = {
      "small text": parseFloat(getComputedStyle(element).fontSize) < 12,
      "small target": isTarget && Math.min(width, height) < 44,
      "off the side": isTarget && (left < 0 || right > innerWidth),
      "off the bottom": isTarget && !isScrolled && bottom > innerHeight,
      covered:
        isTarget &&
        !isScrolled &&
        document.elementFromPoint(right - 4, bottom - height / 2) !== element,
    };
    const name = element.id || element.textContent;
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? [`${name}: ${fault}`] : []));
  });
}

test("the editor, the dialogs and a banner fit every screen", async (t) => {
  const tab = await Tab.fresh(t, { ...PHONE, deviceScaleFactor: 1 }, { paints: true });
  async function check(name) {
    for (const size of SIZES) {
      const [width, height] = size.split("x").map(Number);
      await tab.page.setViewportSize({ width, height });
      await tab.frames();
      await tab.shoot(`page-${name}-${size}`);
      assert.deepEqual(await tab.page.evaluate(misfits), [], `${name} at ${size}`);
    }
  }
  await tab.page.goto(`${address()}#link=2.damaged`);
  await tab.page.locator("#notice").waitFor();
  await check("banner");
  await tab.button("Close");
  await tab.openEditor();
  const starter = await tab.code();
  await tab.save(`return = 1\n${starter}`);
  await tab.prints(/my-skip.lua:1/);
  await tab.page.locator(".cm-content").press("Enter");
  await check("editor");
  await tab.button("New");
  await tab.page.locator("#naming").waitFor();
  await check("naming");
  await tab.button("Cancel");
  await tab.openFiles();
  await check("files");
  await tab.button("Close");
  await tab.page.locator("#sharing").evaluate((dialog) => dialog.showModal());
  await check("sharing");
});
