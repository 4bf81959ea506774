// Fetches the rest of the game, and counts it in.
import { unzipSync } from "fflate";

/**
 * @param {{ url: string, size: number }} part
 * @param {(bytes: number) => void} count
 */
async function fetchPart({ url, size }, count) {
  const response = await fetch(url);
  if (!response.ok || !response.body)
    throw new Error(`${url} could not be fetched (${response.status})`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  if (bytes.byteLength === size) return bytes;
  // The host was still being given it, and the browser must not keep that half.
  await fetch(url, { cache: "reload" });
  throw new Error(`${url} is not whole`);
}

/**
 * @param {HTMLProgressElement} bar
 * @returns {Promise<Runtime>}
 */
export async function load(bar) {
  bar.max = Object.values(PARTS).reduce((sum, part) => sum + part.size, 0);
  bar.value = 0;
  const get = (/** @type {string} */ name) =>
    fetchPart(PARTS[name], (bytes) => (bar.value += bytes)).catch(() => {
      // retry.js takes over from here.
      bar.dispatchEvent(new Event("error"));
      return new Promise(() => {});
    });
  const addFont = async (/** @type {string} */ name, /** @type {string} */ weight) =>
    document.fonts.add(await new FontFace("Hogline", await get(name), { weight }).load());
  const [module, scripts, worker] = await Promise.all([
    get("engine.wasm").then((bytes) => WebAssembly.compile(bytes)),
    get("scripts.zip"),
    get("worker.js"),
    addFont("regular.otf", "400"),
    addFont("bold.otf", "600"),
  ]);
  // Workers then need no network, and are of this version whatever the host has since been given.
  const workerUrl = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
  return { module, bundled: unzipSync(new Uint8Array(scripts)), workerUrl };
}
