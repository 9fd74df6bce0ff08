// Where the app's journal is kept.

import type { App } from "#app-wasm";
import type { WebStorage } from "./web-storage.js";

const NAME = "journal";

/** Takes in what this tab or another has stored. Gives false if that is damaged or newer. */
export function readJournal(app: App, storage: WebStorage): boolean {
  const text = storage.read(NAME);
  try {
    if (text !== null) app.readJournal(text);
    return true;
  } catch {
    return false;
  }
}

/** What cannot be read is moved aside before anything is written over it. Gives false if the browser refused. */
export function saveJournal(app: App, storage: WebStorage): boolean {
  return (readJournal(app, storage) || storage.setAside(NAME)) && storage.write(NAME, app.journal());
}
