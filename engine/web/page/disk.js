// The mod folder. It is kept in IndexedDB a file at a time, and every open tab hears of each change,
// so tabs share it as two windows share a real one.

const NAME = "hogline";
const FORMAT = 1;
const STORE = "files";

/** @typedef {"game" | "page" | "tab"} Writer */

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "path" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>} once all of it has been done
 */
function transact(database, mode, work) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const result = work(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
    // Now, and not when it is idle, in case the tab is closing.
    transaction.commit();
  });
}

export class Disk {
  /** @type {Map<string, StoredFile>} by path, within the mod folder */
  files = new Map();
  /** @type {((path: string, writer: Writer) => void)[]} */
  watchers = [];
  /** @type {Set<string>} paths whose last change has yet to be stored */
  #unstored = new Set();
  #tabs = new BroadcastChannel(NAME);
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  #wasRead = false;
  #isDue = false;
  #report;

  /** @param {(trouble?: "refused" | "full") => void} report */
  constructor(report) {
    this.#report = report;
  }

  async open() {
    /** @type {Set<string>} */
    const newer = new Set();
    this.#tabs.onmessage = ({ data }) => {
      newer.add(data.path);
      this.#change(data.path, data.file, "tab");
    };
    try {
      const all = await transact(await (this.#database = openDatabase()), "readonly", (store) =>
        store.getAll(),
      );
      for (const { path, bytes, time } of all.result)
        if (!newer.has(path)) this.files.set(path, { bytes, time });
      this.#wasRead = true;
    } catch {
      this.#report("refused");
    }
  }

  /** @type {(path: string, file: StoredFile | undefined, writer: Writer) => void} */
  #change(path, file, writer) {
    if (file) this.files.set(path, file);
    else this.files.delete(path);
    for (const watcher of this.watchers) watcher(path, writer);
  }

  /**
   * @param {string} path
   * @param {Bytes | string | undefined} contents nothing, to remove it
   * @param {Writer} writer
   * @param {number} time
   */
  write(path, contents, writer = "page", time = Date.now()) {
    const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
    const file = bytes && { bytes, time };
    this.#tabs.postMessage({ path, file });
    this.#change(path, file, writer);
    this.#unstored.add(path);
    if (!this.#isDue) queueMicrotask(() => this.#store());
    this.#isDue = true;
  }

  /**
   * Writes a file without replacing any other.
   * @param {string} path
   * @param {Bytes} bytes
   * @param {number} [time]
   * @returns {string} where it now is
   */
  add(path, bytes, time) {
    for (let number = 1; ; number++) {
      const free = number === 1 ? path : path.replace(/(\.\w+)?$/, `-${number}$1`);
      const there = this.files.get(free);
      if (!there) this.write(free, bytes, "page", time);
      if (
        !there ||
        (there.bytes.length === bytes.length && there.bytes.every((byte, i) => byte === bytes[i]))
      )
        return free;
    }
  }

  /**
   * Makes room, even while there is too little for what is waiting to be stored.
   * @param {string} path
   */
  async remove(path) {
    await this.#commit([path], () => undefined);
    this.write(path, undefined);
  }

  /** @param {string} path */
  text(path) {
    const file = this.files.get(path);
    return file && new TextDecoder().decode(file.bytes);
  }

  /** All goes in one transaction, so a game that moves to a new file is never lost between the two. */
  async #store() {
    this.#isDue = false;
    const waiting = new Map([...this.#unstored].map((path) => [path, this.files.get(path)]));
    if (!(await this.#commit(waiting.keys(), (path) => waiting.get(path)))) return;
    for (const [path, file] of waiting)
      if (this.files.get(path) === file) this.#unstored.delete(path);
    if (this.#unstored.size === 0) this.#report();
  }

  /** @type {(paths: Iterable<string>, fileAt: (path: string) => StoredFile | undefined) => Promise<boolean>} */
  async #commit(paths, fileAt) {
    // What could not be read must not be written over.
    if (!this.#wasRead) return false;
    try {
      await transact(await (this.#database ??= openDatabase()), "readwrite", (store) => {
        for (const path of paths) {
          const file = fileAt(path);
          if (file) store.put({ path, ...file });
          else store.delete(path);
        }
      });
      return true;
    } catch (/** @type {any} */ thrown) {
      this.#database = undefined;
      this.#report(thrown?.name === "QuotaExceededError" ? "full" : "refused");
      return false;
    }
  }
}
