// Drives Debian's Firefox and WebKit, which Playwright cannot, by the standard protocols that they speak.
// Each gives the same few functions, and a Tab is made of those.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, Tab, address, installed, observe, scratch } from "./support.mjs";

const SECONDS_TO_START = 120;
// Otherwise WebKit paints on an imitation of a graphics card, which is much slower.
const PAINT_BY_PROCESSOR = {
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
};

/** Runs a program in a home of its own, and ends all that it has started once the test is over. */
function launch(test, command, given, variables) {
  const home = fs.mkdtempSync(path.join(scratch, "home-"));
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8", ...variables };
  const child = spawn(command, given, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const program = { log: "", hasEnded: false };
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => (program.log += text));
  child.on("error", (error) => (program.log += error));
  child.on("close", () => (program.hasEnded = true));
  function signal(name) {
    try {
      process.kill(-child.pid, name);
    } catch {
      // All of it has gone already.
    }
  }
  // Ctrl-C does not reach another process group.
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => process.exit(1));
  process.once("exit", () => signal("SIGKILL"));
  test.after(async () => {
    signal("SIGTERM");
    for (let looks = 0; looks < 50 && !program.hasEnded; looks++) await sleep(100);
    signal("SIGKILL");
  });
  return program;
}

async function whenStarted(program, look) {
  const deadline = Date.now() + 1000 * SECONDS_TO_START;
  while (!program.hasEnded && Date.now() < deadline) {
    const found = await look();
    if (found) return found;
    await sleep(100);
  }
  assert.fail(`the browser did not start:\n${program.log}`);
}

/** By WebDriver BiDi. */
export async function firefox(test) {
  const profile = fs.mkdtempSync(path.join(scratch, "firefox-"));
  // It has no cause to look up any host.
  fs.writeFileSync(path.join(profile, "user.js"), 'user_pref("network.dns.disabled", true);\n');
  const given = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"];
  const program = launch(test, "firefox-esr", given);
  const [url] = await whenStarted(program, () => program.log.match(/ws:\/\/\S+(?=\n)/));
  const socket = new (installed("ws"))(`${url}/session`);
  await once(socket, "open");
  socket.on("message", (text) => {
    const reply = JSON.parse(text);
    socket.emit(`reply ${reply.id}`, reply);
  });
  socket.on("error", (error) => (program.log += error));
  let sent = 0;
  async function send(method, params) {
    socket.send(JSON.stringify({ id: ++sent, method, params }));
    const [reply] = await once(socket, `reply ${sent}`);
    assert.equal(reply.type, "success", `${method}: ${reply.message}`);
    return reply.result;
  }
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, ...DESKTOP });
  return {
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    perform: (source) => send("input.performActions", { context, actions: [source] }),
    picture: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    async run(expression) {
      const target = { context };
      const reply = await send("script.evaluate", { expression, target, awaitPromise: true });
      assert.equal(reply.type, "success", reply.exceptionDetails?.text);
      return reply.result.value;
    },
  };
}

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** By plain WebDriver. It has no headless mode, so it is given a display. */
export async function webkit(test) {
  const port = await freePort();
  const display = ["--auto-servernum", "--server-args=-screen 0 1280x800x24"];
  const program = launch(
    test,
    "xvfb-run",
    [...display, "WebKitWebDriver", `--port=${port}`],
    PAINT_BY_PROCESSOR,
  );
  let url = `http://127.0.0.1:${port}`;
  async function send(command, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`${url}/${command}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, `${command}: ${value?.error}: ${value?.message}\n${program.log}`);
    return value;
  }
  await whenStarted(program, () => send("status").catch(() => false));
  const timeouts = { script: 1000 * SECONDS_TO_START };
  const { sessionId } = await send("session", { capabilities: { alwaysMatch: { timeouts } } });
  url += `/session/${sessionId}`;
  await send("window/rect", { width: 1280, height: 760 });
  return {
    goto: (url) => send("url", { url }),
    reload: () => send("refresh", {}),
    perform: (source) => send("actions", { actions: [source] }),
    picture: () => send("screenshot"),
    run: (expression) => send("execute/sync", { script: `return ${expression}`, args: [] }),
  };
}

/** As much of Playwright's page as a Tab needs to read the game and press it. */
function asPage(engine) {
  const point = (action) => engine.perform({ type: "pointer", id: "mouse", actions: [action] });
  return {
    async evaluate(work, given) {
      const call = `(async () => JSON.stringify([await (${work})(${JSON.stringify(given)})]))()`;
      return JSON.parse(await engine.run(call))[0];
    },
    mouse: {
      move: (x, y) => point({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
      down: () => point({ type: "pointerDown", button: 0 }),
      up: () => point({ type: "pointerUp", button: 0 }),
    },
    async screenshot({ path: file }) {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, await engine.picture(), "base64");
    },
  };
}

export class EngineTab extends Tab {
  device = DESKTOP;

  static async open(engine) {
    const tab = Object.assign(new EngineTab(), { engine, page: asPage(engine) });
    await engine.goto(address());
    await tab.loaded();
    return tab;
  }

  /** WebKit can run nothing of ours before the page, so the game is made to draw again once it is watched. */
  async loaded() {
    await this.page.evaluate(observe);
    await this.page.evaluate(() => {
      window.faults = [];
      addEventListener("error", (event) => window.faults.push(event.message));
      addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
    });
    await this.until(() => this.page.evaluate(() => !document.body.classList.contains("loading")));
    await this.page.evaluate(() => dispatchEvent(new Event("resize")));
  }

  async checkFaults() {
    assert.deepEqual(await this.page.evaluate(() => window.faults), []);
  }

  async reload() {
    await this.checkFaults();
    await this.engine.reload();
    await this.loaded();
  }

  output() {
    return this.page.evaluate(() => document.getElementById("output").innerText);
  }

  async click(selector) {
    const middle = (selector) => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      return box?.width && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    await this.press(await this.until(() => this.page.evaluate(middle, selector), selector));
  }

  /** Presses these together, and lets go. */
  chord(...keys) {
    const downs = keys.map((value) => ({ type: "keyDown", value }));
    const ups = keys.map((value) => ({ type: "keyUp", value })).reverse();
    return this.engine.perform({ type: "key", id: "keys", actions: [...downs, ...ups] });
  }

  async write(code) {
    const CONTROL = "\uE009";
    await this.click(".cm-scroller");
    await this.chord(CONTROL, "a");
    await this.page.evaluate((code) => document.execCommand("insertText", false, code), code);
    await this.frames();
  }

  async save(code) {
    await this.write(code);
    await this.click("#save");
  }
}
