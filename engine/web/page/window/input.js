// The input half of scripts/base/host/window.d.lua: the page's events, by the names that SDL gives them.
import { Pads } from "./pads.js";

/** @type {Record<string, string>} */
const NAMES = {
  " ": "Space",
  Enter: "Return",
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
};
/** @type {Record<string, string>} */
const PLACES = {
  Semicolon: ";",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Quote: "'",
  BracketLeft: "[",
  BracketRight: "]",
};
const BUTTONS = ["left", "other", "right"];
// Pixels of scrolling that count as a notch of the wheel.
const NOTCH = 60;

const COARSE = matchMedia("(pointer: coarse)");
const CALM = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {PointerEvent} event */
function pointerOf({ pointerType, pointerId }) {
  return pointerType === "mouse" ? { touch: false } : { touch: true, finger: pointerId };
}

/** Each public method is lent to the scripts. */
export class Input {
  #canvas;
  #field;
  #page;
  /** @type {GameEvent[]} */
  #events = [];
  /** What is printed on each key. A page learns of any layout but the US one only as its keys are pressed. */
  #printed = Object.fromEntries(
    [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890"].map((key) => [key, key]),
  );
  #scrolled = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLInputElement} field in which names are typed, since a phone shows its keyboard for nothing else
   * @param {{ wake: () => void, backOut: () => void }} page backs out of a dialog or the editor
   */
  constructor(canvas, field, page) {
    this.#canvas = canvas;
    this.#field = field;
    this.#page = page;
    canvas.onmousedown = canvas.onmouseup = (event) => this.#mouse(event);
    canvas.onpointerdown = canvas.onpointerup = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointercancel = canvas.onblur = (/** @type {Event} */ event) =>
      this.#add({ type: "blur" }, event.timeStamp);
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onwheel = (event) => this.#wheel(event);
    canvas.onkeydown = canvas.onkeyup = (event) => this.#key(event);
    // Stops a held finger from selecting or magnifying, and a tap from also being a click.
    canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    canvas.addEventListener("touchend", () => this.#focus());
    field.oninput = (event) =>
      this.#add({ type: "text", name: field.value, isWhole: true }, event.timeStamp);
    field.onkeydown = field.onkeyup = (event) => {
      if (["Enter", "Escape"].includes(event.key) && !event.isComposing) this.#key(event);
    };
    new ResizeObserver(() => this.#add({ type: "expose" })).observe(canvas);
    addEventListener("resize", (event) => this.#add({ type: "expose" }, event.timeStamp));
    CALM.addEventListener("change", (event) => this.#add({ type: "expose" }, event.timeStamp));
    new Pads((event, stamp) => this.#pad(event, stamp));
    // The game then speaks of taps from the start.
    if (COARSE.matches) this.#add({ type: "pointer", touch: true, finger: 0, x: -1, y: -1 });
  }

  /**
   * @param {GameEvent} event
   * @param {number} stamp when it happened, in milliseconds
   */
  #add(event, stamp = performance.now()) {
    this.#events.push({ ...event, time: stamp / 1000 });
    this.#page.wake();
  }

  #focus() {
    (this.#field.hidden ? this.#canvas : this.#field).focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event */
  #place(event) {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return {
      x: (event.clientX - left) * devicePixelRatio,
      y: (event.clientY - top) * devicePixelRatio,
    };
  }

  /**
   * Pointer events tell of only the first button that goes down.
   * @param {MouseEvent} event
   */
  #mouse(event) {
    event.preventDefault();
    this.#focus();
    const name = BUTTONS[event.button] ?? "other";
    const down = event.type === "mousedown";
    this.#add({ type: "mouse", name, down, ...this.#place(event) }, event.timeStamp);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const down = event.type === "pointerdown";
    if (down) this.#canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") return;
    event.preventDefault();
    const press = { type: "mouse", name: "left", down, ...pointerOf(event) };
    this.#add({ ...press, ...this.#place(event) }, event.timeStamp);
  }

  /**
   * A browser sends one move a frame, which holds all those that were made since the last.
   * @param {PointerEvent} event
   */
  #move(event) {
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length > 0 ? moves : [event])
      this.#add({ type: "pointer", ...pointerOf(event), ...this.#place(move) }, move.timeStamp);
  }

  /**
   * Like the keys, a pad plays only while the game has the focus. It can still leave what took that.
   * @type {(event: GameEvent, stamp: number) => void}
   */
  #pad(event, stamp) {
    const isElsewhere = this.#canvas.inert || document.activeElement?.closest("dialog, aside");
    if (!isElsewhere) this.#add(event, stamp);
    else if (event.name === "b" && event.down) this.#page.backOut();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (event.ctrlKey) return;
    event.preventDefault();
    this.#scrolled += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
    if (Math.abs(this.#scrolled) < NOTCH) return;
    this.#add({ type: "wheel", value: -Math.sign(this.#scrolled) }, event.timeStamp);
    this.#scrolled = 0;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const down = event.type === "keydown";
    const name = NAMES[event.key] ?? event.key;
    const chord = event.altKey && name === "Return" ? "Alt" : undefined;
    // Shift and Tab is the way out for someone who has only a keyboard.
    const isBrowsers =
      event.ctrlKey ||
      event.metaKey ||
      (event.altKey && !chord) ||
      /^F([2-9]|1\d)$/.test(event.key) ||
      (event.shiftKey && event.key === "Tab");
    if (down && isBrowsers) return;
    event.preventDefault();
    const place =
      PLACES[event.code] ?? event.code.replace(/^(Key|Digit)/, "").replace("Numpad", "Keypad ");
    if (/^\p{L}$/u.test(name)) this.#learn(place, name.toUpperCase(), event.timeStamp);
    this.#add({ type: "key", name, place, chord, down, repeated: event.repeat }, event.timeStamp);
  }

  /** @type {(place: string, letter: string, stamp: number) => void} */
  #learn(place, letter, stamp) {
    const printed = this.#printed;
    if (printed[place] === letter) return;
    const was = Object.keys(printed).find((other) => printed[other] === letter);
    if (was) printed[was] = printed[place] ?? "?";
    printed[place] = letter;
    this.#add({ type: "layout" }, stamp);
  }

  events() {
    return this.#events.splice(0);
  }

  /** On a phone it is marked as a touch, or the game would begin to speak of keys. */
  pressEscape() {
    const key = { type: "key", name: "Escape", place: "Escape", repeated: false };
    const touch = COARSE.matches || undefined;
    for (const down of [true, false]) this.#add({ ...key, down, touch });
  }

  isTouchFirst() {
    return matchMedia("(pointer: coarse)").matches;
  }

  prefersCalm() {
    return CALM.matches;
  }

  /** @param {number} seconds */
  buzz(seconds) {
    // A browser complains of it until the page has been pressed.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(Math.round(1000 * seconds));
  }

  layout() {
    return this.#printed;
  }

  /**
   * @param {string} [text]
   * @param {string} [label]
   */
  setTyping(text, label = "") {
    const field = this.#field;
    if (field.hidden === (text === undefined)) return;
    field.hidden = text === undefined;
    field.value = text ?? "";
    field.setAttribute("aria-label", label);
    field.parentElement?.setAttribute("data-asks", label);
    this.#focus();
    field.select();
  }

  /** A browser refuses unless the player has just pressed something, and some phones always do. */
  toggleFullscreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen?.();
    change?.catch(() => {});
  }
}
