// Serves the built page, and plays it in Chromium as a person would: by what is written on the screen.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const site = path.join(root, "build/web");
export const siteFiles = () =>
  fs.readdirSync(site, { recursive: true }).filter((name) => path.extname(name));
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "hogline-web-"));
export const installed = createRequire(path.join(root, "engine/web/"));

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 390, height: 720 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** What the screen says while it waits for a person's stone, and between two ends. */
export const YOUR_TURN = /Throw it|Hold to throw/;
export const ONWARD = /First end|Next end|Play an extra end/;

// Seconds. The game takes a press that comes sooner after a change for half of a double tap.
const PAUSE = 0.4;
// Seconds: between a finger's reports, and for which the lane's ring waits before it sets off.
const REPORT = 0.025;
const RING_WAITS = 0.6;

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
};

/** A test may give the host another folder, or none, which cuts every connection. */
export const host = { folder: site };

// From a folder of its own, and with no special headers, as any host would.
const server = http.createServer((request, response) => {
  const name =
    new URL(request.url, "http://host").pathname.replace("/curling/", "") || "index.html";
  if (!host.folder) return request.socket.destroy();
  const file = path.join(host.folder, name);
  if (!path.extname(name) || !fs.existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, {
    "content-type": TYPES[path.extname(name)] ?? "application/octet-stream",
  });
  response.end(fs.readFileSync(file));
});
let browser;

export const address = () => `http://127.0.0.1:${server.address().port}/curling/`;

before(() => new Promise((resolve) => server.listen(0, "127.0.0.1", resolve)));

function launchChromium() {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return installed("playwright-core").chromium.launch({
    executablePath,
    args: ["--disable-gpu"],
  });
}

after(async () => {
  await browser?.close();
  server.close();
  fs.rmSync(scratch, { recursive: true });
});

/** Runs the desktop game. */
export function native(...given) {
  const options = {
    encoding: "utf8",
    cwd: scratch,
    env: { ...process.env, XDG_DATA_HOME: scratch },
  };
  const { status, stdout, stderr } = spawnSync(
    path.join(root, "build/hogline"),
    given.map(String),
    options,
  );
  assert.equal(status, 0, stderr);
  return stdout + stderr;
}

/** Runs in the page. It reads the canvas's words as they are drawn, and can hurry the game's clock. */
export function observe() {
  const { fillText, fillRect } = CanvasRenderingContext2D.prototype;
  window.seen = { words: [], haste: 1, skipped: 0 };
  CanvasRenderingContext2D.prototype.fillRect = function (x, y, w, h) {
    if (this.canvas.id && w === this.canvas.width && h === this.canvas.height)
      window.seen.words = [];
    fillRect.call(this, x, y, w, h);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    if (this.canvas.id) window.seen.words.push({ text, x, y });
    fillText.call(this, text, x, y);
  };
  const real = performance.now.bind(performance);
  let [last, clock] = [0, 0];
  performance.now = () => {
    const now = real();
    [last, clock] = [now, clock + (now - last) * window.seen.haste];
    return clock + window.seen.skipped;
  };
  // An event's time is on the same clock, unless a stroke is giving each its own.
  const stampOf = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      if (window.seen.stampShift !== undefined) return stampOf.call(this) + window.seen.stampShift;
      return performance.now() - (last - stampOf.call(this)) * window.seen.haste;
    },
  });
}

/** Runs in the page. With no graphics card, painting is most of a test's time. */
function paintNothing() {
  for (const name of ["fill", "stroke", "fillRect", "fillText", "drawImage"])
    CanvasRenderingContext2D.prototype[name] = () => {};
}

export class Tab {
  /**
   * A browser that has never been to the page. `prepare` runs in each of its tabs, before the page does.
   * Its canvas stays blank unless it `paints`, or HOGLINE_PAINT is set. It has no service worker unless it `installs`.
   */
  static async fresh(test, device, { prepare, url, paints, installs } = {}) {
    browser ??= await launchChromium();
    const context = await browser.newContext({
      ...device,
      serviceWorkers: installs ? "allow" : "block",
    });
    context.setDefaultTimeout(40000);
    if (!paints && !process.env.HOGLINE_PAINT) await context.addInitScript(paintNothing);
    await context.addInitScript(observe);
    if (prepare) await context.addInitScript(prepare);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    // A browser logs every socket that cannot be opened, which a game with a friend expects.
    const isFault = (message) =>
      message.type() === "error" && !message.text().startsWith("WebSocket connection");
    context.on("console", (message) => isFault(message) && faults.push(message.text()));
    context.on(
      "request",
      (request) =>
        request
          .url()
          .replace("blob:", "")
          .startsWith(new URL(url?.startsWith("http") ? url : address()).origin) ||
        faults.push(request.url()),
    );
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    return Object.assign(new Tab(), { context, device, faults }).another(url);
  }

  async another(url = address()) {
    const tab = Object.assign(new Tab(), this, { page: await this.context.newPage() });
    tab.fingers = await this.context.newCDPSession(tab.page);
    await tab.page.goto(url);
    await tab.loaded();
    return tab;
  }

  loaded() {
    return this.page.locator("#splash").waitFor({ state: "hidden" });
  }

  async reload() {
    await this.turnTo();
    await this.page.reload();
    await this.loaded();
  }

  haste(times) {
    return this.page.evaluate((times) => (window.seen.haste = times), times);
  }

  /** Moves the game on by exactly this long, while its clock is stopped. */
  async pass(seconds) {
    for (let left = seconds; left > 0.01; left -= 0.2) {
      await this.jump(Math.min(left, 0.2));
      await this.frames();
    }
  }

  jump(seconds) {
    return this.page.evaluate((seconds) => (window.seen.skipped += 1000 * seconds), seconds);
  }

  /** A tab that is behind another answers a press seconds late. */
  async turnTo() {
    if (this.context?.pages().length > 1) await this.page.bringToFront();
  }

  /** As a person does before a press, but at no cost in real time. */
  async pause() {
    await this.turnTo();
    await this.jump(PAUSE);
  }

  frames() {
    return this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  }

  text() {
    return this.page.evaluate(() =>
      window.seen.words
        .map((word) => word.text)
        .join(" ")
        .replace(/ +/g, " "),
    );
  }

  async until(condition, what) {
    for (const began = Date.now(); Date.now() - began < 60000; await sleep(40)) {
      const result = await condition();
      if (result) return result;
    }
    await this.shoot("failed");
    assert.fail(
      `never saw ${what ?? condition}, but: ${await this.text()}\n${await this.output()}`,
    );
  }

  sees(pattern) {
    return this.until(async () => (await this.text()).match(pattern), pattern);
  }

  /** Where the topmost of these words is, in the page's pixels. */
  find(text) {
    const look = (text) => {
      const word = window.seen.words.findLast((each) => each.text === text);
      const canvas = document.getElementById("game");
      const { left, top } = canvas.getBoundingClientRect();
      // A banner or the editor has resized it, and the words have yet to move.
      const isStale =
        Math.abs(canvas.clientHeight * devicePixelRatio - canvas.height) > 1 ||
        Math.abs(canvas.clientWidth * devicePixelRatio - canvas.width) > 1;
      if (isStale) return undefined;
      return (
        word && { x: left + word.x / devicePixelRatio + 4, y: top + word.y / devicePixelRatio - 4 }
      );
    };
    return this.until(() => this.page.evaluate(look, text), text);
  }

  /** These three use a finger on a phone, and otherwise the mouse. */
  async down(at) {
    await this.pause();
    if (this.device.hasTouch)
      await this.fingers.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [at],
      });
    else await this.page.mouse.move(at.x, at.y).then(() => this.page.mouse.down());
    await this.frames();
  }

  async move(at) {
    if (this.device.hasTouch)
      await this.fingers.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [at] });
    else await this.page.mouse.move(at.x, at.y);
    await this.frames();
  }

  async up() {
    if (this.device.hasTouch)
      await this.fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    else await this.page.mouse.up();
    await this.frames();
  }

  async press(...targets) {
    for (const target of targets) {
      await this.down(typeof target === "string" ? await this.find(target) : target);
      await this.up();
    }
  }

  async drag(from, by) {
    await this.down(from);
    for (let step = 1; step <= 4; step++)
      await this.move({
        x: from.x + ((by.x ?? 0) * step) / 4,
        y: from.y + ((by.y ?? 0) * step) / 4,
      });
    await this.up();
  }

  async key(name) {
    await this.pause();
    await this.page.keyboard.press(name);
    await this.frames();
  }

  /** Opens the lane, and watches the ring go up it. This stops the clock. */
  async openLane() {
    await this.haste(0);
    await this.press("Throw it");
    const line = await this.find("Let go");
    const hack = await this.find("Keep up with it");
    const watched = 0.5;
    await this.jump(RING_WAITS + watched);
    await this.frames();
    const ring = await this.find("Keep up with it");
    const length = hack.y - line.y;
    const start = { x: line.x - 72, y: hack.y };
    return { start, length, seconds: (watched * length) / (hack.y - ring.y) };
  }

  /**
   * Throws the call that is lined up, by pushing the stone to the line, and leaves the clock stopped.
   * The hand keeps up with the ring, unless it has a `pace` that is so many times the ring's. It strays
   * to the right by a `slope`, and its speed rises and falls by a `wobble`.
   * `frames` has the times, in seconds from the touch, at which the game is to draw.
   */
  async stroke({ pace = 1, slope = 0, wobble = 0, frames = [0.2, 0.4, 0.6, 0.8, 1] } = {}) {
    const { start, length, seconds } = await this.openLane();
    const report = this.device.hasTouch ? REPORT : 0.25;
    const points = [];
    for (let time = 0, along = 0; along < 1;) {
      along = (pace * time) / seconds + wobble * Math.sin(9 * time);
      points.push({ time, x: start.x + slope * along * length, y: start.y - along * length });
      time += report;
    }
    if (this.device.hasTouch) await this.#strokeByFinger(points, frames);
    else await this.#strokeByMouse(points, report);
    assert.doesNotMatch(await this.text(), /Keep up with it/, "the stroke was called off");
  }

  async #strokeByFinger(points, frames) {
    const began = await this.page.evaluate(() => {
      const real = Performance.prototype.now.call(performance);
      window.seen.stampShift = performance.now() - real;
      return (performance.timeOrigin + real) / 1000;
    });
    const touch = (type, { time, x, y }) =>
      this.fingers.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchEnd" ? [] : [{ x, y }],
        timestamp: began + time,
      });
    const last = points.at(-1);
    await touch("touchStart", points[0]);
    let drawn = 0;
    for (const frame of [...frames.filter((time) => time < last.time), last.time]) {
      // Sent together, so that the browser makes one event of them.
      const moves = points.filter(({ time }) => time > drawn && time <= frame);
      await Promise.all(moves.map((point) => touch("touchMove", point)));
      await this.jump(frame - drawn);
      await this.frames();
      drawn = frame;
    }
    await touch("touchEnd", last);
    await this.frames();
    await this.page.evaluate(() => delete window.seen.stampShift);
  }

  /** Not every browser lets a move be given a time, so the clock is stepped for each. */
  async #strokeByMouse([first, ...points], report) {
    await this.down(first);
    for (const point of points) {
      await this.jump(report);
      await this.move(point);
    }
    await this.up();
  }

  async button(name) {
    await this.turnTo();
    const found = this.page
      .getByRole("button", { name, exact: true })
      .filter({ visible: true })
      .last();
    return this.device.hasTouch ? found.tap() : found.click();
  }

  /** By a game's button, which has no words. */
  async openMenu() {
    const corner = () => {
      const { right, top } = document.getElementById("game").getBoundingClientRect();
      return { x: right - 30, y: top + 30 };
    };
    await this.press(await this.page.evaluate(corner));
    await this.sees(/Resume/);
  }

  isEditing() {
    return this.page.evaluate(() => !document.getElementById("mods").hidden);
  }

  /** From the title screen, or from a game by way of its menu. */
  async openEditor() {
    if (await this.isEditing()) return;
    const [found] = await this.sees(/Write an opponent|\d – \d/);
    if (found === "Write an opponent") await this.press(found);
    else await this.openMenu().then(() => this.press("Your mods"));
    await this.until(() => this.page.evaluate(() => document.getElementById("mod").value));
  }

  /** Away from the title and the editor there is no way in, so there it uses the editor's hidden button. */
  async openFiles() {
    await this.turnTo();
    const files = this.page.locator("#files");
    if (await files.isVisible()) return;
    const button = this.page.locator("#show-files");
    if (await this.isEditing()) await button.click();
    else if ((await this.text()).includes("Write an opponent")) await this.press("Files");
    else await button.dispatchEvent("click");
    await files.waitFor();
  }

  async write(code) {
    await this.turnTo();
    await this.page.locator(".cm-content").click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(code);
  }

  /** What is in the editor. */
  code() {
    return this.page
      .locator(".cm-line")
      .allTextContents()
      .then((lines) => lines.join("\n"));
  }

  async save(code) {
    await this.write(code);
    await this.button("Save");
  }

  output() {
    return this.page
      .locator("#output")
      .evaluate((list) => [...list.children].map((line) => line.textContent).join("\n"));
  }

  prints(pattern) {
    return this.until(async () => (await this.output()).match(pattern), pattern);
  }

  /** What the browser has really stored, by path. */
  stored() {
    return this.page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
          // If there is none, it is for the page to make.
          request.onupgradeneeded = () => request.transaction.abort();
        });
      const database = await done(indexedDB.open("hogline"));
      const files = await done(database.transaction("files").objectStore("files").getAll());
      database.close();
      return Object.fromEntries(
        files.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]),
      );
    });
  }

  async games() {
    return Object.entries(await this.stored())
      .filter(([name]) => name.startsWith("games/"))
      .map(([, text]) => JSON.parse(text));
  }

  upload(files) {
    const chosen = Object.entries(files).map(([name, contents]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(contents),
    }));
    return this.page.locator("#chooser").setInputFiles(chosen);
  }

  async download(act) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const saved = path.join(scratch, file.suggestedFilename());
    await file.saveAs(saved);
    return saved;
  }

  /** The texts in the zip that Download all gives, by path. */
  async downloadAll() {
    await this.openFiles();
    const zip = fs.readFileSync(await this.download(() => this.button("Download all")));
    await this.button("Close");
    const files = Object.entries(installed("fflate").unzipSync(zip));
    return Object.fromEntries(
      files.map(([name, bytes]) => [name.replace("hogline/", ""), Buffer.from(bytes).toString()]),
    );
  }

  async delete(name) {
    await this.openFiles();
    const row = this.page.locator("#file-list li", {
      has: this.page.getByText(name, { exact: true }),
    });
    this.page.once("dialog", (dialog) => dialog.accept());
    await row.getByRole("button", { name: "Delete" }).click();
    await this.button("Close");
  }

  /** Adds a zip of these texts, and leaves Files open. */
  async addZip(files) {
    const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
    await this.upload({ "mods.zip": installed("fflate").zipSync(Object.fromEntries(entries)) });
    await this.page.getByText("from mods.zip").waitFor();
  }

  /** Opens the editor on a file that exists. */
  async edit(name) {
    await this.openEditor();
    await this.page.locator("#mod").selectOption(name);
  }

  shoot(name) {
    return this.page.screenshot({ path: path.join(root, "build/screenshots", `${name}.png`) });
  }
}
