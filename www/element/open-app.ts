// Makes the app that an element's attributes describe, and reads the match that it is to resume.

import { App } from "#app-wasm";
import type { Message } from "../generated/app.js";
import { isReload } from "../platform/host.js";
import { storageKeys } from "../platform/storage/keys.js";
import { Library } from "../platform/storage/library.js";
import type { Notice } from "../views/table/notices.js";
import type { GameAttributes } from "./attributes.js";

export interface OpenedApp {
  app: App;
  library: Library;
  /** What the app is told before it is first drawn. */
  firstMessage: Message;
  notice: Notice | undefined;
}

/** Throws if a game attribute is wrong. */
export async function openApp(host: HTMLElement, { values, match }: GameAttributes): Promise<OpenedApp> {
  const app = new App(values);
  const library = new Library(storageKeys(host, app.signature()));
  const warning = match?.warnings[0];
  const resume = { ...(await library.lastMatch()), isReload: isReload() };
  const firstMessage: Message = match ? { go: { replay: match.record } } : { storage: { resume } };
  return { app, library, firstMessage, notice: warning && { about: "cutShort", ...warning } };
}
