// The drawing half of scripts/base/host/window.d.lua, on a canvas. All sizes are device pixels.

const FULL_TURN = 2 * Math.PI;
// A dashed line to a point far off the screen would never be finished.
const FURTHEST = 1e5;

/** @typedef {CanvasRenderingContext2D} Context */

/** @type {Map<number, string>} */
const colours = new Map();

/** @param {number} colour */
function css(colour) {
  // Blends make new colours without end.
  if (colours.size > 4096) colours.clear();
  if (!colours.has(colour)) colours.set(colour, `#${colour.toString(16).padStart(6, "0")}`);
  return /** @type {string} */ (colours.get(colour));
}

/**
 * @param {number} width
 * @param {number} height
 */
function newContext(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {Context} */ (canvas.getContext("2d"));
}

/** Pixels, and copies of them in each tint that has been asked for. */
class Picture {
  /** @type {Map<number, HTMLCanvasElement>} */
  tints = new Map();

  /** @param {ImageData} pixels */
  constructor(pixels) {
    this.pixels = pixels;
  }

  /** @param {number} tint */
  tinted(tint) {
    const made = this.tints.get(tint);
    if (made) return made;
    const { width, height, data } = this.pixels;
    const factors = [tint >> 16, (tint >> 8) & 255, tint & 255, 255];
    const context = newContext(width, height);
    context.putImageData(
      new ImageData(
        data.map((byte, i) => (byte * factors[i % 4]) / 255),
        width,
        height,
      ),
      0,
      0,
    );
    this.tints.set(tint, context.canvas);
    return context.canvas;
  }
}

/** Each method is lent to the scripts. */
export class Drawing {
  #canvas;
  #screen;
  /** The screen, or a picture that is being made. */
  #context;
  /** @type {Map<number, Picture>} */
  #pictures = new Map();
  #made = 0;
  #font = "";

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#context = this.#screen = /** @type {Context} */ (
      canvas.getContext("2d", { alpha: false })
    );
  }

  /** Resizing wipes a canvas, so it waits until a frame is about to be drawn. */
  size() {
    const canvas = this.#canvas;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.max(Math.round(side * devicePixelRatio), 1),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    return [width, height];
  }

  /** @type {(colour: number, alpha?: number) => Context} */
  #ink(colour, alpha = 1) {
    this.#context.fillStyle = css(colour);
    this.#context.globalAlpha = Math.min(Math.max(alpha, 0), 1);
    return this.#context;
  }

  /** @type {(x: number, y: number, angle: number) => void} */
  #turn(x, y, angle) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    this.#context.setTransform(cos, sin, -sin, cos, x, y);
  }

  /** @type {(points: number[], scale: number) => void} */
  #trace(points, scale) {
    const near = (/** @type {number} */ value) =>
      Math.min(Math.max(value * scale, -FURTHEST), FURTHEST);
    this.#context.beginPath();
    // Dashes count from the last point, so that they hold still while the first one slides.
    for (let i = points.length - 2; i >= 0; i -= 2)
      this.#context.lineTo(near(points[i]), near(points[i + 1]));
  }

  /** @type {(x?: number, y?: number, w?: number, h?: number) => void} */
  clip(x, y = 0, w = 0, h = 0) {
    const context = this.#context;
    context.restore();
    context.save();
    this.#font = "";
    if (x === undefined) return;
    context.beginPath();
    context.rect(x, y, Math.max(w, 0), Math.max(h, 0));
    context.clip();
  }

  /** @param {number} colour */
  clear(colour) {
    this.rect(0, 0, this.#context.canvas.width, this.#context.canvas.height, colour);
  }

  /** @type {(x: number, y: number, w: number, h: number, colour: number, alpha?: number) => void} */
  rect(x, y, w, h, colour, alpha) {
    this.#ink(colour, alpha).fillRect(x, y, w, h);
  }

  /** @type {(x: number, y: number, w: number, h: number, radius: number, colour: number, alpha?: number, angle?: number, blur?: number) => void} */
  box(x, y, w, h, radius, colour, alpha = 1, angle = 0, blur = 1) {
    if (!(w > 0 && h > 0)) return;
    // A few faint layers pass for a blur, which is slow on a phone.
    const layers = blur > 2 ? 6 : 1;
    const context = this.#ink(colour, 1 - (1 - alpha) ** (1 / layers));
    this.#turn(x, y, angle);
    for (let layer = 0; layer < layers; layer++) {
      const by = blur * ((layer + 0.5) / layers - 0.5);
      context.beginPath();
      context.roundRect(-w / 2 - by, -h / 2 - by, w + 2 * by, h + 2 * by, Math.max(radius + by, 0));
      context.fill();
    }
    context.resetTransform();
  }

  /** @type {(x: number, y: number, w: number, h: number, colour: number, alpha?: number, angle?: number, blur?: number) => void} */
  oval(x, y, w, h, colour, alpha, angle = 0, blur = 1) {
    if (!(w > 0 && h > 0 && w + h < Infinity)) return;
    const context = this.#ink(colour, alpha);
    context.beginPath();
    if (blur <= 2) {
      context.ellipse(x, y, w / 2, h / 2, angle, 0, FULL_TURN);
      return context.fill();
    }
    const fade = context.createRadialGradient(0, 0, Math.max(w - blur, 0) / (w + blur), 0, 0, 1);
    fade.addColorStop(0, css(colour));
    fade.addColorStop(1, `${css(colour)}00`);
    context.fillStyle = fade;
    this.#turn(x, y, angle);
    context.scale((w + blur) / 2, (h + blur) / 2);
    context.fillRect(-1, -1, 2, 2);
    context.resetTransform();
  }

  /** @type {(points: number[], scale: number, width: number, colour: number, alpha?: number, dash?: number, gap?: number) => void} */
  stroke(points, scale, width, colour, alpha, dash, gap = 0) {
    const context = this.#ink(colour, alpha);
    context.strokeStyle = css(colour);
    context.lineWidth = Math.max(width * scale, 1);
    context.lineJoin = "round";
    context.setLineDash(dash ? [dash, gap].map((length) => Math.max(length * scale, 1)) : []);
    this.#trace(points, scale);
    context.stroke();
  }

  /** @type {(points: number[], scale: number, colour: number, alpha?: number) => void} */
  polygon(points, scale, colour, alpha) {
    this.#trace(points, scale);
    this.#ink(colour, alpha).fill();
  }

  /** @type {(width: number, height: number, rgba: { bytes: Bytes }) => number} */
  newImage(width, height, rgba) {
    this.#pictures.set(
      ++this.#made,
      new Picture(new ImageData(new Uint8ClampedArray(rgba.bytes), width, height)),
    );
    return this.#made;
  }

  /** @param {number} number */
  dropImage(number) {
    this.#pictures.delete(number);
  }

  /** @type {(number: number, x: number, y: number, w: number, h: number, tint: number, alpha?: number, angle?: number) => void} */
  image(number, x, y, w, h, tint, alpha, angle = 0) {
    const picture = /** @type {Picture} */ (this.#pictures.get(number));
    this.#turn(x + w / 2, y + h / 2, angle);
    this.#ink(tint, alpha).drawImage(picture.tinted(tint), -w / 2, -h / 2, w, h);
    this.#context.resetTransform();
  }

  /** @param {string} font */
  #choose(font) {
    if (font !== this.#font) this.#context.font = this.#font = font;
  }

  /** @type {(font: string, text: string) => number} */
  measure(font, text) {
    this.#choose(font);
    return Math.round(this.#context.measureText(text).width);
  }

  /** @type {(font: string, text: string, x: number, baseline: number, colour: number, alpha?: number) => void} */
  text(font, text, x, baseline, colour, alpha) {
    this.#choose(font);
    this.#ink(colour, alpha).fillText(text, x, baseline);
  }

  /** @type {(width?: number, height?: number) => void} */
  offscreen(width, height = 1) {
    this.#context = width ? newContext(width, height) : this.#screen;
    this.#font = "";
  }

  png() {
    const encoded = this.#context.canvas.toDataURL("image/png").split(",")[1];
    return Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
  }
}
