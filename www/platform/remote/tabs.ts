// What this device's tabs tell each other. Each link from a messenger opens one more, and only the last to be looked at
// should use the relays and call the player.

export interface Word {
  address: string;
  /** A correspondence has been written to, a tab in view takes it over, or that tab is closing. */
  news: "changed" | "taken" | "left";
}

export class Tabs {
  readonly #channel = new BroadcastChannel("shesh-besh");
  readonly #closed: AbortSignal;

  constructor(hear: (word: Word) => void, closed: AbortSignal) {
    this.#closed = closed;
    this.#channel.onmessage = ({ data }: MessageEvent<Word>) => hear(data);
    closed.addEventListener("abort", () => queueMicrotask(() => this.#channel.close()));
  }

  tell(address: string, news: Word["news"]): void {
    if (!this.#closed.aborted || news === "left") this.#channel.postMessage({ address, news });
  }
}
