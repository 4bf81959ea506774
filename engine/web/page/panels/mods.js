// The panel beside the sheet, in which mods are written, saved and tried.
import { find, make } from "../elements.js";
import { describe } from "../game.js";
import { MOD_FOLDER } from "../machine/filesystem.js";
import { startWorker } from "../machine/workers.js";
import { ArenaPanel } from "./arena.js";
import { Code } from "./code.js";
import { Draft, Drafts } from "./draft.js";
import { Output } from "./output.js";

/** @type {Record<string, string>} the page about each folder's files */
const MANUAL = { opponents: "opponents", ices: "ice", positions: "study" };
/** @type {Record<string, string>} */
const SHORT_STARTERS = {
  opponent: "A short opponent",
  team: "A team",
  rules: "Short rules",
  overlay: "A short overlay",
};
/** Files that make no difference to an arena. */
const UNPLAYED = /^(positions|overlays)\//;

/** @param {string} path */
export const isMod = (path) => /^[^.].*\.lua$/i.test(path);

export class ModsPanel {
  output = new Output();
  #panel = find("mods");
  #list = find("mod", HTMLSelectElement);
  #code = new Code(find("code"), () => this.#typed());
  /** @type {Draft | undefined} */
  #draft;
  /** @type {Map<string, Problem>} the last in each file, since it was saved */
  #problems = new Map();
  /** @type {Worker | undefined} */
  #checker;

  /** @param {import("../game.js").Game} game */
  constructor(game) {
    this.game = game;
    this.disk = game.disk;
    this.drafts = new Drafts(this.disk, (key) => this.#giveBack(key));
    this.arena = new ArenaPanel(game, this);
    this.disk.watchers.push((path) => isMod(path) && queueMicrotask(() => this.#fileChanged(path)));
    this.#list.onchange = () => this.open(this.#list.value);
    new ResizeObserver(() => this.#stopCoveredGame()).observe(this.#panel);
    find("close").onclick = () => this.show(false);
    find("new").onclick = () => this.#askForNew();
    find("save").onclick = () => this.#save();
    find("revert").onclick = () => this.#revert();
    find("play").onclick = () => this.#use(false);
    find("watch").onclick = () => this.#use(true);
    addEventListener("keydown", (event) => {
      if (
        this.#panel.hidden ||
        !(event.ctrlKey || event.metaKey) ||
        event.key.toLowerCase() !== "s"
      )
        return;
      event.preventDefault();
      this.#save();
    });
  }

  /** @returns {string[]} the last saved first */
  get #paths() {
    const mods = [...this.disk.files].filter(([path]) => isMod(path));
    return mods.sort(([, a], [, b]) => b.time - a.time).map(([path]) => path);
  }

  get isShown() {
    return !this.#panel.hidden;
  }

  /** On a small screen the panel is over the game, and not beside it. */
  get #coversGame() {
    return this.isShown && getComputedStyle(this.#panel).position === "absolute";
  }

  #stopCoveredGame() {
    const { canvas } = this.game;
    const wasCovered = canvas.inert;
    canvas.inert = this.#coversGame;
    if (canvas.inert && !wasCovered) this.game.ask("pause");
  }

  /** @param {boolean} isShown */
  async show(isShown) {
    this.#panel.hidden = !isShown;
    this.#stopCoveredGame();
    if (!isShown) return this.game.canvas.focus();
    if (this.#draft) return;
    // Ices and positions are saved from the game too, so having some makes nobody a modder.
    const hasCode = this.#paths.some((path) => /^(opponents|teams|rules|overlays)\//.test(path));
    const saved = hasCode ? this.#paths.find((path) => !path.startsWith("positions/")) : undefined;
    const latest = this.drafts.list().find(({ path }) => this.disk.files.has(path))?.path ?? saved;
    this.open(
      latest ?? (await this.game.ask("create", "opponent", "my-skip")).slice(MOD_FOLDER.length),
    );
  }

  /**
   * @param {string} path
   * @param {string} [key] of the unsaved text to go on with
   */
  open(path, key) {
    this.#draft = new Draft(this.drafts, path, key);
    this.#code.text = this.#draft.text;
    this.#code.mark(this.#problems.get(path));
    if (this.#draft.isUnsaved)
      this.output.print(`${path} has changes that were never saved. Revert drops them.`, "note");
    if (this.drafts.list(path).some(({ text }) => text !== this.#draft?.text))
      this.output.print(`${path} has other unsaved changes, which are in Files.`, "note");
    const page = MANUAL[path.replace(/\/.*/, "")] ?? "mods";
    find("manual", HTMLAnchorElement).href = `manual/${page}.html`;
    this.arena.clearScore();
    this.show(true);
    this.#refresh();
    this.#listFiles();
  }

  /** @param {string} key of unsaved text that another tab turns out to be still working on */
  #giveBack(key) {
    const draft = this.#draft;
    if (draft?.takenFrom !== key) return;
    draft.revert();
    this.output.print(`The unsaved changes to ${draft.path} are open in another tab.`, "note");
    this.open(draft.path);
  }

  #listFiles() {
    const option = (/** @type {string} */ path) =>
      make("option", { selected: path === this.#draft?.path }, path);
    const paths = new Set([...this.#paths, ...(this.#draft ? [this.#draft.path] : [])]);
    this.#list.replaceChildren(...[...paths].sort().map(option));
    this.arena.listOpponents();
  }

  #refresh() {
    const isUnsaved = this.#draft?.isUnsaved ?? false;
    find("revert").hidden = !isUnsaved;
    find("save").classList.toggle("primary", isUnsaved);
    find("trial").hidden = !this.#draft || UNPLAYED.test(this.#draft.path);
  }

  #typed() {
    this.#draft?.keep(this.#code.text);
    this.#refresh();
  }

  #revert() {
    this.#draft?.revert();
    if (this.#draft && this.#draft.text !== this.#code.text) this.#code.replace(this.#draft.text);
    this.#refresh();
  }

  /**
   * The tuning panel or another tab may have saved it, or it may have been deleted.
   * @param {string} path
   */
  #fileChanged(path) {
    if (!this.#draft) return;
    const isOpen = path === this.#draft.path;
    if (isOpen && !this.disk.files.has(path)) {
      this.#draft = undefined;
      if (this.#paths[0] && !this.#panel.hidden) this.open(this.#paths[0]);
      else this.show(false);
    } else if (isOpen && !this.#draft.isUnsaved) {
      const before = this.#code.text;
      this.#revert();
      if (this.#code.text !== before) this.output.print(`${path} was changed elsewhere.`, "note");
    }
    this.#listFiles();
  }

  #save() {
    if (!this.#draft) return;
    const { path } = this.#draft;
    if (this.#draft.isUnsaved) this.arena.abandon(path);
    const theirs = this.#draft.save();
    this.#problems.delete(path);
    this.#code.mark();
    this.#refresh();
    this.output.print(
      `Saved ${path}${theirs ? `. It had been changed elsewhere, and that version is now ${theirs}` : ""}`,
      "note",
    );
    this.#checker?.terminate();
    const checker = startWorker(
      this.game,
      ["check", MOD_FOLDER + path],
      ({ error, told, status }) => {
        if (error) this.output.print(error);
        if (told?.problem) this.report(told.problem);
        if (status !== undefined) checker.terminate();
      },
    );
    this.#checker = checker;
  }

  /** @returns {string | undefined} the path of the open file */
  saveIfChanged() {
    if (this.#draft?.isUnsaved) this.#save();
    return this.#draft?.path;
  }

  /** @param {Problem} problem */
  report(problem) {
    const path = problem.file?.slice(MOD_FOLDER.length) ?? "";
    const isOwn = problem.file?.startsWith(MOD_FOLDER) && isMod(path) && this.disk.files.has(path);
    const reveal = () => (path === this.#draft?.path ? this.#code.mark(problem) : this.open(path));
    if (isOwn) this.#problems.set(path, problem);
    if (path === this.#draft?.path) reveal();
    this.output.print(describe(problem), "problem", isOwn ? reveal : undefined);
  }

  /** @param {boolean} isWatched */
  async #use(isWatched) {
    try {
      const path = MOD_FOLDER + this.saveIfChanged();
      await this.game.ask("use", path, isWatched, this.arena.opponent);
      this.uncoverGame();
    } catch (/** @type {any} */ thrown) {
      this.output.print("The game cannot start:", "note");
      this.report(thrown.cause);
    }
  }

  uncoverGame() {
    if (this.#coversGame) this.show(false);
    this.game.canvas.focus();
  }

  async #askForNew() {
    /** @type {{ kind: string, from?: string }[]} */
    const starters = await this.game.ask("starters");
    const [dialog, choice, name] = [
      find("naming", HTMLDialogElement),
      find("starter", HTMLSelectElement),
      find("name", HTMLInputElement),
    ];
    const label = (/** @type {typeof starters[0]} */ { kind, from }) =>
      from ? `A copy of the ${kind} “${from}”` : SHORT_STARTERS[kind];
    const suggest = () => {
      const { kind, from } = starters[choice.selectedIndex];
      name.value = `my-${from ?? kind}`;
    };
    choice.replaceChildren(...starters.map((starter) => make("option", {}, label(starter))));
    choice.onchange = suggest;
    suggest();
    find("refusal").textContent = "";
    find("create", HTMLFormElement).onsubmit = async (event) => {
      event.preventDefault();
      const { kind, from } = starters[choice.selectedIndex];
      try {
        this.open(
          (await this.game.ask("create", kind, name.value.trim(), from)).slice(MOD_FOLDER.length),
        );
        dialog.close();
      } catch (/** @type {any} */ thrown) {
        find("refusal").textContent = thrown.message;
      }
    };
    find("cancel").onclick = () => dialog.close();
    dialog.showModal();
  }
}
