// What lies over the title screen: a dialog, the editor, and the game's other screens.
import { find } from "./elements.js";

/** @returns {HTMLDialogElement | null} */
const openDialog = () => document.querySelector("dialog[open]");

export class Layers {
  /** @type {(() => void)[]} told when one has come or gone */
  watchers = [];
  #isAtTitle = true;

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./panels/mods.js").ModsPanel} mods
   */
  constructor(game, mods) {
    this.game = game;
    this.mods = mods;
    const observer = new MutationObserver(() => this.changed());
    observer.observe(find("mods"), { attributeFilter: ["hidden"] });
    for (const dialog of document.querySelectorAll("dialog"))
      observer.observe(dialog, { attributeFilter: ["open"] });
  }

  changed() {
    for (const watcher of this.watchers) watcher();
  }

  /** @param {boolean} isAtTitle */
  followGame(isAtTitle) {
    this.#isAtTitle = isAtTitle;
    this.changed();
  }

  get isEmpty() {
    return this.#isAtTitle && !this.mods.isShown && !openDialog();
  }

  closeTop() {
    const dialog = openDialog();
    if (dialog) dialog.close();
    else if (this.mods.isShown) this.mods.show(false);
    else this.game.pressEscape();
  }
}
