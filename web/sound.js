// Music and effects. The twin of `src/bin/chipwalk/window/browser/sound.rs`.

const CROSSFADE_SECONDS = 0.4;

const context = new AudioContext();
let isPaused = false;

/** A browser keeps a page silent until the first key, click or touch. */
function resume() {
  if (!isPaused && context.state !== "running") context.resume();
}

for (const gesture of ["keydown", "pointerdown", "pointerup"]) addEventListener(gesture, resume, { capture: true });

/** The sounds of one game. */
export class Mixer {
  #output = new GainNode(context);
  /** @type {Map<string, Promise<AudioBuffer | undefined>>} */
  #effects = new Map();
  /** @type {{ fader: GainNode, source?: AudioBufferSourceNode } | undefined} */
  #music;
  /** @type {string[]} */
  #problems = [];

  constructor() {
    this.#output.connect(context.destination);
  }

  /**
   * @param {string} file
   * @param {Uint8Array} bytes
   */
  addEffect(file, bytes) {
    this.#effects.set(file, this.#decode(file, bytes));
  }

  /** @param {string} file */
  async playEffect(file) {
    const buffer = await this.#effects.get(file);
    // Those of a silent time would all be heard at its end.
    if (!buffer || context.state !== "running") return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.#output);
    source.start();
  }

  /**
   * @param {string} file
   * @param {Uint8Array} bytes
   */
  async playMusic(file, bytes) {
    const fader = new GainNode(context);
    this.#music = { fader };
    const buffer = await this.#decode(file, bytes);
    if (!buffer || this.#music?.fader !== fader) return;
    this.#music.source = new AudioBufferSourceNode(context, { buffer, loop: true });
    this.#music.source.connect(fader).connect(this.#output);
    this.#music.source.start();
  }

  stopMusic() {
    const end = context.currentTime + CROSSFADE_SECONDS;
    this.#music?.fader.gain.setValueAtTime(1, context.currentTime).linearRampToValueAtTime(0, end);
    this.#music?.source?.stop(end);
    this.#music = undefined;
  }

  /** @param {number} gain */
  setGain(gain) {
    this.#output.gain.value = gain;
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    isPaused = paused;
    if (paused) context.suspend();
    else context.resume();
  }

  /** @returns {string | undefined} */
  takeProblem() {
    return this.#problems.shift();
  }

  /**
   * @param {string} file
   * @param {Uint8Array} bytes They are the player's own memory, and so are copied at once.
   * @returns {Promise<AudioBuffer | undefined>}
   */
  #decode(file, bytes) {
    return context.decodeAudioData(bytes.slice().buffer).catch(() => {
      this.#problems.push(`${file}: this browser cannot play it`);
      return undefined;
    });
  }
}
