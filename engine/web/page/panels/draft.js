// A file that is being edited. What is typed is kept at once, apart from the file, until it is saved.

// Hidden, so the scripts never see it. Each tab's drafts have its own mark.
const DRAFTS = ".drafts/";
const MARK = Math.random().toString(36).slice(2);

/** @param {string} text */
const plain = (text) => text.replace(/\r\n?/g, "\n");

export class Draft {
  /**
   * Takes up the latest unsaved text of any tab's, since that tab may have closed.
   * @param {import("../disk.js").Disk} disk
   * @param {string} path
   */
  constructor(disk, path) {
    this.disk = disk;
    this.path = path;
    this.own = `${DRAFTS}${path}/${MARK}`;
    const left = [...disk.files].filter(([each]) => each.startsWith(`${DRAFTS}${path}/`));
    this.taken = left.sort(([, a], [, b]) => b.time - a.time).at(0)?.[0];
    /** The file, as it was when this draft began. */
    this.base = this.stored;
    this.text = disk.text(this.taken ?? "") ?? this.base;
  }

  get stored() {
    return plain(this.disk.text(this.path) ?? "");
  }

  get isUnsaved() {
    return this.text !== this.base;
  }

  /** @param {string} text */
  keep(text) {
    this.text = text;
    if (this.taken && this.taken !== this.own) this.disk.write(this.taken, undefined);
    this.taken = undefined;
    if (this.isUnsaved || this.disk.files.has(this.own))
      this.disk.write(this.own, this.isUnsaved ? text : undefined);
  }

  /** Gives up what was typed, for the file as it now is. */
  revert() {
    this.keep((this.base = this.stored));
  }

  /** @returns {string | undefined} where the file was put, if something else had changed it meanwhile */
  save() {
    const theirs =
      this.stored !== this.base && this.stored !== this.text && this.disk.files.get(this.path);
    this.base = this.text;
    this.disk.write(this.path, this.text);
    this.keep(this.text);
    return theirs ? this.disk.add(this.path, theirs.bytes) : undefined;
  }
}
