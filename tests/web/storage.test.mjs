// What the browser and the host may do to the page, and what must be left afterwards.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, Tab, YOUR_TURN, address, root, site, siteFiles } from "./support.mjs";

const MOD = "opponents/mine.lua";

/** Runs in the page. */
function upgrade() {
  return new Promise((resolve) => {
    const request = indexedDB.open("hogline", 2);
    request.onsuccess = () => resolve(request.result.close());
  });
}

test("with storage refused, it says so and plays", async (t) => {
  const prepare = () => {
    // Firefox refuses all of these when cookies are blocked.
    const refusal = new DOMException("The operation is insecure.", "SecurityError");
    function refuse() {
      throw refusal;
    }
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: refuse });
    window.BroadcastChannel = refuse;
    if (navigator.storage) navigator.storage.persist = () => Promise.reject(refusal);
  };
  const tab = await Tab.fresh(t, PHONE, { prepare });
  await tab.page.getByText("not letting Hogline save").waitFor();
  await tab.press("Play");
  await tab.haste(10);
  await tab.sees(YOUR_TURN);
  await tab.shoot("phone-refused");
});

test("with storage full, it says so, and stores everything once there is room", async (t) => {
  const tab = await Tab.fresh(t, DESKTOP);
  const origin = new URL(address()).origin;
  await tab.fingers.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.openEditor();
  await tab.page.getByText("storage is full").waitFor();
  await tab.haste(10);
  await tab.button("Watch it");
  await tab.sees(/Called .* Thrown .* Result/);
  assert.deepEqual(await tab.stored(), {});
  await tab.fingers.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.page.locator("#storage").waitFor({ state: "hidden" });
  assert.ok((await tab.stored())["opponents/my-skip.lua"] && (await tab.games())[0]);
});

test("someone who only plays has the browser asked to keep the games", async (t) => {
  const prepare = () =>
    navigator.storage && (navigator.storage.persist = async () => (window.asked = true));
  const tab = await Tab.fresh(t, DESKTOP, { prepare });
  await tab.press("Play");
  await tab.until(() => tab.page.evaluate(() => window.asked));
});

test("what is in memory is stored again after the database is cleared, deleted or closed", async (t) => {
  const prepare = () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (store, mode) {
      if (mode === "readwrite") window.written = this;
      return transaction.call(this, store, mode);
    };
  };
  const tab = await Tab.fresh(t, DESKTOP, { prepare });
  await tab.addZip({ [MOD]: "-- saved" });
  await tab.button("Close");
  await tab.edit(MOD);
  await tab.write("-- typed");
  const holds = (...texts) =>
    tab.until(async () => {
      const stored = await tab.stored().catch(() => ({}));
      return String(Object.values(stored).sort()) === String(texts);
    });
  await holds("-- saved", "-- typed");

  const origin = new URL(address()).origin;
  await tab.fingers.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await holds("-- saved", "-- typed");
  await tab.page.evaluate(
    () =>
      new Promise((resolve) => (indexedDB.deleteDatabase("hogline").onsuccess = () => resolve())),
  );
  await holds("-- saved", "-- typed");
  await tab.page.evaluate(() => window.written.close());
  await tab.button("Save");
  await holds("-- typed");
  assert.ok(await tab.page.locator("#storage").isHidden());
});

test("a later version of the database is not held up, and is not written to", async (t) => {
  const tab = await Tab.fresh(t, DESKTOP);
  await tab.addZip({ [MOD]: "-- saved" });
  await tab.button("Close");
  await tab.page.evaluate(upgrade);
  await tab.page.getByText("A later Hogline").waitFor();
  await tab.edit(MOD);
  await tab.save("-- too late");
  await tab.shoot("desktop-outdated");
  assert.deepEqual(await tab.downloadAll(), { [MOD]: "-- too late" });
  await tab.reload();
  await tab.page.getByText("A later Hogline").waitFor();
  assert.deepEqual(await tab.stored(), { [MOD]: "-- saved" });
});

test("while another tab holds the database up, the game starts, and both sets of files are kept", async (t) => {
  const holder = await Tab.fresh(t, DESKTOP);
  await holder.addZip({ [MOD]: "-- stored" });
  await holder.until(async () => (await holder.stored())[MOD]);
  await holder.page.goto(`${address()}manual/index.html`);
  await holder.page.evaluate(async () => {
    const request = indexedDB.open("hogline");
    await new Promise((resolve) => (request.onsuccess = resolve));
    window.held = request.result;
    const later = indexedDB.open("hogline", 2);
    later.onupgradeneeded = () => later.transaction.abort();
    later.onerror = (event) => event.preventDefault();
  });
  const tab = await holder.another();
  await tab.page.getByText("Another Hogline tab").waitFor();
  await tab.addZip({ [MOD]: "-- meanwhile" });
  await holder.page.close();
  await tab.page.locator("#storage").waitFor({ state: "hidden" });
  assert.deepEqual(await tab.stored(), {
    [MOD]: "-- stored",
    "opponents/mine-2.lua": "-- meanwhile",
  });
});

test("a load during a redeploy waits for whole files of one version", async (t) => {
  const parts = siteFiles().filter((name) =>
    /^(?!service-worker)[^/]*\.(js|css|wasm|zip|otf)$/.test(name),
  );
  assert.equal(parts.length, 7);
  for (const name of parts) {
    const digest = createHash("sha256").update(fs.readFileSync(path.join(site, name)));
    assert.ok(name.includes(digest.digest("hex").slice(0, 10)), name);
  }

  const tab = await Tab.fresh(t, DESKTOP);
  await tab.page.route(/page-\w+\.js/, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await tab.page.route(/scripts-\w+\.zip/, (route) => route.fulfill({ body: "PK" }), { times: 1 });
  await tab.reload();
  await tab.sees(/Practice/);
  assert.match(tab.faults.splice(0).join(), /^[^,]*404[^,]*$/);
});

test("a database of version 1 opens whole, with its unsaved text", async (t) => {
  const dump = JSON.parse(fs.readFileSync(path.join(root, "tests/data/browser-1/database.json")));
  const tab = await Tab.fresh(t, DESKTOP);
  await tab.page.evaluate(async (dump) => {
    const request = indexedDB.open("hogline", 1);
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction("files", "readwrite");
    for (const { path, text, time } of dump)
      transaction.objectStore("files").put({ path, bytes: new TextEncoder().encode(text), time });
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, dump);
  await tab.reload();
  await tab.sees(/Continue/);
  const all = await tab.downloadAll();
  assert.deepEqual(Object.values(all).sort(), dump.map(({ text }) => text).sort());
  await tab.openFiles();
  await tab.shoot("desktop-unsaved");
  await tab.button("Close");

  // Such a draft does not say which version it was begun from.
  await tab.edit("opponents/my-skip.lua");
  assert.equal(await tab.code(), "-- typed in the first tab");
  await tab.button("Save");
  await tab.prints(/that version is now opponents\/my-skip-2.lua/);
  assert.equal((await tab.stored())["opponents/my-skip-2.lua"], "-- saved in the second tab");
});
