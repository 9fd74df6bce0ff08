// Takes the files or the text that are dropped or pasted anywhere on the game.

import type { Actions } from "./root.js";

export function acceptDrops(frame: HTMLElement, actions: Actions, signal: AbortSignal): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    // A field takes its own text.
    const text = (event.target as Element).matches("input, textarea") ? "" : data?.getData("text/plain");
    const dropped = data?.files.length ? [...data.files] : text;
    if (!dropped) return;
    event.preventDefault();
    actions.closeDialogs();
    actions.open({ kind: "share-and-open", dropped });
  };
  frame.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  frame.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  frame.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
}
