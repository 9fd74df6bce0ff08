// Where the sitting's journal is kept.

import type { Sitting } from "#table-wasm";
import type { Shelf } from "./shelf.js";

const NAME = "journal";

/** Takes in what this tab or another has stored. Gives false if that is damaged or newer. */
export function readJournal(sitting: Sitting, shelf: Shelf): boolean {
  const text = shelf.read(NAME);
  try {
    if (text !== null) sitting.readJournal(text);
    return true;
  } catch {
    return false;
  }
}

/** What cannot be read is moved aside before anything is written over it. Gives false if the browser refused. */
export function saveJournal(sitting: Sitting, shelf: Shelf): boolean {
  return (readJournal(sitting, shelf) || shelf.setAside(NAME)) && shelf.write(NAME, sitting.journal());
}
