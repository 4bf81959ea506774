// A short arena for the file in the editor, played by scripts/page/jobs.lua in a worker.
import { find, make } from "../elements.js";
import { MOD_FOLDER } from "../machine/filesystem.js";
import { startWorker } from "../machine/workers.js";

export class ArenaPanel {
  /** @type {Worker | undefined} */
  #worker;
  /** The file that is playing */
  #path = "";
  #button = find("arena");
  #against = find("against", HTMLSelectElement);
  #bar = find("arena-progress", HTMLProgressElement);
  #score = find("arena-score");

  /**
   * @param {import("../game.js").Game} game
   * @param {import("./mods.js").ModsPanel} mods
   */
  constructor(game, mods) {
    this.game = game;
    this.mods = mods;
    this.#button.onclick = () => (this.#worker ? this.#stop() : this.#start());
  }

  get isRunning() {
    return this.#worker !== undefined;
  }

  /** @returns {string | undefined} the one that is chosen, unless this file has no choice of one */
  get opponent() {
    return (!find("trial").hidden && this.#against.value) || undefined;
  }

  async listOpponents() {
    /** @type {string[]} */
    const names = await this.game.ask("opponents");
    const chosen = this.#against.value;
    this.#against.replaceChildren(
      ...names.map((name) => make("option", { selected: name === chosen }, name)),
    );
  }

  clearScore() {
    if (!this.#worker) this.#score.textContent = "";
  }

  /**
   * The old version's faults would be marked on the new one's lines.
   * @param {string} path of a file that is being changed
   */
  abandon(path) {
    if (!this.#worker || path !== this.#path) return;
    this.#stop();
    this.mods.output.print(`The arena was stopped, since ${path} has changed.`, "note");
  }

  #start() {
    const { mods } = this;
    const games = find("games", HTMLSelectElement).value;
    const path = mods.saveIfChanged();
    if (!path) return;
    this.#path = path;
    mods.output.print(`An arena of ${games} games for ${path}:`, "note");
    Object.assign(this.#bar, { hidden: false, max: Number(games), value: 0 });
    this.#score.textContent = "";
    this.#button.textContent = "Stop";
    const given = ["arena", MOD_FOLDER + path, this.#against.value, games];
    this.#worker = startWorker(this.game, given, ({ line, error, told, status }) => {
      if (line ?? error) mods.output.print(String(line ?? error).trim(), "note");
      if (told?.problem) mods.report(told.problem);
      if (told?.done) {
        this.#bar.value = told.done;
        this.#score.textContent = `${told.wins}–${told.losses}`;
      }
      if (status !== undefined) this.#stop();
    });
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#bar.hidden = true;
    this.#button.textContent = "Arena";
  }
}
