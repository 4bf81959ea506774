// The real game server, and a bad connection to it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { root, scratch, site } from "./support.mjs";

/** Gives its `port`, the `folder` of its games, and all that it has `logged`. */
export async function serve(test) {
  const folder = fs.mkdtempSync(path.join(scratch, "hosted-"));
  const given = ["serve", "--port", "0", "--data", folder, "--page", site];
  const child = spawn(path.join(root, "build/hogline"), given);
  const server = { folder, logged: "" };
  test.after(() => child.kill());
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => (server.logged += text));
  await once(child.stdout, "data");
  return Object.assign(server, { port: Number(server.logged.match(/:(\d+)\//)[1]) });
}

/** Everything takes `lag` milliseconds there and back. `drop` cuts every game's socket, but no load of the page. */
export async function badLine(test, port, lag) {
  const open = new Set();
  const games = new Set();
  const proxy = net.createServer((near) => {
    near.once("data", (bytes) => bytes.includes("GET /games/") && games.add(near));
    const far = net.connect(port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      open.add(from.setNoDelay());
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), lag / 2));
      from.on("error", () => {});
      from.on("close", () => {
        open.delete(from);
        setTimeout(() => to.end(), lag / 2);
      });
    }
  });
  const cut = (sockets) => sockets.forEach((socket) => socket.destroy());
  const drop = () => cut(games);
  test.after(() => proxy.close() && cut(open));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${proxy.address().port}/`, drop };
}
