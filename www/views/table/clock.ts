/** Asks for frames, and only for as long as something moves. */
export class Clock {
  readonly #onFrame: (now: number) => number | undefined;
  #frame = 0;
  #timer = 0;
  #isStopped = false;

  /** `onFrame` returns the milliseconds until it should be called again, if it should. */
  constructor(onFrame: (now: number) => number | undefined) {
    this.#onFrame = onFrame;
  }

  wake(): void {
    clearTimeout(this.#timer);
    if (!this.#isStopped) this.#frame ||= requestAnimationFrame((now) => this.#run(now));
  }

  stop(): void {
    this.#isStopped = true;
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
  }

  #run(now: number): void {
    this.#frame = 0;
    const wait = this.#onFrame(now);
    if (wait === 0) this.wake();
    else if (wait) this.#timer = setTimeout(() => this.wake(), wait);
  }
}
