// Calls a player back to a page that is out of sight.

export class TitleAlert {
  #title: string | undefined;

  constructor(closed: AbortSignal) {
    document.addEventListener("visibilitychange", () => document.hidden || this.clear(), { signal: closed });
    closed.addEventListener("abort", () => this.clear());
  }

  show(call: string): void {
    this.#title ??= document.title;
    document.title = `● ${call} · ${this.#title}`;
  }

  clear(): void {
    if (this.#title !== undefined) document.title = this.#title;
    this.#title = undefined;
  }
}
