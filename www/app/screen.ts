// All that is drawn at one moment. It is never changed, only replaced.

import type { Effect, Mirror, View } from "../generated/table.js";
import type { Dialog } from "../dialogs/kinds.js";
import type { Draft } from "../dialogs/new-match.js";
import type { Settings } from "../storage/settings.js";
import { announce, type Announcements } from "../table/log.js";
import { isAbout, type Notice } from "../table/notices.js";
import type { Loaded } from "./supply.js";

export interface Screen {
  view: View;
  mirror: Mirror;
  loaded: Loaded;
  /** With the theme that is in force. */
  settings: Settings;
  /** The top one last. */
  dialogs: Dialog[];
  notice: Notice | undefined;
  draft?: Draft;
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
    case "leave":
      return { notice: undefined, draft: undefined };
    default:
      return undefined;
  }
}

/** The dialog of a new match is part of the first download, since a first visit opens on it. */
export function loadsLater({ kind }: Dialog): boolean {
  return kind !== "welcome" && kind !== "new-match";
}

/** Whether it shows something that comes with the dialogs, and they have yet to load. */
export function isWaiting({ loaded, dialogs, view }: Screen): boolean {
  return !loaded.Dialog && (view.mode === "lesson" || dialogs.some(loadsLater));
}
