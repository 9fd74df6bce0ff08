// Bone on wood, made from noise: each knock is a short burst, rung through a filter.

import type { Sound } from "../generated/table.js";

type Knock = [delay: number, pitch: number, loudness: number];

const KNOCKS: Record<Sound, Knock[]> = {
  dice: [
    [0, 2600, 0.5],
    [0.07, 3300, 0.35],
    [0.15, 2300, 0.45],
    [0.22, 3600, 0.25],
    [0.28, 2900, 0.2],
    [0.32, 3200, 0.1],
  ],
  checker: [
    [0, 520, 1.3],
    [0, 1500, 0.5],
  ],
  hit: [
    [0, 380, 2],
    [0, 2100, 0.9],
    [0.07, 1700, 0.5],
  ],
  ending: [
    [0, 520, 1.3],
    [0.13, 660, 1.3],
    [0.26, 790, 1.5],
  ],
  refusal: [[0, 240, 1.2]],
};
const KNOCK_SECONDS = 0.07;
/** After this much silence the speaker is let go, which spares the battery. */
const SLEEP_MS = 15_000;

export class Sounds {
  #audio: { context: AudioContext; noise: AudioBuffer } | undefined;

  #sleep = 0;

  /** To be called from a tap or a key, since browsers allow sound only after one. */
  unlock(): void {
    if (typeof AudioContext !== "function") return;
    if (!this.#audio) {
      const context = new AudioContext();
      const noise = context.createBuffer(1, Math.round(KNOCK_SECONDS * context.sampleRate), context.sampleRate);
      noise.getChannelData(0).forEach((_, index, samples) => {
        samples[index] = (2 * Math.random() - 1) * Math.exp((-9 * index) / samples.length);
      });
      this.#audio = { context, noise };
    }
    if (this.#audio.context.state !== "running") this.#audio.context.resume().catch(() => {});
    this.#stayAwake();
  }

  play(sound: Sound): void {
    if (this.#audio?.context.state !== "running") return;
    const { context, noise } = this.#audio;
    this.#stayAwake();
    for (const [delay, pitch, loudness] of KNOCKS[sound]) {
      const source = new AudioBufferSourceNode(context, { buffer: noise });
      const frequency = pitch * (0.95 + 0.1 * Math.random());
      const wood = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 6 });
      source
        .connect(wood)
        .connect(new GainNode(context, { gain: loudness }))
        .connect(context.destination);
      source.start(context.currentTime + delay);
    }
  }

  close(): void {
    clearTimeout(this.#sleep);
    this.#audio?.context.close().catch(() => {});
  }

  #stayAwake(): void {
    clearTimeout(this.#sleep);
    this.#sleep = setTimeout(() => void this.#audio?.context.suspend().catch(() => {}), SLEEP_MS);
  }
}
