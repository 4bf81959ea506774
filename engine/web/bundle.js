// Gathers the page into a folder of static files, in place of all that it held: node bundle.js WORK SITE
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";
import { paintIcon } from "./icons.js";
import { manualFiles } from "./manual.js";

const here = path.dirname(fileURLToPath(import.meta.url));
const root = path.join(here, "../..");
const [work, site] = process.argv.slice(2);
const built = path.resolve(work, "engine/web");

const SHIPPED = /\.lua$/;
const LEFT_OUT = /\.d\.lua$|^ai\/training\/|^scripts\/commands\//;

const BACKGROUND = "#0f151d";
const ICE = "#f5fafd";
// A launcher may cut away all of a maskable icon but a circle four fifths as wide.
const ICONS = [
  { src: "icon-192.png", side: 192, purpose: "any" },
  { src: "icon-512.png", side: 512, purpose: "any" },
  { src: "icon-maskable.png", side: 512, purpose: "maskable", share: 0.7, ground: ICE },
];
const APPLE_ICON = { side: 180, share: 0.82, ground: ICE };

/** @type {Map<string, Uint8Array | string>} the site, by path */
const published = new Map();

/** @type {(name: string, contents: Uint8Array | string) => void} */
const publish = (name, contents) => void published.set(name, contents);

/** @param {Uint8Array | string} contents */
const sha256 = (contents) => createHash("sha256").update(contents).digest();

/** @param {Uint8Array | string} contents */
const integrityOf = (contents) => `sha256-${sha256(contents).toString("base64")}`;

/**
 * Its name changes with its contents, so neither a cache nor a host that is being updated can mix two versions.
 * @param {string} name
 * @param {Uint8Array | string} contents
 */
function publishPart(name, contents) {
  const [stem, ending] = name.split(".");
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
  const given = [entry, "--bundle", "--minify", "--target=es2022", glue, ...options];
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

/** What a home screen needs. */
function publishApp() {
  const svg = fs.readFileSync(path.join(root, "assets/hogline.svg"), "utf8");
  publish("hogline.svg", svg);
  publish("icon-apple.png", paintIcon(svg, APPLE_ICON));
  for (const icon of ICONS) publish(icon.src, paintIcon(svg, icon));
  const manifest = {
    name: "Hogline",
    description: "Curling: play it, tune the ice, and write opponents for it.",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: BACKGROUND,
    theme_color: BACKGROUND,
    icons: ICONS.map(({ src, side, purpose }) => ({
      src,
      sizes: `${side}x${side}`,
      type: "image/png",
      purpose,
    })),
  };
  publish("manifest.json", JSON.stringify(manifest));
}

/** It lists every other file, so it comes last, and changes whenever any of them does. */
function publishServiceWorker() {
  const whole = createHash("sha256");
  for (const [name, contents] of published) whole.update(name).update(sha256(contents));
  const mark = whole.digest("hex").slice(0, 16);
  const files = [...published].map(([url, contents]) => {
    if (!url.endsWith(".html")) return { url, integrity: integrityOf(contents) };
    publish(url, String(contents).replace("BUILD-MARK", mark));
    return { url };
  });
  const build = `--define:BUILD=${JSON.stringify({ mark, files })}`;
  publish("service-worker.js", esbuild("service-worker.js", build));
}

/** The folder itself stays, since it may be being served. */
function writeSite() {
  fs.mkdirSync(site, { recursive: true });
  for (const name of fs.readdirSync(site)) fs.rmSync(path.join(site, name), { recursive: true });
  fs.mkdirSync(path.join(site, "manual"));
  for (const [name, contents] of published) fs.writeFileSync(path.join(site, name), contents);
}

const parts = {
  "engine.wasm": publishPart("engine.wasm", fs.readFileSync(path.join(built, "machine.wasm"))),
  "scripts.zip": publishPart("scripts.zip", zipScripts()),
  "worker.js": publishPart("worker.js", esbuild("page/worker.js")),
  "regular.otf": publishPart("regular.otf", fs.readFileSync(path.join(built, "regular.otf"))),
  "bold.otf": publishPart("bold.otf", fs.readFileSync(path.join(built, "bold.otf"))),
};
const script = publishPart(
  "page.js",
  esbuild("page/main.js", `--define:PARTS=${JSON.stringify(parts)}`),
);
const style = publishPart("page.css", esbuild("page/page.css"));
const retry = esbuild("page/retry.js").toString().trim();
const page = fs
  .readFileSync(path.join(here, "page/index.html"), "utf8")
  .replace("page.js", script.url)
  .replace("page.css", style.url)
  .replace("RETRY-DIGEST", integrityOf(retry))
  .replace('<script id="retry">', (tag) => tag + retry);
publish("index.html", page);
publishApp();
publish("licences.txt", licences());
publish("manual/manual.css", esbuild("page/manual.css"));
for (const [name, contents] of manualFiles(root)) publish(`manual/${name}`, contents);
publishServiceWorker();
writeSite();
