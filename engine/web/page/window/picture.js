// Pixels, and copies of them in each tint that has been asked for.
import { newContext } from "./pen.js";

export class Picture {
  /** @type {Map<number, HTMLCanvasElement>} */
  #tints = new Map();
  #pixels;

  /** @param {ImageData} pixels */
  constructor(pixels) {
    this.#pixels = pixels;
  }

  /** @param {number} tint */
  tinted(tint) {
    const made = this.#tints.get(tint);
    if (made) return made;
    const { width, height, data } = this.#pixels;
    const factors = [tint >> 16, (tint >> 8) & 255, tint & 255, 255];
    const bytes = data.map((byte, i) => (byte * factors[i % 4]) / 255);
    const context = newContext(width, height);
    context.putImageData(new ImageData(bytes, width, height), 0, 0);
    this.#tints.set(tint, context.canvas);
    return context.canvas;
  }
}
