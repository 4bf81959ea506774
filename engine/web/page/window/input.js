// The input half of scripts/base/host/window.d.lua: the page's events, by the names that SDL gives them.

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

/** Each public method is lent to the scripts. */
export class Input {
  #canvas;
  #field;
  #wake;
  /** @type {object[]} */
  #events = [];
  /** What is printed on each key. A page learns of any layout but the US one only as its keys are pressed. */
  #printed = Object.fromEntries(
    [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890"].map((key) => [key, key]),
  );
  #scrolled = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLInputElement} field in which names are typed, since a phone shows its keyboard for nothing else
   * @param {() => void} wake
   */
  constructor(canvas, field, wake) {
    this.#canvas = canvas;
    this.#field = field;
    this.#wake = wake;
    canvas.onmousedown = canvas.onmouseup = (event) => this.#mouse(event);
    canvas.onpointerdown =
      canvas.onpointermove =
      canvas.onpointerup =
        (event) => this.#pointer(event);
    canvas.onpointercancel = canvas.onblur = () => this.#add({ type: "blur" });
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onwheel = (event) => this.#wheel(event);
    canvas.onkeydown = canvas.onkeyup = (event) => this.#key(event);
    // Stops a held finger from selecting or magnifying, and a tap from also being a click.
    canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    canvas.addEventListener("touchend", () => this.#focus());
    field.oninput = () => this.#add({ type: "text", name: field.value, isWhole: true });
    field.onkeydown = field.onkeyup = (event) => {
      if (["Enter", "Escape"].includes(event.key) && !event.isComposing) this.#key(event);
    };
    new ResizeObserver(() => this.#add({ type: "expose" })).observe(canvas);
    addEventListener("resize", () => this.#add({ type: "expose" }));
    if (matchMedia("(pointer: coarse)").matches)
      this.#events.push({ type: "pointer", touch: true, x: -1, y: -1 });
  }

  /** @param {object} event */
  #add(event) {
    this.#events.push(event);
    this.#wake();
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
    this.#add({ type: "mouse", name, down: event.type === "mousedown", ...this.#place(event) });
  }

  /** @param {PointerEvent} event */
  #pointer(event) {
    const touch = event.pointerType !== "mouse";
    const down = event.type === "pointerdown";
    if (!event.isPrimary) return;
    if (down) this.#canvas.setPointerCapture(event.pointerId);
    if (event.type === "pointermove") this.#add({ type: "pointer", touch, ...this.#place(event) });
    else if (touch) {
      event.preventDefault();
      this.#add({ type: "mouse", name: "left", down, touch, ...this.#place(event) });
    }
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (event.ctrlKey) return;
    event.preventDefault();
    this.#scrolled += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
    if (Math.abs(this.#scrolled) < NOTCH) return;
    this.#add({ type: "wheel", value: -Math.sign(this.#scrolled) });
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
    if (/^\p{L}$/u.test(name)) this.#learn(place, name.toUpperCase());
    this.#add({ type: "key", name, place, chord, down, repeated: event.repeat });
  }

  /** @type {(place: string, letter: string) => void} */
  #learn(place, letter) {
    const printed = this.#printed;
    if (printed[place] === letter) return;
    const was = Object.keys(printed).find((other) => printed[other] === letter);
    if (was) printed[was] = printed[place] ?? "?";
    printed[place] = letter;
    this.#add({ type: "layout" });
  }

  events() {
    return this.#events.splice(0);
  }

  layout() {
    return this.#printed;
  }

  /** @param {string} [text] */
  setTyping(text) {
    const field = this.#field;
    if (field.hidden === (text === undefined)) return;
    field.hidden = text === undefined;
    field.value = text ?? "";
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
