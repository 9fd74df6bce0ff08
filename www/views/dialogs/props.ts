// What every dialog is given: values to show, and the ways to send messages.

import type { BySide, Fault, Message, View } from "../../generated/app.js";
import type { AppReader, Send } from "../../platform/app.js";
import type { Library } from "../../platform/storage/library.js";
import type { Settings } from "../../platform/storage/settings.js";
import type { AllWords } from "../../strings/index.js";
import { nameOf } from "../../strings/phrases.js";
import type { MyPlayPart } from "../my-play/index.js";
import type { Remote } from "../remote/index.js";
import type { Notice } from "../table/notices.js";
import type { Dialog } from "./kinds.js";

export interface DialogActions {
  app: AppReader;
  library: Library;
  host: Element;
  send: Send;
  /** Sends a message that holds the player's input, and returns the fault if it is refused. */
  attempt: (message: Message) => Fault | undefined;
  open: (dialog: Dialog) => void;
  back: () => void;
  closeDialogs: () => void;
  /** Draws the page again, which also brings back a focus that was lost with what had it. */
  redraw: () => void;
  notify: (notice: Notice) => void;
  changeSettings: (changes: Partial<Settings>) => void;
  /** Rejects if the part cannot be fetched. */
  loadMyPlay: () => Promise<MyPlayPart>;
  loadRemote: () => Promise<Remote | undefined>;
}

export interface DialogProps<Kind extends Dialog["kind"] = Dialog["kind"]> extends DialogActions {
  dialog: Dialog & { kind: Kind };
  words: AllWords;
  view: View;
  settings: Settings;
  remote: Remote | undefined;
}

/** The names of the players at the table, by their colours. */
export function namesBySide(words: AllWords, { cards: [near, far] }: View): BySide<string> {
  return { white: "", black: "", [near.side]: nameOf(words, near.name), [far.side]: nameOf(words, far.name) };
}
