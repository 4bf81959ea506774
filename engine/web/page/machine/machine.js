// One running copy of the engine and the scripts, in the page or in a worker. It lends them what
// scripts/base/host/page.d.lua describes.
import instantiate from "emscripten-glue";
import { FileSystem, MOD_FOLDER } from "./filesystem.js";
import { Values } from "./values.js";
import { workerFunctions } from "./workers.js";

const WAITING = -1;
const NEWLINE = 10;

/** Gathers a stream's bytes into lines. */
class Lines {
  /** @type {number[]} */
  bytes = [];

  /** @param {(line: string) => void} take */
  constructor(take) {
    this.take = take;
  }

  /** @param {number} byte */
  add(byte) {
    if (byte === NEWLINE) this.flush();
    else this.bytes.push(byte);
  }

  flush() {
    this.take(new TextDecoder().decode(new Uint8Array(this.bytes)));
    this.bytes = [];
  }
}

/**
 * @typedef {object} Setup
 * @property {Runtime} runtime
 * @property {() => Map<string, StoredFile>} mods those that it starts with, and gives its own workers
 * @property {string[]} arguments
 * @property {(run: () => void) => void} schedule its next turn
 * @property {(news: News) => void} report
 * @property {Record<string, Function>} [functions] more of them
 */

export class Machine {
  /** @type {unknown[]} */
  #inbox = [];
  #isDue = false;
  #hasEnded = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #alarm;

  /** @param {Setup} setup */
  static async start(setup) {
    const output = new Lines((line) => setup.report({ line }));
    const errors = new Lines((error) => setup.report({ error }));
    const wasm = await new Promise((resolve, reject) => {
      instantiate({
        stdin: () => null,
        stdout: (/** @type {number} */ byte) => output.add(byte),
        stderr: (/** @type {number} */ byte) => errors.add(byte),
        instantiateWasm(/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ take) {
          WebAssembly.instantiate(setup.runtime.module, imports).then((made) => take(made), reject);
          return {};
        },
      }).then(resolve, reject);
    });
    return new Machine(setup, wasm, errors);
  }

  /**
   * @param {Setup} setup
   * @param {Wasm} wasm
   * @param {Lines} errors
   */
  constructor(setup, wasm, errors) {
    this.setup = setup;
    this.wasm = wasm;
    this.errors = errors;
    this.files = new FileSystem(wasm.FS);
    for (const [path, bytes] of Object.entries(setup.runtime.bundled)) {
      if (!path.endsWith("/")) this.files.put(`/hogline/${path}`, { bytes, time: 0 });
    }
    for (const [path, file] of setup.mods()) this.files.put(MOD_FOLDER + path, file);
    const values = new Values(wasm);
    values.functions.push(() => this.#functions());
    wasm.callPage = (state, index) => values.call(state, index);
    wasm.callPageWith = values.callWith.bind(values);
    this.wake();
  }

  #functions() {
    const { setup, files } = this;
    return {
      arguments: () => setup.arguments,
      receive: () => this.#inbox.shift(),
      tell: (/** @type {object} */ told) => setup.report({ told }),
      wakeIn: (/** @type {number} */ seconds) => {
        if (seconds === 0) this.wake();
        else this.#alarm = setTimeout(() => this.wake(), 1000 * seconds);
      },
      now: () => performance.now() / 1000,
      cores: () => navigator.hardwareConcurrency,
      randomBytes: (/** @type {number} */ count) => crypto.getRandomValues(new Uint8Array(count)),
      stat: files.stat.bind(files),
      list: files.list.bind(files),
      makeFolder: files.makeFolder.bind(files),
      ...workerFunctions(setup, () => this.wake()),
      ...setup.functions,
    };
  }

  /** @param {unknown} message */
  send(message) {
    this.#inbox.push(message);
    this.wake();
  }

  /** Gives the scripts a turn, soon. */
  wake() {
    if (this.#isDue || this.#hasEnded) return;
    this.#isDue = true;
    this.setup.schedule(() => this.#resume());
  }

  #resume() {
    clearTimeout(this.#alarm);
    this.#isDue = false;
    let status;
    try {
      status = this.wasm._resume();
    } catch (/** @type {any} */ thrown) {
      // C's exit is an exception here, and so is a crash.
      if (thrown.name !== "ExitStatus") this.setup.report({ error: String(thrown) });
      status = thrown.status ?? 1;
    }
    if (status === WAITING) return;
    this.#hasEnded = true;
    if (this.errors.bytes.length > 0) this.errors.flush();
    this.setup.report({ status });
  }
}
