// Gamepads, as SDL's game controllers. A browser sends no events of their buttons, so they are polled.

// SDL's names, in the order of the standard mapping.
const BUTTONS = [
  ...["a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger"],
  ...["back", "start", "leftstick", "rightstick", "dpup", "dpdown", "dpleft", "dpright", "guide"],
];
const STICKS = ["leftx", "lefty", "rightx", "righty"];
// To SDL these are axes, from 0 to 1.
const TRIGGERS = ["lefttrigger", "righttrigger"];

/** @returns {Gamepad[]} */
function connected() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.mapping === "standard" ? [pad] : []));
  } catch {
    // A page that is framed, or not served securely, may be refused them.
    return [];
  }
}

export class Pads {
  /** @type {Map<number, Record<string, number>>} each pad's controls, as they were last reported */
  #reported = new Map();
  #isWatching = false;
  #report;

  /** @param {(event: GameEvent, stamp: number) => void} report */
  constructor(report) {
    this.#report = report;
    addEventListener("gamepadconnected", () => this.#isWatching || this.#watch());
    // An unplugged pad sends no releases, so it is reported like a loss of focus.
    addEventListener("gamepaddisconnected", ({ gamepad, timeStamp }) => {
      if (this.#reported.delete(gamepad.index)) report({ type: "blur" }, timeStamp);
    });
    this.#watch();
  }

  #watch() {
    const pads = connected();
    for (const pad of pads) this.#poll(pad);
    this.#isWatching = pads.length > 0;
    if (this.#isWatching) requestAnimationFrame(() => this.#watch());
  }

  /** @param {Gamepad} pad */
  #poll(pad) {
    const reported = this.#reported.get(pad.index) ?? {};
    this.#reported.set(pad.index, reported);
    /** @type {(name: string, value: number, event: GameEvent) => void} */
    const follow = (name, value, event) => {
      if (value === (reported[name] ?? 0)) return;
      reported[name] = value;
      this.#report(event, pad.timestamp);
    };
    /** @type {(name: string, value: number) => void} */
    const tilt = (name, value) => follow(name, value, { type: "axis", name, value });
    pad.buttons.slice(0, BUTTONS.length).forEach(({ pressed, value }, i) => {
      const name = BUTTONS[i];
      if (TRIGGERS.includes(name)) tilt(name, value);
      else follow(name, Number(pressed), { type: "pad", name, down: pressed });
    });
    STICKS.forEach((name, i) => tilt(name, pad.axes[i] ?? 0));
  }
}
