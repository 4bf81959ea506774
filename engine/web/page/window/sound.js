// scripts/base/host/audio.d.lua, in Web Audio: bands of noise that are held at a level, and tones that are struck.

// Seconds in which a band moves most of the way to a new level. A jump would click.
const GLIDE = 0.012;
// A tone is dropped after this many times its own length.
const LIFETIMES = 10;

/**
 * An iPhone's silent switch mutes a page unless it says that it is a player. That stops the phone's own
 * music, so it is not said until there is a sound, which a muted game never makes.
 */
function playAloud() {
  const { audioSession } = navigator;
  if (audioSession && audioSession.type !== "playback") audioSession.type = "playback";
}

/** Each public method is lent to the scripts. */
export class Sound {
  /** @type {{ context: AudioContext, noise: AudioNode, mix: AudioNode } | undefined} */
  #parts;
  /** @type {{ filter: BiquadFilterNode, level: GainNode, held: string }[]} */
  #bands = [];

  /** A browser allows sound only once the page has been pressed, and a phone takes it away in the background. */
  constructor() {
    const start = () => void (this.#parts ??= this.#build()).context.resume();
    for (const press of ["mousedown", "touchend", "keydown"]) addEventListener(press, start);
    document.addEventListener("visibilitychange", () =>
      this.#parts?.context[document.hidden ? "suspend" : "resume"](),
    );
  }

  #build() {
    const context = new AudioContext();
    const buffer = new AudioBuffer({
      length: 4 * context.sampleRate,
      sampleRate: context.sampleRate,
    });
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
      0,
    );
    const noise = new AudioBufferSourceNode(context, { buffer, loop: true });
    // A soft limit, so that a pile-up of hits never clips.
    const loudest = 4;
    const curve = Float32Array.from({ length: 1025 }, (_, i) => loudest * (i / 512 - 1)).map(
      (level) => level / (1 + Math.abs(level)),
    );
    const mix = new GainNode(context, { gain: 1 / loudest });
    mix.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
    noise.start();
    return { context, noise, mix };
  }

  /** @type {(band: number, pitch: number, width: number, gain: number) => void} */
  hold(number, pitch, width, gain) {
    if (!this.#parts) return;
    const { context, noise, mix } = this.#parts;
    if (!this.#bands[number]) {
      const filter = new BiquadFilterNode(context, { type: "bandpass" });
      const level = new GainNode(context, { gain: 0 });
      noise.connect(filter).connect(level).connect(mix);
      this.#bands[number] = { filter, level, held: "0" };
    }
    const band = this.#bands[number];
    const wanted = gain === 0 ? "0" : `${pitch} ${width} ${gain}`;
    if (wanted === band.held) return;
    band.held = wanted;
    if (gain > 0) playAloud();
    band.filter.frequency.value = pitch;
    band.filter.Q.value = 1 / width;
    band.level.gain.setTargetAtTime(gain / width, context.currentTime, GLIDE);
  }

  /** @type {(pitch: number, seconds: number, gain: number) => void} */
  strike(pitch, seconds, gain) {
    if (this.#parts?.context.state !== "running") return;
    const { context, mix } = this.#parts;
    if (gain > 0) playAloud();
    const tone = new OscillatorNode(context, { frequency: pitch });
    const level = new GainNode(context, { gain });
    level.gain.setTargetAtTime(0, context.currentTime, seconds);
    tone.connect(level).connect(mix);
    tone.onended = () => level.disconnect();
    tone.start();
    tone.stop(context.currentTime + LIFETIMES * seconds);
  }
}
