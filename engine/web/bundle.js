// Gathers the page into a folder of static files: node bundle.js WORK SITE
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";
import { manualFiles } from "./manual.js";

const here = path.dirname(fileURLToPath(import.meta.url));
const root = path.join(here, "../..");
const [work, site] = process.argv.slice(2);
const built = path.resolve(work, "engine/web");

const SHIPPED = /\.lua$/;
const LEFT_OUT = /\.d\.lua$|^ai\/training\/|^assets\/puzzles\/|^scripts\/commands\//;

/**
 * @param {string} name
 * @param {Uint8Array | string} contents
 */
function publish(name, contents) {
  fs.writeFileSync(path.join(site, name), contents);
}

/** @param {Uint8Array | string} contents */
const sha256 = (contents) => createHash("sha256").update(contents).digest();

/**
 * Its name changes with its contents, so neither a cache nor a host that is being updated can mix two versions.
 * @param {string} name
 * @param {Uint8Array | string} contents
 */
function publishPart(name, contents) {
  const [stem, ending] = name.split(".");
  const earlier = new RegExp(`^${stem}(-[0-9a-f]+)?\\.${ending}$`);
  for (const each of fs.readdirSync(site)) if (earlier.test(each)) fs.rmSync(path.join(site, each));
  const url = `${stem}-${sha256(contents).toString("hex", 0, 5)}.${ending}`;
  publish(url, contents);
  return { url, size: Buffer.byteLength(contents) };
}

/**
 * @param {string} entry
 * @param {...string} options
 */
function esbuild(entry, ...options) {
  const glue = `--alias:emscripten-glue=${path.join(built, "machine.js")}`;
  const given = [`page/${entry}`, "--bundle", "--minify", "--target=es2022", glue, ...options];
  return execFileSync("esbuild", given, { cwd: here, maxBuffer: 1 << 26 });
}

function zipScripts() {
  const names = ["scripts", "ai", "assets"]
    .flatMap((folder) =>
      fs
        .readdirSync(path.join(root, folder), { recursive: true })
        .map((name) => `${folder}/${name}`),
    )
    .filter((name) => SHIPPED.test(name) && !LEFT_OUT.test(name))
    .sort();
  const files = Object.fromEntries(
    names.map((name) => [name, fs.readFileSync(path.join(root, name))]),
  );
  files["dkjson.lua"] = fs.readFileSync(path.join(built, "dkjson.lua"));
  return zipSync(files, { level: 9, mtime: "2000-01-02" });
}

function licences() {
  /** @type {Record<string, { dev?: boolean }>} */
  const packages = JSON.parse(
    fs.readFileSync(path.join(here, "package-lock.json"), "utf8"),
  ).packages;
  const bundled = Object.keys(packages).filter((name) => name && !packages[name].dev);
  const notices = [
    ["Lua", path.join(work, "lua/debian/copyright")],
    ["utf8proc", path.join(work, "utf8proc/LICENSE.md")],
    ["dkjson", "/usr/share/doc/lua-dkjson/copyright"],
    ["Inter", "/usr/share/doc/fonts-inter/copyright"],
    ["Emscripten", "/usr/share/doc/emscripten/copyright"],
    ...bundled.map((name) => [name.replace("node_modules/", ""), path.join(here, name, "LICENSE")]),
  ];
  const text = (/** @type {string} */ file) =>
    fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "See its own distribution.\n";
  return notices.map(([name, file]) => `==== ${name} ====\n\n${text(file)}`).join("\n\n");
}

fs.mkdirSync(path.join(site, "manual"), { recursive: true });
const parts = {
  "engine.wasm": publishPart("engine.wasm", fs.readFileSync(path.join(built, "machine.wasm"))),
  "scripts.zip": publishPart("scripts.zip", zipScripts()),
  "worker.js": publishPart("worker.js", esbuild("worker.js")),
  "regular.otf": publishPart("regular.otf", fs.readFileSync(path.join(built, "regular.otf"))),
  "bold.otf": publishPart("bold.otf", fs.readFileSync(path.join(built, "bold.otf"))),
};
const script = publishPart(
  "page.js",
  esbuild("main.js", `--define:PARTS=${JSON.stringify(parts)}`),
);
const style = publishPart("page.css", esbuild("page.css"));
const retry = esbuild("retry.js").toString().trim();
const page = fs
  .readFileSync(path.join(here, "page/index.html"), "utf8")
  .replace("page.js", script.url)
  .replace("page.css", style.url)
  .replace("RETRY-DIGEST", `sha256-${sha256(retry).toString("base64")}`)
  .replace('<script id="retry">', (tag) => tag + retry);
publish("index.html", page);
publish("hogline.svg", fs.readFileSync(path.join(root, "assets/hogline.svg")));
publish("licences.txt", licences());
publish("manual/manual.css", esbuild("manual.css"));
for (const [name, contents] of manualFiles(root)) publish(`manual/${name}`, contents);
