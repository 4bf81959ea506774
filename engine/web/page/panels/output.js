// The lines under the editor: what mods print, and what went wrong.
import { find, make } from "../elements.js";

const MOST_LINES = 300;

export class Output {
  #list = find("output");
  #repeats = 1;
  last = "";

  /**
   * @param {string} text
   * @param {"note" | "problem"} [kind]
   * @param {() => void} [follow] makes it a button
   */
  print(text, kind, follow) {
    const list = this.#list;
    const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 24;
    this.#repeats = text === this.last ? this.#repeats + 1 : 1;
    this.last = text;
    if (this.#repeats > 1) list.lastChild?.remove();
    const shown = this.#repeats > 1 && !kind ? `${text}  (${this.#repeats} times)` : text;
    list.append(
      make(follow ? "button" : "div", { className: kind ?? "", onclick: follow ?? null }, shown),
    );
    if (list.childElementCount > MOST_LINES) list.firstChild?.remove();
    if (isAtEnd || kind) list.scrollTop = list.scrollHeight;
  }
}
