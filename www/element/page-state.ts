// All that is drawn at one moment. It is never changed, only replaced.

import type { BoardLabels, Effect, View } from "../generated/app.js";
import type { Settings } from "../platform/storage/settings.js";
import type { Dialog } from "../views/dialogs/kinds.js";
import type { Remote } from "../views/remote/index.js";
import type * as Replay from "../views/replay/index.js";
import type * as Study from "../views/study/index.js";
import { announce, type Announcements } from "../views/table/log.js";
import { isAbout, type Notice } from "../views/table/notices.js";
import type { Loaded } from "./parts.js";

export interface PageState {
  view: View;
  labels: BoardLabels;
  loaded: Loaded;
  /** The player's settings, with the theme that is in force. */
  settings: Settings;
  /** The open dialogs, the top one last. */
  dialogs: Dialog[];
  notice: Notice | undefined;
  /** The part with a review's timeline and an author's words, once it has loaded. */
  replay?: typeof Replay;
  /** The part with the detailed review and the editor, once it has loaded. */
  study?: typeof Study;
  /** The part for play with a distant friend, once it has loaded. */
  remote?: { play: Remote; css: string };
  /** Whether the reader has answered a quiz. */
  hasAnswered?: boolean;
  log: Announcements;
}

/** What an effect changes on the page. */
export function changesBy(effect: Effect, { dialogs, log, notice }: PageState): Partial<PageState> | undefined {
  switch (effect.type) {
    case "announce":
      return { log: announce(log, effect.phrases) };
    case "open-dialog":
      return { dialogs: [...dialogs.filter(({ kind }) => kind !== "progress"), effect.dialog] };
    case "close-dialogs":
      return { dialogs: [] };
    case "notify":
      return { notice: { about: effect.about, fault: effect.fault ?? undefined } };
    case "dismiss":
      return !effect.about || isAbout(notice, effect.about) ? { notice: undefined } : undefined;
    case "emit-answer":
      return { hasAnswered: true };
    default:
      return undefined;
  }
}

/** Whether the page shows something that comes with the dialogs, and they have yet to load. */
export function isWaiting({ loaded, dialogs, view }: PageState): boolean {
  return (
    !loaded.Dialog && (view.screen === "lesson" || view.address !== null || view.facing !== null || dialogs.length > 0)
  );
}
