// The mod folder. It is held in memory and copied to the database, and every open tab hears of each
// change, so tabs share it as two windows share a real one.
import { Database } from "./database.js";

// In milliseconds: how long the database may take to open, and how often it is tried after a failure.
const PATIENCE = 4000;
const RETRY_EVERY = 3000;

/** @typedef {"game" | "page" | "tab"} Writer */
/** @typedef {"refused" | "full" | "blocked" | "outdated"} Trouble */

/** @type {Record<string, Trouble>} by the name of the browser's error */
const TROUBLES = { QuotaExceededError: "full", VersionError: "outdated" };

/** @type {(one: Bytes, other: Bytes) => boolean} */
export const areSame = (one, other) =>
  one.length === other.length && one.every((byte, i) => byte === other[i]);

/**
 * @param {string} path
 * @param {(path: string) => boolean} isFree
 * @returns {string} that path, or the first that is free with a number before its ending
 */
export function numbered(path, isFree) {
  let free = path;
  for (let number = 2; !isFree(free); number++) free = path.replace(/(\.\w+)?$/, `-${number}$1`);
  return free;
}

export class Disk {
  /** @type {Map<string, StoredFile>} by path, within the mod folder */
  files = new Map();
  /** @type {((path: string, writer: Writer) => void)[]} */
  watchers = [];
  /** @type {Set<string>} paths whose last change has yet to be stored */
  #unstored = new Set();
  /** @type {Set<string>} paths that another tab has changed since the database began to be read */
  #heard = new Set();
  /** @type {Set<string>} paths that the user has deleted */
  #deleted = new Set();
  /** @type {BroadcastChannel | undefined} */
  #tabs;
  /** @type {Promise<Database> | undefined} */
  #database;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #wasRead = false;
  #isDue = false;
  #hasAskedToPersist = false;
  #opened = () => {};
  #announce;

  /** @param {(trouble?: Trouble) => void} announce */
  constructor(announce) {
    this.#announce = announce;
  }

  /** @param {Trouble} [trouble] */
  #report(trouble) {
    this.#announce(trouble);
    this.#opened();
  }

  /** Ends when the files are here, or when the game had better start without them. */
  open() {
    return new Promise((resolve) => {
      this.#opened = () => resolve(undefined);
      this.#store();
    });
  }

  get isAllStored() {
    return this.#unstored.size === 0;
  }

  /** @param {string} path */
  text(path) {
    const file = this.files.get(path);
    return file && new TextDecoder().decode(file.bytes);
  }

  /**
   * @param {string} path
   * @param {Bytes | string | undefined} contents nothing, to remove it
   * @param {Writer} writer
   * @param {Partial<StoredFile>} [more] to keep with it
   */
  write(path, contents, writer = "page", more = {}) {
    const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
    this.#put(path, bytes && { bytes, time: Date.now(), ...more }, writer);
    this.#askToPersist();
  }

  /**
   * Writes a file without replacing any other.
   * @param {string} path
   * @param {Bytes} bytes
   * @param {number} time
   * @returns {string} where it now is
   */
  add(path, bytes, time = Date.now()) {
    const free = numbered(path, (each) => areSame(this.files.get(each)?.bytes ?? bytes, bytes));
    if (!this.files.has(free)) this.write(free, bytes, "page", { time });
    return free;
  }

  /**
   * Removes a file that nothing else is to take the place of.
   * @param {string} path
   */
  delete(path) {
    this.#deleted.add(path);
    this.write(path, undefined);
  }

  /** @type {(path: string, file: StoredFile | undefined, writer: Writer) => void} */
  #put(path, file, writer) {
    this.#unstored.add(path);
    if (!this.#isDue) queueMicrotask(() => this.#store());
    this.#isDue = true;
    // Until the database has been read, this could be the name of a file that the others hold.
    if (this.#wasRead) this.#tabs?.postMessage({ path, file });
    this.#change(path, file, writer);
  }

  /** @type {(path: string, file: StoredFile | undefined, writer: Writer) => void} */
  #change(path, file, writer) {
    if (file) this.files.set(path, file);
    else this.files.delete(path);
    for (const watcher of this.watchers) watcher(path, writer);
  }

  /** Otherwise a browser may clear the site's files when it is short of room. */
  #askToPersist() {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  async #store() {
    this.#isDue = false;
    clearTimeout(this.#retry);
    try {
      // A connection can be dead with no word of it, so a second try has a new one.
      await this.#commit().catch(() => this.#commit());
      if (this.#unstored.size === 0) this.#report();
    } catch (/** @type {any} */ thrown) {
      const trouble = TROUBLES[thrown?.name] ?? "refused";
      this.#report(trouble);
      clearTimeout(this.#retry);
      if (trouble === "outdated") this.#leaveTabs();
      else this.#retry = setTimeout(() => this.#store(), RETRY_EVERY);
    }
  }

  async #commit() {
    const opening = (this.#database ??= this.#connect());
    try {
      const database = await opening;
      const changes = new Map([...this.#unstored].map((path) => [path, this.files.get(path)]));
      if (changes.size > 0) await this.#send(database, changes);
      for (const [path, file] of changes)
        if (this.files.get(path) === file) this.#unstored.delete(path);
    } catch (/** @type {any} */ thrown) {
      if (TROUBLES[thrown?.name] !== "full") this.#disconnect(opening);
      throw thrown;
    }
  }

  /** @type {(database: Database, changes: Map<string, StoredFile | undefined>) => Promise<void>} */
  async #send(database, changes) {
    try {
      await database.write(changes);
    } catch (/** @type {any} */ thrown) {
      // Deleting makes room, even while there is too little for the rest.
      const deleted = [...this.#deleted].filter((path) => !this.files.has(path));
      if (TROUBLES[thrown?.name] === "full")
        await database.write(new Map(deleted.map((path) => [path, undefined])));
      throw thrown;
    }
  }

  /** @param {Promise<Database> | undefined} opening */
  #disconnect(opening) {
    if (this.#database === opening) this.#database = undefined;
    opening?.then((database) => database.close()).catch(() => {});
  }

  async #connect() {
    // A request waits in silence behind any tab that holds up a change of version.
    const waiting = setTimeout(() => this.#report("blocked"), PATIENCE);
    const database = await Database.open(() => {
      this.#disconnect(this.#database);
      this.#store();
    }).finally(() => clearTimeout(waiting));
    try {
      this.#joinTabs();
      this.#heard.clear();
      this.#merge(await database.read());
    } catch (thrown) {
      database.close();
      throw thrown;
    }
    return database;
  }

  #joinTabs() {
    this.#tabs ??= new BroadcastChannel("hogline");
    this.#tabs.onmessage = ({ data }) => {
      this.#heard.add(data.path);
      this.#change(data.path, data.file, "tab");
    };
  }

  /** They would take what is written here for stored. */
  #leaveTabs() {
    this.#tabs?.close();
    this.#tabs = undefined;
  }

  /**
   * Memory and the database each get what only the other has.
   * @param {import("./database.js").Entry[]} entries
   */
  #merge(entries) {
    // These were named with no sight of the stored ones, and must not take their places.
    const early = this.#wasRead ? [] : [...this.files].filter(([path]) => this.#unstored.has(path));
    if (!this.#wasRead) this.#unstored.clear();
    for (const [path] of early) this.files.delete(path);
    this.#wasRead = true;

    const missing = new Map(this.files);
    for (const { path, ...file } of entries) {
      missing.delete(path);
      const isLater = file.time > (this.files.get(path)?.time ?? -1);
      if (isLater && !this.#heard.has(path) && !this.#unstored.has(path))
        this.#change(path, file, "tab");
    }
    for (const [path, file] of missing) if (!this.#heard.has(path)) this.#put(path, file, "page");
    for (const [path, file] of early) {
      if (this.files.has(path)) this.add(path, file.bytes, file.time);
      else this.#put(path, file, "page");
    }
  }
}
