// A canvas's settings. Each is slow to set, even to what it already is, so only changes are passed on.

// Blends make new colours without end.
const MOST_KEPT = 4096;
// How finely the solid middle of a fade is sized. Fades that round to the same share a gradient.
const FADE_STEPS = 64;

/** @type {Map<number, string>} */
const colours = new Map();

/**
 * @template T
 * @param {Map<number, T>} kept
 * @param {number} key
 * @param {T} value
 */
function keep(kept, key, value) {
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(key, value);
  return value;
}

/** @param {number} colour */
function css(colour) {
  return colours.get(colour) ?? keep(colours, colour, `#${colour.toString(16).padStart(6, "0")}`);
}

/**
 * @param {number} width
 * @param {number} height
 */
export function newContext(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export class Pen {
  /** @type {Map<number, CanvasGradient>} */
  #fades = new Map();
  /** @type {number | CanvasGradient} */
  #fill = NaN;
  #stroke = NaN;
  #width = NaN;
  #alpha = NaN;
  #font = "";

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
    this.forget();
  }

  /** For when something else has changed the settings. */
  forget() {
    this.#fill = this.#stroke = this.#width = this.#alpha = NaN;
    this.#font = "";
    this.context.lineJoin = "round";
  }

  showing(alpha = 1) {
    if (alpha !== this.#alpha) this.context.globalAlpha = Math.min(Math.max(alpha, 0), 1);
    this.#alpha = alpha;
    return this.context;
  }

  /** @type {(colour: number, alpha?: number) => CanvasRenderingContext2D} */
  filling(colour, alpha) {
    if (colour !== this.#fill) this.context.fillStyle = css(colour);
    this.#fill = colour;
    return this.showing(alpha);
  }

  /**
   * Fills with a colour that fades to nothing at a distance of 1 from the origin.
   * @param {number} colour
   * @param {number} solid the distance at which it begins to fade
   * @param {number} [alpha]
   */
  fading(colour, solid, alpha) {
    const step = Math.min(Math.round(solid * FADE_STEPS), FADE_STEPS - 1);
    const key = colour * FADE_STEPS + step;
    let fade = this.#fades.get(key);
    if (!fade) {
      fade = this.context.createRadialGradient(0, 0, step / FADE_STEPS, 0, 0, 1);
      fade.addColorStop(0, css(colour));
      fade.addColorStop(1, `${css(colour)}00`);
      keep(this.#fades, key, fade);
    }
    if (fade !== this.#fill) this.context.fillStyle = fade;
    this.#fill = fade;
    return this.showing(alpha);
  }

  /** @type {(colour: number, width: number, alpha?: number) => CanvasRenderingContext2D} */
  stroking(colour, width, alpha) {
    if (colour !== this.#stroke) this.context.strokeStyle = css(colour);
    if (width !== this.#width) this.context.lineWidth = width;
    this.#stroke = colour;
    this.#width = width;
    return this.showing(alpha);
  }

  /** @param {string} font */
  writing(font) {
    if (font !== this.#font) this.context.font = font;
    this.#font = font;
    return this.context;
  }

  /**
   * Moves the origin and turns about it, until the context's transform is reset.
   * @type {(x: number, y: number, angle: number) => void}
   */
  turn(x, y, angle) {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    this.context.setTransform(cos, sin, -sin, cos, x, y);
  }
}
