// What an element opens on.

import type { Sitting } from "#table-wasm";
import type { Warning } from "../generated/table.js";
import type { Desk } from "../services/desk.js";
import { faultOf } from "../services/faults.js";
import { isReload } from "../services/host.js";
import { readJournal } from "../storage/journal.js";
import type { Matches } from "../storage/matches.js";
import { SILENCE } from "../table/log.js";
import type { Notice } from "../table/notices.js";
import type { Look } from "./look.js";
import type { Screen } from "./screen.js";
import type { Loaded } from "./supply.js";

export interface Asked {
  /** The game attributes, with no ID left in them. */
  attributes: Record<string, string | null>;
  /** For a replay. */
  match?: { record: string; warnings: Warning[] };
  /** For the editor. */
  editWith?: Desk;
}

export function firstScreen(sitting: Sitting, matches: Matches, look: Look, loaded: Loaded, asked: Asked): Screen {
  // The first update has the whole view, and no effects.
  const { view, labels } = sitting.takeUpdate() as Pick<Screen, "view" | "labels">;
  const { match, editWith } = asked;
  if (match) sitting.show(match.record);
  const warning = match?.warnings[0];
  return {
    view,
    labels,
    loaded,
    settings: look.settings,
    dialogs: [],
    notice: view.isAlone ? warning && { about: "cutShort", ...warning } : resume(sitting, matches, look),
    log: SILENCE,
    ...(editWith && editorFor(sitting, editWith)),
  };
}

/** Turns the sitting to the editor, on the position on show. */
export function editorFor(sitting: Sitting, desk: Desk): Pick<Screen, "editor"> {
  const editor = new desk.Editor(sitting.exports().turn);
  sitting.sketch(editor.draft().sketch);
  return { editor };
}

/** Resumes the stored match, and gives what there is to say of that. With no game attributes, it may greet the player. */
function resume(sitting: Sitting, matches: Matches, look: Look): Notice | undefined {
  const isJournalRead = readJournal(sitting, look.shelf);
  const unsaved = matches.unsaved();
  const slot = unsaved?.slot ?? matches.current();
  const fault = slot && faultOf(() => matches.resume(sitting.resume(unsaved?.text ?? slot.text), slot));
  // There may be room by now. If not, the player is told again.
  if (unsaved && !fault) sitting.save();
  if (!sitting.signature() || sitting.isInviting()) sitting.greet(isReload());
  else if (!slot || fault) sitting.save();
  const notices: (Notice | false | undefined)[] = [
    look.store.isUnreadable && { about: "settingsSetAside" },
    !isJournalRead && { about: "journalSetAside" },
    fault && { about: "setAside", fault },
    sitting.menu().hasLeftProblem && !isReload() && { about: "resumedProblem" },
  ];
  return notices.find(Boolean) || undefined;
}
