// Puts a line in the title of a page that is out of sight, until the player comes back.

export class TitleAlert {
  #usualTitle: string | undefined;

  constructor(closed: AbortSignal) {
    document.addEventListener("visibilitychange", () => document.hidden || this.clear(), { signal: closed });
    closed.addEventListener("abort", () => this.clear());
  }

  show(text: string): void {
    this.#usualTitle ??= document.title;
    document.title = `● ${text} · ${this.#usualTitle}`;
  }

  clear(): void {
    if (this.#usualTitle !== undefined) document.title = this.#usualTitle;
    this.#usualTitle = undefined;
  }
}
