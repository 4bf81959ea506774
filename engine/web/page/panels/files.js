// The list of the user's files, and the ways in and out. They are the desktop's own, byte for byte.
import { unzipSync, zipSync } from "fflate";
import { download, find, make } from "../elements.js";
import { MOD_FOLDER } from "../machine/filesystem.js";
import { isMod } from "./mods.js";

const MEGABYTES = 64;
const MOST_IN_ZIP = 5000;
const ROWS_AT_A_TIME = 100;
// A mod folder may be zipped with the folders that hold it.
const WITHIN_MOD_FOLDER =
  /(?:^|\/)((?:opponents|ices|modes|rules|levels|positions|games|bonspiels)\/.*[^/]|settings\.json)$/;

/** @param {string} path */
const isHidden = (path) => /(^|\/)(\.|__MACOSX\/)/.test(path);

/**
 * @param {Bytes} zip
 * @returns {[string, Bytes][]} those of its files that belong in a mod folder, by their paths there
 */
function unpack(zip) {
  let [count, size] = [0, 0];
  const files = unzipSync(zip, {
    filter({ name, originalSize }) {
      const isWanted = WITHIN_MOD_FOLDER.test(name) && !isHidden(name.replace(/^.*?\.local\//, ""));
      size += isWanted ? originalSize : 0;
      if (++count > MOST_IN_ZIP || size > MEGABYTES << 20)
        throw new Error(`holds over ${MOST_IN_ZIP} files or ${MEGABYTES} MB`);
      return isWanted;
    },
  });
  if (Object.keys(files).length === 0)
    throw new Error("holds no mod folder, with its games/, opponents/ and so on");
  return Object.entries(files).map(([name, bytes]) => [
    name.match(WITHIN_MOD_FOLDER)?.[1] ?? name,
    bytes,
  ]);
}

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
    const chooser = find("chooser", HTMLInputElement);
    find("show-files").onclick = find("mod-files").onclick = () => this.#show();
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
    return [...this.disk.files].filter(([path]) => !isHidden(path) && path !== "card.txt");
  }

  #show() {
    this.#news.replaceChildren();
    this.#list();
    this.#dialog.showModal();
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
      ...rows,
      ...(files.length > rows.length ? [make("li", {}, more)] : []),
    );
  }

  /** @type {(path: string, file: StoredFile) => HTMLElement} */
  #row(path, file) {
    const name = path.replace(/.*\//, "");
    const remove = async () => {
      if (!confirm(`Delete ${path}? This cannot be undone.`)) return;
      await this.disk.remove(path);
      this.#list();
      await this.game.ask("lookAgain");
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

  /** @param {string} path */
  async #open(path) {
    try {
      if (isMod(path) && !path.startsWith("positions/")) this.mods.open(path);
      else await this.game.ask("use", MOD_FOLDER + path).then(() => this.mods.uncoverGame());
      this.#dialog.close();
    } catch (/** @type {any} */ thrown) {
      this.#tell(thrown.message, "problem");
    }
  }

  /** @type {(text: string, className?: string) => void} */
  #tell(text, className = "") {
    this.#news.append(make("p", { className }, text));
  }

  #downloadAll() {
    const entries = this.#files.map(([path, { bytes, time }]) => [
      `hogline/${path}`,
      [bytes, { mtime: time }],
    ]);
    download("hogline.zip", zipSync(Object.fromEntries(entries)));
  }

  /** @param {File[]} chosen */
  async #bringIn(chosen) {
    this.#show();
    for (const file of chosen) {
      try {
        const path = await this.#add(file);
        if (path && chosen.length === 1) await this.#open(path);
      } catch (/** @type {any} */ thrown) {
        this.#tell(
          thrown.message.startsWith(file.name) ? thrown.message : `${file.name}: ${thrown.message}`,
          "problem",
        );
      }
    }
    this.#list();
    await this.game.ask("lookAgain");
  }

  /**
   * @param {File} file
   * @returns {Promise<string | undefined>} where it went, unless it was a whole folder
   */
  async #add(file) {
    if (file.size > MEGABYTES << 20) throw new Error(`is over the limit of ${MEGABYTES} MB`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (!/\.zip$/i.test(file.name)) {
      const path = this.disk.add(
        await this.game.placeFor(file.name.replace(/^\.+/, ""), bytes),
        bytes,
      );
      this.#tell(`Added ${path}`);
      return path;
    }
    const [files, now, before] = [unpack(bytes), Date.now(), this.disk.files.size];
    const hadSettings = this.disk.files.has("settings.json");
    for (const [path, each] of files) {
      const added = this.disk.add(path, each, now);
      if (added !== path) this.#tell(`You already had ${path}, so this one is ${added}`);
    }
    const count = this.disk.files.size - before;
    const rest = count < files.length ? `. You already had ${files.length - count}.` : "";
    this.#tell(`Added ${count} files from ${file.name}${rest}`);
    if (!hadSettings && this.disk.files.has("settings.json"))
      this.#tell("Reload the page to use its settings.");
  }
}
