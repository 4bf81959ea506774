// Text that has been typed and not saved. It is stored at once, apart from its file.

// Hidden, so the scripts never see it. A draft's key is this, its file's path, and a mark.
const FOLDER = ".drafts/";

/** @typedef {{ key: string, path: string, text: string, file: StoredFile }} Unsaved */

const newMark = () => Math.random().toString(36).slice(2);
// A window's name outlasts a reload, so a tab comes back to its own text.
const TAB = encodeURIComponent((window.name ||= newMark()));

/** @param {string} key */
const pathOf = (key) => key.slice(FOLDER.length, key.lastIndexOf("/"));
/** @param {string} key */
const isFromThisTab = (key) => key.includes(`/${TAB}-`);

/**
 * Every tab's drafts. No tab can tell whether another is still open, so it takes up any draft that it finds,
 * and a tab that is still open puts its own back.
 */
export class Drafts {
  /** @type {Map<string, StoredFile>} those written here, by key */
  #own = new Map();
  /** @type {Set<string>} keys that another tab has been seen to write */
  #inUse = new Set();

  /**
   * @param {import("../disk.js").Disk} disk
   * @param {(key: string) => void} written is told of each draft that another tab writes
   */
  constructor(disk, written) {
    this.disk = disk;
    disk.watchers.push((path, writer) => {
      if (writer !== "tab") return;
      const own = this.#own.get(path);
      if (!disk.files.has(path)) {
        if (own) disk.write(path, own.bytes, "page", own);
        else this.#dropOwn(path);
      } else if (path.startsWith(FOLDER) && !own) {
        this.#inUse.add(path);
        written(path);
      }
    });
  }

  /** @param {string} path of a file, or the key of a draft */
  textOf(path) {
    return (this.disk.text(path) ?? "").replace(/\r\n?/g, "\n");
  }

  /**
   * @param {string} [only] the path of one file
   * @returns {Unsaved[]} this tab's first, and then the latest
   */
  list(only) {
    return this.#keys(only)
      .map((key) => {
        const file = /** @type {StoredFile} */ (this.disk.files.get(key));
        return { key, path: pathOf(key), text: this.textOf(key), file };
      })
      .filter(({ path, text }) => text !== this.textOf(path))
      .sort(
        (a, b) =>
          Number(isFromThisTab(b.key)) - Number(isFromThisTab(a.key)) || b.file.time - a.file.time,
      );
  }

  /**
   * @param {string} path
   * @returns {Unsaved | undefined} the one to go on with
   */
  next(path) {
    return this.list(path).find(({ key }) => !this.#inUse.has(key));
  }

  /** @type {(key: string, text: string, base?: string) => void} */
  write(key, text, base) {
    this.disk.write(key, text, "page", { base });
    this.#own.set(key, /** @type {StoredFile} */ (this.disk.files.get(key)));
  }

  /** @param {string} key */
  remove(key) {
    this.#own.delete(key);
    if (this.disk.files.has(key)) this.disk.write(key, undefined);
  }

  /** @param {string} path of a file that has just been deleted */
  deleteAll(path) {
    for (const key of this.#keys(path)) {
      this.#own.delete(key);
      this.disk.delete(key);
    }
  }

  /** @param {string} path of a file that another tab has deleted */
  #dropOwn(path) {
    for (const key of this.#own.keys()) if (pathOf(key) === path) this.remove(key);
  }

  /** @param {string} [only] */
  #keys(only) {
    const keys = [...this.disk.files.keys()].filter((key) => key.startsWith(FOLDER));
    return keys.filter((key) => only === undefined || pathOf(key) === only);
  }
}

/** The file that is in the editor. */
export class Draft {
  /** @type {string | undefined} the key of the draft that this goes on from, until it is changed */
  takenFrom;
  /** @type {string | undefined} the file, as it was when the draft began, if that is known */
  #base;
  #drafts;
  #key;

  /**
   * @param {Drafts} drafts
   * @param {string} path
   * @param {string} [key] of the unsaved text to go on with, if there is a choice
   */
  constructor(drafts, path, key) {
    this.#drafts = drafts;
    this.#key = `${FOLDER}${path}/${TAB}-${newMark()}`;
    this.path = path;
    this.text = this.#base = this.#stored;
    const left = drafts.list(path).find((each) => each.key === key) ?? drafts.next(path);
    if (!left) return;
    this.#base = left.file.base;
    this.keep(left.text);
    drafts.remove(left.key);
    this.takenFrom = left.key;
  }

  get #stored() {
    return this.#drafts.textOf(this.path);
  }

  get isUnsaved() {
    return this.text !== this.#base && this.text !== this.#stored;
  }

  /** @param {string} text */
  keep(text) {
    this.text = text;
    this.takenFrom = undefined;
    if (this.isUnsaved) this.#drafts.write(this.#key, text, this.#base);
    else this.#drafts.remove(this.#key);
  }

  /** Gives up what was typed, for the file as it now is. */
  revert() {
    this.#base = this.#stored;
    this.keep(this.#base);
  }

  /** @returns {string | undefined} where the file was put, if something else had changed it meanwhile */
  save() {
    const { disk } = this.#drafts;
    const wasChanged = this.#stored !== this.#base && this.#stored !== this.text;
    const theirs = wasChanged ? disk.files.get(this.path) : undefined;
    disk.write(this.path, this.text);
    this.revert();
    return theirs && disk.add(this.path, theirs.bytes, theirs.time);
  }
}
