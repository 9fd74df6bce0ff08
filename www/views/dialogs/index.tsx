// The part with the dialogs, which loads after the table. No dialog knows another.

import type { FunctionComponent, JSX } from "preact";
import { CafeDialog } from "./cafe.js";
import { DailyResult } from "./daily.js";
import { Ending } from "./ending/index.js";
import { EnterDice } from "./enter-dice.js";
import { FairDice } from "./fair-dice.js";
import { Warnings, Whose } from "./import/questions.js";
import { Imported } from "./import/outcome.js";
import type { Dialog } from "./kinds.js";
import { Learn } from "./learn.js";
import { DeleteMatches } from "./matches/delete.js";
import { MatchesDialog } from "./matches/index.js";
import { MenuDialog, MoreMenu } from "./menu.js";
import { MyPlayDialog } from "./my-play.js";
import { NewMatch } from "./new-match.js";
import { NotDownloaded } from "./not-downloaded.js";
import { NoteDialog } from "./note.js";
import type { DialogProps } from "./props.js";
import { DiscardEdits, LeaveMatch, UndoTurn } from "./questions.js";
import { Resign } from "./resign.js";
import { Rules } from "./rules/index.js";
import { ScoreSheet } from "./score-sheet.js";
import { SettingsDialog } from "./settings.js";
import { ShareAndOpen } from "./share-and-open.js";
import { ShareDialog } from "./share.js";
import { ProgressDialog, SummaryDialog } from "./summary.js";

export { Edge } from "../facing/edge.js";
export { default as css } from "#later-styles";

function RemoteDialog({
  remote,
  dialog,
  words,
  settings,
}: DialogProps<"invite" | "link" | "chat" | "move-seat">): JSX.Element | null {
  return remote?.dialog(dialog, words, settings) ?? null;
}

const DIALOGS: { [Kind in Dialog["kind"]]: (props: DialogProps<Kind>) => JSX.Element | null } = {
  menu: MenuDialog,
  more: MoreMenu,
  "new-match": NewMatch,
  cafe: CafeDialog,
  sheet: ScoreSheet,
  matches: MatchesDialog,
  delete: DeleteMatches,
  learn: Learn,
  rules: Rules,
  "fair-dice": FairDice,
  share: ShareDialog,
  "share-and-open": ShareAndOpen,
  "not-downloaded": NotDownloaded,
  warnings: Warnings,
  whose: Whose,
  imported: Imported,
  "my-play": MyPlayDialog,
  "my-errors": MyPlayDialog,
  note: NoteDialog,
  settings: SettingsDialog,
  resign: Resign,
  leave: LeaveMatch,
  "discard-edits": DiscardEdits,
  "undo-turn": UndoTurn,
  "enter-dice": EnterDice,
  ending: Ending,
  daily: DailyResult,
  progress: ProgressDialog,
  summary: SummaryDialog,
  invite: RemoteDialog,
  link: RemoteDialog,
  chat: RemoteDialog,
  "move-seat": RemoteDialog,
};

export function AnyDialog(props: DialogProps): JSX.Element {
  const Shown = DIALOGS[props.dialog.kind] as FunctionComponent<DialogProps>;
  return <Shown {...props} />;
}
