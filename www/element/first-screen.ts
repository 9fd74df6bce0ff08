// What an element opens on.

import type { App } from "#app-wasm";
import type { Warning } from "../generated/app.js";
import type { Extras } from "../platform/load-extras.js";
import { faultOf } from "../platform/faults.js";
import { isReload } from "../platform/host.js";
import { readJournal } from "../platform/storage/journal.js";
import type { Matches } from "../platform/storage/matches.js";
import { SILENCE } from "../views/table/log.js";
import type { Notice } from "../views/table/notices.js";
import type { Preferences } from "./preferences.js";
import type { Screen } from "./screen.js";
import type { Loaded } from "./parts.js";

export interface Attributes {
  /** The game attributes, with no ID left in them. */
  attributes: Record<string, string | null>;
  /** For a replay. */
  match?: { record: string; warnings: Warning[] };
  /** For the editor. */
  editWith?: Extras;
}

export function firstScreen(
  app: App,
  matches: Matches,
  preferences: Preferences,
  loaded: Loaded,
  asked: Attributes,
): Screen {
  // The first update has the whole view, and no effects.
  const { view, labels } = app.takeUpdate() as Pick<Screen, "view" | "labels">;
  const { match, editWith } = asked;
  if (match) app.show(match.record);
  const warning = match?.warnings[0];
  return {
    view,
    labels,
    loaded,
    settings: preferences.settings,
    dialogs: [],
    notice: view.isAlone ? warning && { about: "cutShort", ...warning } : resume(app, matches, preferences),
    log: SILENCE,
    ...(editWith && editorFor(app, editWith)),
  };
}

/** Turns the app to the editor, on the position on show. */
export function editorFor(app: App, extras: Extras): Pick<Screen, "editor"> {
  const editor = new extras.Editor(app.exports().turn);
  app.sketch(editor.draft().sketch);
  return { editor };
}

/** Resumes the stored match, and gives what there is to say of that. With no game attributes, it may greet the player. */
function resume(app: App, matches: Matches, preferences: Preferences): Notice | undefined {
  const isJournalRead = readJournal(app, preferences.storage);
  const unsaved = matches.unsaved();
  const slot = unsaved?.slot ?? matches.current();
  const fault = slot && faultOf(() => matches.resume(app.resume(unsaved?.text ?? slot.text), slot));
  // There may be room by now. If not, the player is told again.
  if (unsaved && !fault) app.save();
  if (!app.signature() || app.isInviting()) app.greet(isReload());
  else if (!slot || fault) app.save();
  const notices: (Notice | false | undefined)[] = [
    preferences.store.isUnreadable && { about: "settingsSetAside" },
    !isJournalRead && { about: "journalSetAside" },
    fault && { about: "setAside", fault },
    app.menu().hasLeftProblem && !isReload() && { about: "resumedProblem" },
  ];
  return notices.find(Boolean) || undefined;
}
