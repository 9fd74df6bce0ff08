// `localStorage` or `sessionStorage`, under one prefix. It can be forbidden or full, so no call here throws.

export const PREFIX = "shesh-besh:";

export class WebStorage {
  readonly #area: "localStorage" | "sessionStorage" | undefined;

  /** With no area, nothing is kept and every write succeeds. */
  constructor(area?: "localStorage" | "sessionStorage") {
    this.#area = area;
  }

  read(name: string): string | null {
    return this.#use((storage) => storage.getItem(PREFIX + name)) ?? null;
  }

  /** Returns false if the browser refused. */
  write(name: string, text: string): boolean {
    const isWritten = this.#use((storage) => {
      storage.setItem(PREFIX + name, text);
      return true;
    });
    return isWritten ?? !this.#area;
  }

  /** Keeps a copy under a name of its own. Returns false if the browser refused. */
  setAside(name: string): boolean {
    return this.write(`${name}-set-aside:${Date.now()}`, this.read(name) ?? "");
  }

  remove(name: string): void {
    this.#use((storage) => storage.removeItem(PREFIX + name));
  }

  /** The rest of each name that starts with `start`. */
  list(start: string): string[] {
    const keys = this.#use((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice((PREFIX + start).length));
  }

  #use<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return this.#area && action(window[this.#area]);
    } catch {
      return undefined;
    }
  }
}
