// The files that the scripts see, which are Emscripten's, in memory.

export const MOD_FOLDER = "/home/.local/share/hogline/";
const MISSING = { size: 0, time: 0, stamp: "missing" };

export class FileSystem {
  /** @param {Wasm["FS"]} FS */
  constructor(FS) {
    this.FS = FS;
    this.unlink = FS.unlink;
    FS.mkdirTree(MOD_FOLDER);
    FS.chdir(MOD_FOLDER);
    this.modFolder = FS.lookupPath(MOD_FOLDER).node;
  }

  /**
   * The scripts watch for folders that most users lack. Emscripten says so by throwing, which is slow.
   * @param {string} path
   */
  #isPlainlyMissing(path) {
    if (!path.startsWith(MOD_FOLDER)) return false;
    const [first] = path.slice(MOD_FOLDER.length).split("/");
    return /^\w/.test(first) && !Object.hasOwn(this.modFolder.contents, first);
  }

  /**
   * @param {string} path
   * @param {StoredFile} [file] nothing, to remove it
   */
  put(path, file) {
    // A new file has a new number, so the scripts see a change even within one millisecond.
    if (this.stat(path).kind === "file") this.unlink(path);
    if (!file || this.makeFolder(path.replace(/[^/]*$/, "")) || this.stat(path).kind) return;
    this.FS.writeFile(path, file.bytes);
    this.FS.utime(path, file.time, file.time);
  }

  /**
   * The scripts save a file by renaming a hidden draft over it.
   * @param {(path: string, bytes?: Bytes) => void} changed is given a path within the mod folder
   */
  watch(changed) {
    const { FS } = this;
    const { rename, unlink } = FS;
    /** @type {typeof changed} */
    const tell = (path, bytes) => {
      if (path.startsWith(MOD_FOLDER)) changed(path.slice(MOD_FOLDER.length), bytes);
    };
    FS.rename = (from, to) => {
      rename(from, to);
      tell(to, FS.readFile(to));
    };
    FS.unlink = (path) => {
      unlink(path);
      tell(path);
    };
  }

  /**
   * @param {string} path
   * @returns {{ kind?: string, size: number, time: number, stamp: string }}
   */
  stat(path) {
    if (this.#isPlainlyMissing(path)) return MISSING;
    try {
      const { mode, size, ino, mtime } = this.FS.stat(path);
      const kind = this.FS.isDir(mode) ? "directory" : this.FS.isFile(mode) ? "file" : "device";
      return {
        kind,
        size,
        time: mtime.getTime() / 1000,
        stamp: `${ino} ${size} ${mtime.getTime()}`,
      };
    } catch {
      return MISSING;
    }
  }

  /** @param {string} folder */
  list(folder) {
    const names = this.stat(folder).kind === "directory" ? this.FS.readdir(folder) : [];
    return names.filter((name) => !name.startsWith("."));
  }

  /**
   * @param {string} folder
   * @returns {string | undefined} why not
   */
  makeFolder(folder) {
    try {
      if (this.stat(folder).kind !== "directory") this.FS.mkdirTree(folder);
    } catch {
      return "a file is in the way";
    }
  }
}
