// The game on its canvas, and the requests that scripts/page/game.lua answers.
import { MOD_FOLDER } from "./machine/filesystem.js";
import { Machine } from "./machine/machine.js";
import { socketFunctions } from "./machine/sockets.js";
import { Drawing } from "./window/drawing.js";
import { Input } from "./window/input.js";
import { Sound } from "./window/sound.js";
import { noticeTurn } from "./attention.js";
import { find } from "./elements.js";
import { address } from "./sharing.js";

/** @param {any} object */
function methodsOf(object) {
  const names = Object.getOwnPropertyNames(Object.getPrototypeOf(object)).filter(
    (name) => name !== "constructor",
  );
  return Object.fromEntries(names.map((name) => [name, object[name].bind(object)]));
}

/**
 * @param {Problem} problem
 * @returns {string} with the user's files named as the page names them
 */
export function describe({ file, line, cause }) {
  const place = file ? `${file}${line ? `:${line}` : ""}: ` : "";
  return (place + cause).replaceAll(MOD_FOLDER, "").replaceAll("/incoming/", "");
}

export class Game {
  /** @type {Machine | undefined} */
  #machine;
  /** @type {Map<number, (reply: any) => void>} */
  #waiting = new Map();
  /** @type {Input | undefined} */
  #input;
  #asked = 0;
  #isLooking = false;

  /**
   * @param {Runtime} runtime
   * @param {import("./disk.js").Disk} disk
   */
  constructor(runtime, disk) {
    this.runtime = runtime;
    this.disk = disk;
    this.mods = () => disk.files;
    this.canvas = find("game", HTMLCanvasElement);
  }

  /**
   * @param {(news: News) => void} report all but replies
   * @param {() => void} backOut of a dialog or the editor, when a gamepad asks
   */
  async start(report, backOut) {
    const { disk, canvas } = this;
    const wake = () => this.#machine?.wake();
    const input = new Input(canvas, find("typing", HTMLInputElement), { wake, backOut });
    this.#input = input;
    const machine = await Machine.start({
      runtime: this.runtime,
      mods: this.mods,
      arguments: [],
      schedule: (run) => requestAnimationFrame(run),
      report: (news) =>
        news.told?.reply ? this.#waiting.get(news.told.reply)?.(news.told) : report(news),
      functions: {
        ...methodsOf(new Drawing(canvas)),
        ...methodsOf(input),
        ...methodsOf(new Sound()),
        ...socketFunctions(wake, noticeTurn),
        address,
      },
    });
    machine.files.watch((path, bytes) => disk.write(path, bytes, "game"));
    disk.watchers.push((path, writer) => {
      if (writer === "game" || path.startsWith(".")) return;
      const wasThere = machine.files.stat(MOD_FOLDER + path).kind === "file";
      machine.files.put(MOD_FOLDER + path, disk.files.get(path));
      if (disk.files.has(path) !== wasThere) this.#lookAgain();
    });
    this.#machine = machine;
  }

  pressEscape() {
    this.#input?.pressEscape();
  }

  /** Once for all the files that come or go together. */
  async #lookAgain() {
    if (this.#isLooking) return;
    this.#isLooking = true;
    await this.ask("lookAgain").finally(() => (this.#isLooking = false));
  }

  /**
   * @param {string} ask
   * @param {...unknown} given
   * @returns {Promise<any>} which fails with a message for the user
   */
  ask(ask, ...given) {
    const number = ++this.#asked;
    this.#machine?.send({ number, ask, with: given });
    return new Promise((resolve, reject) => {
      this.#waiting.set(number, ({ answer, problem }) => {
        this.#waiting.delete(number);
        if (problem) reject(new Error(describe(problem), { cause: problem }));
        else resolve(answer);
      });
    });
  }

  /**
   * Asks about a file from outside, which the scripts see only meanwhile.
   * @param {string} ask
   * @param {string} name
   * @param {Bytes} bytes
   */
  async askAbout(ask, name, bytes) {
    const path = `/incoming/${name}`;
    this.#machine?.files.put(path, { bytes, time: 0 });
    try {
      return await this.ask(ask, path);
    } finally {
      this.#machine?.files.put(path);
    }
  }
}
