// Plays the game's sounds. What makes them loads after the first screen, since no browser allows a sound before a tap.

import { importPart } from "#assets";
import { once } from "../engine/once.js";
import type { Sound } from "../generated/app.js";
import type { prepareSounds } from "./synthesis.js";

/** After this much silence the speaker is let go, which spares the battery. */
const SLEEP_MS = 15_000;
/** A sound that is later than this no longer belongs to its move. */
const LATEST_MS = 600;

export const loadSynthesis = once(() => importPart("synthesis", () => import("./synthesis.js")));

export class Sounds {
  #context: AudioContext | undefined;
  #samplesOf: Promise<ReturnType<typeof prepareSounds> | undefined> | undefined;
  #sleep = 0;

  /** Must be called from a tap or a key, since browsers allow sound only after one. */
  unlock(): void {
    if (typeof AudioContext !== "function") return;
    const { sampleRate } = (this.#context ??= new AudioContext());
    this.#samplesOf ??= loadSynthesis().then(
      ({ prepareSounds }) => prepareSounds(sampleRate),
      // The next tap tries again.
      () => (this.#samplesOf = undefined),
    );
    void this.#wake();
  }

  async play(sound: Sound | "call"): Promise<void> {
    const asked = performance.now();
    const [buffer] = await Promise.all([this.#samplesOf?.then((samplesOf) => samplesOf?.(sound)), this.#wake()]);
    if (!buffer || this.#context?.state !== "running" || performance.now() - asked > LATEST_MS) return;
    // No two knocks are quite alike.
    const source = new AudioBufferSourceNode(this.#context, { buffer, playbackRate: 0.95 + 0.1 * Math.random() });
    source.connect(this.#context.destination);
    source.start();
  }

  close(): void {
    clearTimeout(this.#sleep);
    this.#context?.close().catch(() => {});
  }

  /** Resumes the audio. It gives up once a sound would come too late. */
  async #wake(): Promise<void> {
    if (!this.#context) return;
    clearTimeout(this.#sleep);
    this.#sleep = setTimeout(() => void this.#context?.suspend().catch(() => {}), SLEEP_MS);
    if (this.#context.state === "running") return;
    await Promise.race([this.#context.resume().catch(() => {}), new Promise((late) => setTimeout(late, LATEST_MS))]);
  }
}
