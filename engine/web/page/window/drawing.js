// The drawing half of scripts/base/host/window.d.lua, on a canvas. All sizes are device pixels.
import { Pen, newContext } from "./pen.js";
import { Picture } from "./picture.js";

const FULL_TURN = 2 * Math.PI;
// A dashed line to a point far off the screen would never be finished.
const FURTHEST = 1e5;

/** @typedef {{ font: string, text: string, ascent: number }} Lettering */

/** @param {number} value */
const near = (value) => Math.min(Math.max(value, -FURTHEST), FURTHEST);

/** Each public method is lent to the scripts. */
export class Drawing {
  #canvas;
  #screen;
  /** The screen's, or that of a picture that is being made. */
  #pen;
  /** @type {Map<number, Picture | Lettering>} */
  #images = new Map();
  #made = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const context = canvas.getContext("2d", { alpha: false });
    this.#canvas = canvas;
    this.#screen = new Pen(/** @type {CanvasRenderingContext2D} */ (context));
    this.#pen = this.#screen;
    canvas.addEventListener("contextrestored", () => this.#screen.forget());
  }

  /** Resizing wipes a canvas, so it waits until a frame is about to be drawn. */
  size() {
    const canvas = this.#canvas;
    const width = Math.max(Math.round(canvas.clientWidth * devicePixelRatio), 1);
    const height = Math.max(Math.round(canvas.clientHeight * devicePixelRatio), 1);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#screen.forget();
    }
    return [width, height, devicePixelRatio];
  }

  /** @type {(points: Float64Array, scale: number) => void} */
  #trace(points, scale) {
    const { context } = this.#pen;
    context.beginPath();
    // Dashes count from the last point, so that they hold still while the first one slides.
    for (let i = points.length - 2; i >= 0; i -= 2)
      context.lineTo(near(points[i] * scale), near(points[i + 1] * scale));
  }

  /** @type {(x?: number, y?: number, w?: number, h?: number) => void} */
  clip(x, y = 0, w = 0, h = 0) {
    const { context } = this.#pen;
    context.restore();
    context.save();
    this.#pen.forget();
    if (x === undefined) return;
    context.beginPath();
    context.rect(x, y, Math.max(w, 0), Math.max(h, 0));
    context.clip();
  }

  /** @param {number} colour */
  clear(colour) {
    const { width, height } = this.#pen.context.canvas;
    this.rect(0, 0, width, height, colour);
  }

  /** @type {(x: number, y: number, w: number, h: number, colour: number, alpha?: number) => void} */
  rect(x, y, w, h, colour, alpha) {
    this.#pen.filling(colour, alpha).fillRect(x, y, w, h);
  }

  /** @type {(x: number, y: number, w: number, h: number, radius: number, colour: number, alpha?: number, angle?: number, blur?: number) => void} */
  box(x, y, w, h, radius, colour, alpha = 1, angle = 0, blur = 1) {
    if (!(w > 0 && h > 0)) return;
    // A few faint layers pass for a blur, which is slow on a phone.
    const layers = blur > 2 ? 6 : 1;
    const context = this.#pen.filling(colour, 1 - (1 - alpha) ** (1 / layers));
    const isTurned = angle !== 0;
    if (isTurned) this.#pen.turn(x, y, angle);
    const left = (isTurned ? 0 : x) - w / 2;
    const top = (isTurned ? 0 : y) - h / 2;
    for (let layer = 0; layer < layers; layer++) {
      const by = blur * ((layer + 0.5) / layers - 0.5);
      context.beginPath();
      context.roundRect(left - by, top - by, w + 2 * by, h + 2 * by, Math.max(radius + by, 0));
      context.fill();
    }
    if (isTurned) context.resetTransform();
  }

  /** @type {(x: number, y: number, w: number, h: number, colour: number, alpha?: number, angle?: number, blur?: number) => void} */
  oval(x, y, w, h, colour, alpha, angle = 0, blur = 1) {
    if (!(w > 0 && h > 0 && w + h < Infinity)) return;
    if (blur <= 2) {
      const context = this.#pen.filling(colour, alpha);
      context.beginPath();
      context.ellipse(x, y, w / 2, h / 2, angle, 0, FULL_TURN);
      return context.fill();
    }
    const context = this.#pen.fading(colour, Math.max(w - blur, 0) / (w + blur), alpha);
    this.#pen.turn(x, y, angle);
    context.scale((w + blur) / 2, (h + blur) / 2);
    context.fillRect(-1, -1, 2, 2);
    context.resetTransform();
  }

  /** @type {(points: Float64Array, scale: number, width: number, colour: number, alpha?: number, dash?: number, gap?: number) => void} */
  stroke(points, scale, width, colour, alpha, dash, gap = 0) {
    const context = this.#pen.stroking(colour, Math.max(width * scale, 1), alpha);
    if (dash) context.setLineDash([Math.max(dash * scale, 1), Math.max(gap * scale, 1)]);
    this.#trace(points, scale);
    context.stroke();
    if (dash) context.setLineDash([]);
  }

  /** @type {(points: Float64Array, scale: number, colour: number, alpha?: number) => void} */
  polygon(points, scale, colour, alpha) {
    this.#trace(points, scale);
    this.#pen.filling(colour, alpha).fill();
  }

  /** @type {(width: number, height: number, rgba: { bytes: Bytes }) => number} */
  newImage(width, height, rgba) {
    const pixels = new ImageData(new Uint8ClampedArray(rgba.bytes), width, height);
    this.#images.set(++this.#made, new Picture(pixels));
    return this.#made;
  }

  /** @type {(font: string, text: string, ascent: number) => number} */
  newText(font, text, ascent) {
    this.#images.set(++this.#made, { font, text, ascent });
    return this.#made;
  }

  /** @param {number} number */
  dropImage(number) {
    this.#images.delete(number);
  }

  /** @type {(number: number, x: number, y: number, w: number, h: number, tint: number, alpha?: number, angle?: number) => void} */
  draw(number, x, y, w, h, tint, alpha, angle = 0) {
    const image = /** @type {Picture | Lettering} */ (this.#images.get(number));
    if (!(image instanceof Picture)) {
      this.#pen.writing(image.font);
      return this.#pen.filling(tint, alpha).fillText(image.text, x, y + image.ascent);
    }
    const context = this.#pen.showing(alpha);
    if (angle === 0) return context.drawImage(image.tinted(tint), x, y, w, h);
    this.#pen.turn(x + w / 2, y + h / 2, angle);
    context.drawImage(image.tinted(tint), -w / 2, -h / 2, w, h);
    context.resetTransform();
  }

  /** @type {(font: string, text: string) => number} */
  measure(font, text) {
    return Math.round(this.#pen.writing(font).measureText(text).width);
  }

  /** @type {(width?: number, height?: number) => void} */
  offscreen(width, height = 1) {
    this.#pen = width ? new Pen(newContext(width, height)) : this.#screen;
  }

  png() {
    const encoded = this.#pen.context.canvas.toDataURL("image/png").split(",")[1];
    return Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
  }
}
