// The page installs, plays with no connection, and takes a new version only when nothing can be lost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DESKTOP, Tab, address, host, root, scratch, site } from "./support.mjs";

const markOf = (folder) =>
  fs.readFileSync(path.join(folder, "index.html"), "utf8").match(/"build" content="(\w+)"/)[1];

/** A real build, with one script changed. */
function buildNext() {
  const work = path.join(scratch, "work");
  const next = path.join(scratch, "next");
  if (fs.existsSync(next)) return next;
  fs.cpSync(path.join(root, "build/wasm/engine/web"), path.join(work, "engine/web"), {
    recursive: true,
  });
  fs.appendFileSync(path.join(work, "engine/web/dkjson.lua"), "\n-- A later version.\n");
  execFileSync(process.execPath, [path.join(root, "engine/web/bundle.js"), work, next], {
    stdio: "pipe",
  });
  return next;
}

async function visit(t) {
  host.folder = site;
  const tab = await Tab.fresh(t, DESKTOP, { installs: true });
  await tab.until(() => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  return tab;
}

const markIn = (page) => page.locator("meta[name=build]").getAttribute("content");

const cachedMarks = (tab) =>
  tab.page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));

/** As when someone turns to another app, or comes back. */
function setHidden(tab, isHidden) {
  return tab.page.evaluate((isHidden) => {
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

/** @returns the state in which the new service worker ends up */
async function deploy(tab, folder) {
  await tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    window.outcome = new Promise((resolve) => {
      registration.onupdatefound = () =>
        (registration.installing.onstatechange = ({ target }) => resolve(target.state));
    });
  });
  host.folder = folder;
  await setHidden(tab, false);
  return tab.page.evaluate(() => window.outcome);
}

async function manualMark(tab) {
  const manual = await tab.context.newPage();
  await manual.goto(`${address()}manual/opponents.html`);
  await manual.getByText("chooseShot").first().waitFor();
  const mark = await markIn(manual);
  await manual.close();
  return mark;
}

test("Chromium finds it fit to install, and each icon is the size that it claims", async (t) => {
  const tab = await visit(t);
  const { errors, data } = await tab.fingers.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { installabilityErrors } = await tab.fingers.send("Page.getInstallabilityErrors");
  // A test's browser is a private one.
  const reasons = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  assert.deepEqual(reasons, []);
  const { icons } = JSON.parse(data);
  assert.ok(icons.some(({ purpose }) => purpose === "maskable"));
  for (const { src, sizes } of [...icons, { src: "icon-apple.png", sizes: "180x180" }]) {
    const measure = async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    };
    assert.equal(await tab.page.evaluate(measure, src), sizes);
  }
});

test("after one visit, the game, its opponents, the editor and the manual need no host", async (t) => {
  const first = await visit(t);
  await first.page.close();
  host.folder = undefined;
  const tab = await first.another(`${address()}?from=home`);
  await tab.openEditor();
  await tab.haste(10);
  await tab.button("Watch it");
  await tab.until(async () => (await tab.games())[0]?.plays.length >= 2);
  assert.equal(await manualMark(tab), markOf(site));
});

test("a new version waits out a game and other tabs, and loses nothing", async (t) => {
  const next = buildNext();
  const tab = await visit(t);
  await tab.openEditor();
  await tab.haste(10);
  await tab.button("Watch it");
  await tab.write("-- half a thought");
  await tab.until(async () => (await tab.games())[0]);

  assert.equal(await deploy(tab, next), "installed");
  await setHidden(tab, true);
  const [{ plays }] = await tab.games();
  await tab.until(async () => (await tab.games())[0].plays.length > plays.length + 1);
  await tab.haste(0);
  const other = await tab.another();
  const marks = [await markIn(tab.page), await markIn(other.page), await manualMark(tab)];
  assert.deepEqual(marks, Array(3).fill(markOf(site)));
  await other.page.close();

  const before = await tab.games();
  host.folder = undefined;
  // Chromium hands over only once the old worker rests, which one that is being inspected may not do.
  await tab.fingers.send("ServiceWorker.enable");
  await tab.until(async () => {
    await tab.fingers.send("ServiceWorker.stopAllWorkers");
    await tab.reload();
    return (await markIn(tab.page)) === markOf(next);
  }, "the new version");
  assert.equal(await manualMark(tab), markOf(next));
  assert.deepEqual(await cachedMarks(tab), [markOf(next)]);
  assert.deepEqual(await tab.games(), before);
  await tab.sees(/Continue/);
  await tab.openEditor();
  assert.equal(await tab.code(), "-- half a thought");
});

test("a half-copied version is refused, and a whole one takes over a hidden title screen", async (t) => {
  const next = buildNext();
  const tab = await visit(t);
  const half = path.join(scratch, "half");
  fs.cpSync(next, half, { recursive: true });
  fs.copyFileSync(path.join(site, "index.html"), path.join(half, "index.html"));
  assert.equal(await deploy(tab, half), "redundant");
  assert.deepEqual(await cachedMarks(tab), [markOf(site)]);

  host.folder = site;
  assert.equal(await deploy(tab, next), "installed");
  assert.equal(await markIn(tab.page), markOf(site));
  await setHidden(tab, true);
  await tab.page.locator(`meta[content="${markOf(next)}"]`).waitFor({ state: "attached" });
  await tab.loaded();
  await tab.sees(/Play/);
});
