// Brings files from outside into the mod folder, and says what became of them.
import { areSame } from "../disk.js";
import { make } from "../elements.js";
import { MOD_FOLDER } from "../machine/filesystem.js";
import { readZip } from "../zip.js";

const MEGABYTES = 64;
const MOST_IN_ZIP = 5000;
const SETTINGS = "settings.json";
const PROGRESS = "progress.json";
// A mod folder may be zipped with the folders that hold it.
const WITHIN_MOD_FOLDER =
  /(?:^|\/)((?:opponents|teams|ices|modes|rules|levels|overlays|positions|games|bonspiels|friends)\/.*[^/]|(?:settings|progress)\.json)$/;

/** @param {string} name in a zip */
const isHidden = (name) => /(^|\/)(\.|__MACOSX\/)/.test(name.replace(/^.*?\.local\//, ""));

/**
 * @param {Bytes} bytes
 * @returns {string | undefined} what kind of stored file it says that it is
 */
function kindOf(bytes) {
  const start = new TextDecoder().decode(bytes.subarray(0, 100));
  return start.match(/^\s*\{\s*"hogline"\s*:\s*"(\w+)"/)?.[1];
}

/**
 * @param {Bytes} zip
 * @returns {[string, Bytes][]} those of its files that belong in a mod folder, by their paths there
 */
function unpack(zip) {
  const all = readZip(zip);
  const wanted = all.filter(({ name }) => WITHIN_MOD_FOLDER.test(name) && !isHidden(name));
  const size = wanted.reduce((sum, entry) => sum + entry.size, 0);
  if (all.length > MOST_IN_ZIP || size > MEGABYTES << 20)
    throw new Error(`holds over ${MOST_IN_ZIP} files or ${MEGABYTES} MB`);
  if (wanted.length === 0)
    throw new Error("holds no mod folder, with its games/, opponents/ and so on");
  return wanted.map(({ name, read }) => [name.match(WITHIN_MOD_FOLDER)?.[1] ?? name, read()]);
}

export class Imports {
  /**
   * @param {import("../game.js").Game} game
   * @param {import("./draft.js").Drafts} drafts
   * @param {HTMLElement} news
   */
  constructor(game, drafts, news) {
    this.game = game;
    this.disk = game.disk;
    this.drafts = drafts;
    this.news = news;
  }

  /**
   * @param {File} file
   * @returns {Promise<string | undefined>} where it went, if it was one game or mod
   */
  async add(file) {
    if (file.size > MEGABYTES << 20) throw new Error(`is over the limit of ${MEGABYTES} MB`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (/\.zip$/i.test(file.name)) await this.#addZip(file.name, bytes);
    else if (kindOf(bytes) === "settings") await this.#offerSettings(bytes);
    else if (kindOf(bytes) === "progress") await this.#addProgress(bytes);
    else return this.#addOne(file.name.replace(/^\.+/, ""), bytes);
  }

  /** @type {(name: string, bytes: Bytes) => Promise<string>} */
  async #addOne(name, bytes) {
    const folder = await this.game.askAbout("folderFor", name, bytes);
    const path = `${folder.slice(MOD_FOLDER.length)}/${name}`;
    const { placed } = await this.#place(path, bytes, Date.now());
    this.#tell(`Added ${placed}${folder.endsWith("/lib") ? ", as a helper" : ""}`);
    return placed;
  }

  /** @type {(name: string, zip: Bytes) => Promise<void>} */
  async #addZip(name, zip) {
    const unpacked = unpack(zip);
    const files = unpacked.filter(([path]) => path !== SETTINGS && path !== PROGRESS);
    const now = Date.now();
    let count = 0;
    for (const [path, bytes] of files) {
      const { placed, isNew } = await this.#place(path, bytes, now);
      if (isNew) count++;
      if (placed !== path) this.#tell(`You already had ${path}, so this one is ${placed}`);
    }
    const rest = count < files.length ? `. You already had ${files.length - count}.` : "";
    this.#tell(`Added ${count} ${count === 1 ? "file" : "files"} from ${name}${rest}`);
    const settings = unpacked.find(([path]) => path === SETTINGS);
    if (settings) await this.#offerSettings(settings[1]);
    const progress = unpacked.find(([path]) => path === PROGRESS);
    if (progress) await this.#addProgress(progress[1]);
  }

  /** @param {Bytes} bytes */
  async #addProgress(bytes) {
    await this.game.askAbout("addProgress", PROGRESS, bytes);
    this.#tell("Its stars and daily tries are added to yours.");
  }

  /**
   * Only a starter that nobody has touched is written over.
   * @type {(path: string, bytes: Bytes, time: number) => Promise<{ placed: string, isNew: boolean }>}
   */
  async #place(path, bytes, time) {
    const { disk } = this;
    const there = disk.files.get(path);
    const isStarter =
      there &&
      !areSame(there.bytes, bytes) &&
      (await this.game.ask("isUntouched", MOD_FOLDER + path));
    if (isStarter && disk.files.get(path) === there && this.drafts.list(path).length === 0) {
      disk.write(path, bytes, "page", { time });
      return { placed: path, isNew: true };
    }
    const before = disk.files.size;
    const placed = disk.add(path, bytes, time);
    return { placed, isNew: disk.files.size > before };
  }

  /** @param {Bytes} bytes */
  async #offerSettings(bytes) {
    const own = this.disk.files.get(SETTINGS);
    if (own && areSame(own.bytes, bytes)) return void this.#tell("You already had these settings.");
    const line = this.#tell("It has settings, which would replace yours. ");
    const use = async () => {
      try {
        await this.game.askAbout("useSettings", SETTINGS, bytes);
        line.textContent = "Its settings are now in use.";
      } catch (/** @type {any} */ thrown) {
        Object.assign(line, { textContent: thrown.message, className: "problem" });
      }
    };
    if (own) line.append(make("button", { onclick: use }, "Use its settings"));
    else await use();
  }

  /** @param {string} text */
  #tell(text) {
    return this.news.appendChild(make("p", {}, text));
  }
}
