// All that is drawn at one moment. It is never changed, only replaced.

import type { Editor } from "#extras-wasm";
import type { Effect, BoardLabels, View } from "../generated/app.js";
import type { Dialog } from "../views/dialogs/kinds.js";
import type { Draft } from "../views/dialogs/new-match.js";
import type { Remote } from "../views/remote/index.js";
import type { Settings } from "../platform/storage/settings.js";
import type * as Study from "../views/study/index.js";
import { announce, type Announcements } from "../views/table/log.js";
import { isAbout, type Notice } from "../views/table/notices.js";
import type { Loaded } from "./parts.js";

export interface Screen {
  view: View;
  labels: BoardLabels;
  loaded: Loaded;
  /** With the theme that is in force. */
  settings: Settings;
  /** The top one last. */
  dialogs: Dialog[];
  notice: Notice | undefined;
  draft?: Draft;
  /** The part with the detailed review and the editor, once it has loaded. */
  study?: typeof Study;
  editor?: Editor;
  /** The part for play with a distant friend, once it has loaded. */
  remote?: { play: Remote; css: string };
  /** Whether the reader has answered a quiz. */
  hasAnswered?: boolean;
  log: Announcements;
}

/** What an effect changes on the screen. */
export function changesBy(effect: Effect, { dialogs, log, notice }: Screen): Partial<Screen> | undefined {
  switch (effect.type) {
    case "say":
      return { log: announce(log, effect.phrases) };
    case "open":
      return { dialogs: [...dialogs.filter(({ kind }) => kind !== "progress"), effect.dialog] };
    case "close-dialogs":
      return { dialogs: [] };
    case "tell":
      // Not before the turn's end, since the board moves when a notice goes.
      return effect.news === "move" && isAbout(notice, "resumedProblem") ? { notice: undefined } : undefined;
    case "answer":
      return { hasAnswered: true };
    case "leave":
      return { notice: undefined, draft: undefined };
    default:
      return undefined;
  }
}

/** Whether it shows something that comes with the dialogs, and they have yet to load. */
export function isWaiting({ loaded, dialogs, view }: Screen): boolean {
  return !loaded.Dialog && (view.mode === "lesson" || view.address !== null || dialogs.length > 0);
}
