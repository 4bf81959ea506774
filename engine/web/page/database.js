// The IndexedDB database in which the mod folder is kept. See docs/formats.md.

const NAME = "hogline";
const FORMAT = 1;
const STORE = "files";

/** @typedef {StoredFile & { path: string }} Entry */

export class Database {
  #connection;

  /** @param {IDBDatabase} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /**
   * @param {() => void} lost is called if the browser closes it, or something else needs it closed
   * @returns {Promise<Database>}
   */
  static open(lost) {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(NAME, FORMAT);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "path" });
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const connection = request.result;
        // A later version, in another tab, would wait for as long as this stayed open.
        connection.onversionchange = connection.onclose = () => {
          connection.close();
          lost();
        };
        resolve(new Database(connection));
      };
    });
  }

  close() {
    this.#connection.close();
  }

  /** @returns {Promise<Entry[]>} */
  async read() {
    return (await this.#transact("readonly", (store) => store.getAll())).result;
  }

  /**
   * Makes all the changes or none, so a game that moves to a new file is never lost between the two.
   * @param {Map<string, StoredFile | undefined>} changes with nothing, for a file that is to go
   */
  write(changes) {
    return this.#transact("readwrite", (store) => {
      for (const [path, file] of changes) {
        if (file) store.put({ path, ...file });
        else store.delete(path);
      }
    });
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => T} work
   * @returns {Promise<T>} once all of it has been done
   */
  #transact(mode, work) {
    return new Promise((resolve, reject) => {
      const transaction = this.#connection.transaction(STORE, mode);
      const result = work(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
      // Now, and not when it is idle, in case the tab is closing.
      transaction.commit();
    });
  }
}
