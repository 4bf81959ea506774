// The list of the user's files, and the ways in and out. They are the desktop's own, byte for byte.
import { zipSync } from "fflate";
import { numbered } from "../disk.js";
import { download, find, make } from "../elements.js";
import { MOD_FOLDER } from "../machine/filesystem.js";
import { Imports } from "./imports.js";
import { isMod } from "./mods.js";

const ROWS_AT_A_TIME = 100;

export class FilesPanel {
  #dialog = find("files", HTMLDialogElement);
  #news = find("files-news");
  #rows = ROWS_AT_A_TIME;

  /**
   * @param {import("../game.js").Game} game
   * @param {import("./mods.js").ModsPanel} mods
   */
  constructor(game, mods) {
    this.game = game;
    this.disk = game.disk;
    this.mods = mods;
    this.imports = new Imports(game, mods.drafts, this.#news);
    const chooser = find("chooser", HTMLInputElement);
    find("show-files").onclick = () => this.show();
    // Otherwise the next Space would press the button that opened it.
    this.#dialog.onclose = () => game.canvas.focus();
    find("import").onclick = () => chooser.click();
    find("export").onclick = () => this.#downloadAll();
    chooser.onchange = () =>
      this.#bringIn([...(chooser.files ?? [])]).then(() => (chooser.value = ""));
    addEventListener("dragover", (event) => event.preventDefault());
    // Caught on its way down, before the editor can paste a file in as text.
    addEventListener(
      "drop",
      (event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        event.stopPropagation();
        this.#bringIn([...event.dataTransfer.files]);
      },
      true,
    );
  }

  /** The card's tallies are made again from the games. */
  get #files() {
    return [...this.disk.files].filter(([path]) => !path.startsWith(".") && path !== "card.txt");
  }

  /** @returns {(import("./draft.js").Unsaved & { as: string })[]} each with a path to be downloaded as */
  get #unsaved() {
    const taken = new Set(this.disk.files.keys());
    return this.mods.drafts.list().map((draft) => {
      const as = numbered(draft.path.replace(/\.lua$/i, "-unsaved$&"), (path) => !taken.has(path));
      taken.add(as);
      return { ...draft, as };
    });
  }

  show() {
    this.#news.replaceChildren();
    this.#list();
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  #list() {
    const files = this.#files.sort(
      ([a, one], [b, other]) => Number(isMod(b)) - Number(isMod(a)) || other.time - one.time,
    );
    const more = make(
      "button",
      {
        onclick: () => {
          this.#rows += ROWS_AT_A_TIME;
          this.#list();
        },
      },
      "More",
    );
    const rows = files.slice(0, this.#rows).map(([path, file]) => this.#row(path, file));
    find("file-list").replaceChildren(
      ...this.#unsaved.map((draft) => this.#unsavedRow(draft)),
      ...rows,
      ...(files.length > rows.length ? [make("li", {}, more)] : []),
    );
  }

  /** @type {(path: string, file: StoredFile) => HTMLElement} */
  #row(path, file) {
    const name = path.replace(/.*\//, "");
    const remove = () => {
      const also = this.mods.drafts.list(path).length > 0 ? " and its unsaved changes" : "";
      if (!confirm(`Delete ${path}${also}? This cannot be undone.`)) return;
      this.disk.delete(path);
      this.mods.drafts.deleteAll(path);
      this.#list();
    };
    const isOpenable = isMod(path) || /(^games\/|\/game-\d+\.json$)/.test(path);
    return make(
      "li",
      {},
      isOpenable
        ? make("button", { className: "name", onclick: () => this.#open(path) }, path)
        : make("span", { className: "name" }, path),
      make("button", { onclick: () => download(name, file.bytes) }, "Download"),
      make("button", { onclick: remove }, "Delete"),
    );
  }

  /** @param {import("./draft.js").Unsaved & { as: string }} draft */
  #unsavedRow({ key, path, file, as }) {
    const open = () => {
      this.mods.open(path, key);
      this.#dialog.close();
    };
    const when = new Date(file.time).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return make(
      "li",
      {},
      make("button", { className: "name", onclick: open }, `${path} (unsaved, ${when})`),
      make("button", { onclick: () => download(as.replace(/.*\//, ""), file.bytes) }, "Download"),
    );
  }

  /** @param {string} path */
  async #open(path) {
    try {
      if (isMod(path) && !path.startsWith("positions/")) this.mods.open(path);
      else await this.game.ask("use", MOD_FOLDER + path).then(() => this.mods.uncoverGame());
      this.#dialog.close();
    } catch (/** @type {any} */ thrown) {
      this.#complain(thrown.message);
    }
  }

  /** @param {string} text */
  #complain(text) {
    this.#news.append(make("p", { className: "problem" }, text));
  }

  #downloadAll() {
    const files = new Map(this.#files);
    for (const { as, file } of this.#unsaved) files.set(as, file);
    const entries = [...files].map(([path, { bytes, time }]) => [
      `hogline/${path}`,
      [bytes, { mtime: time }],
    ]);
    download("hogline.zip", zipSync(Object.fromEntries(entries)));
  }

  /** @param {File[]} chosen */
  async #bringIn(chosen) {
    this.show();
    for (const file of chosen) {
      try {
        const path = await this.imports.add(file);
        if (path && chosen.length === 1) await this.#open(path);
      } catch (/** @type {any} */ thrown) {
        this.#complain(
          thrown.message.startsWith(file.name) ? thrown.message : `${file.name}: ${thrown.message}`,
        );
      }
    }
    this.#list();
  }
}
