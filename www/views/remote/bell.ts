// Calls a player back to a page that is out of sight.

export class Bell {
  #title: string | undefined;

  constructor(closed: AbortSignal) {
    document.addEventListener("visibilitychange", () => document.hidden || this.hush(), { signal: closed });
    closed.addEventListener("abort", () => this.hush());
  }

  ring(call: string): void {
    this.#title ??= document.title;
    document.title = `● ${call} · ${this.#title}`;
  }

  hush(): void {
    if (this.#title !== undefined) document.title = this.#title;
    this.#title = undefined;
  }
}
