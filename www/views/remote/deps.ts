import type { Dialog } from "../dialogs/kinds.js";
import type { Saying } from "../../generated/remote.js";
import type { Settings } from "../../platform/storage/settings.js";
import type { AllWords } from "../../strings/index.js";
import type { RemoteWords } from "../../strings/remote.js";
import type { RemoteMatches, Table } from "../../platform/remote/matches.js";

export interface RemoteActions extends Table {
  open: (dialog: Dialog) => void;
  back: () => void;
  closeDialogs: () => void;
  changeSettings: (changes: Partial<Settings>) => void;
}

/** What all that is drawn here has to work with. */
export interface Deps {
  words: AllWords & RemoteWords;
  settings: Settings;
  remoteMatches: RemoteMatches;
  actions: RemoteActions;
  say: (saying: Saying) => void;
  /** The whole link for a fragment. */
  linkTo: (fragment: string) => string;
}
