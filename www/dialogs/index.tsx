// The dialogs that load later. This gives each the few values and callbacks that it needs, and none knows another.

import type { JSX } from "preact";
import type { Sitting } from "#table-wasm";
import type { Fault, View } from "../generated/table.js";
import { download } from "../services/files.js";
import type { Matches, Slot } from "../storage/matches.js";
import type { Settings } from "../storage/settings.js";
import type { AllWords, Language } from "../strings/index.js";
import { nameOf } from "../strings/phrases.js";
import { Ask } from "./ask.js";
import { Ending } from "./ending.js";
import { EnterDice } from "./enter-dice.js";
import { Exchange } from "./exchange.js";
import { FairDice } from "./fair-dice.js";
import { Learn, Rules } from "./guide.js";
import { History } from "./history.js";
import type { Dialog } from "./kinds.js";
import { MenuDialog } from "./menu.js";
import { Resign } from "./resign.js";
import { SettingsDialog } from "./settings.js";
import { ScoreSheet } from "./sheet.js";
import { ProgressDialog, SummaryDialog } from "./summary.js";

export { default as css } from "#later-styles";

type Report = "menu" | "precedent" | "finish" | "sheet" | "fairness" | "exports" | "summary" | "record" | "mat";

export interface DialogActions {
  /** What can be asked of the sitting without changing it. */
  reports: Pick<Sitting, Report>;
  matches: Matches;
  pageUrl: () => URL | undefined;
  send: <T>(message: (sitting: Sitting) => T) => T | undefined;
  /** Sends a message that holds the player's input, and gives the fault if it is refused. */
  attempt: (message: (sitting: Sitting) => void) => Fault | undefined;
  open: (dialog: Dialog) => void;
  back: () => void;
  changeSettings: (changes: Partial<Settings>) => void;
}

interface Props {
  dialog: Dialog;
  words: AllWords;
  view: View;
  settings: Settings;
  actions: DialogActions;
}

export function AnyDialog({ dialog, words, view, settings, actions }: Props): JSX.Element | null {
  const { reports, matches, send, attempt, open, back, changeSettings } = actions;
  const [near, far] = view.cards;
  const names = { white: "", black: "", [near.side]: nameOf(words, near.name), [far.side]: nameOf(words, far.name) };
  const review = (): void => send((sitting) => sitting.startReview());
  const onLanguage = (language: Language): void => changeSettings({ language });
  const ask = (title: string, question: string, yes: string, onYes: () => void): JSX.Element => (
    <Ask {...{ title, yes, onYes }} no={words.cancel} onNo={back}>
      <p>{question}</p>
    </Ask>
  );
  const takeUp = (sitting: Sitting, slot: Slot): void =>
    matches.isInPlay(slot) ? sitting.returnToMatch() : matches.adopt(sitting.open(slot.text ?? ""), slot);

  switch (dialog.kind) {
    case "menu":
      return (
        <MenuDialog
          words={words}
          menu={reports.menu()}
          pageUrl={actions.pageUrl()}
          onOpen={(kind) => open({ kind })}
          onReview={review}
          onLanguage={onLanguage}
        />
      );
    case "sheet":
      return <ScoreSheet words={words} names={names} matchTo={view.matchTo} sheet={reports.sheet()} />;
    case "matches":
      return (
        <History
          words={words}
          slots={matches.all()}
          onOpen={(slot) => attempt((sitting) => takeUp(sitting, slot))}
          onDelete={(slot) => open({ kind: "delete", slot })}
        />
      );
    case "delete":
      return ask(words.delete, words.deleteAsk, words.delete, () => {
        matches.remove(dialog.slot);
        back();
      });
    case "learn":
      return <Learn words={words} onStart={(lesson) => send((sitting) => sitting.startLesson(lesson))} />;
    case "rules":
      return <Rules words={words} first={view.variant} />;
    case "fair-dice":
      return <FairDice words={words} names={names} fairness={reports.fairness()} />;
    case "exchange": {
      const exports = reports.exports();
      return (
        <Exchange
          words={words}
          exports={exports}
          pageUrl={actions.pageUrl()}
          onSave={(format) => download(format === "mat" ? reports.mat() : reports.record(), exports.started, format)}
          onOpen={(record) => attempt((sitting) => sitting.open(record))}
          onPlay={(variant, position, roll) => attempt((sitting) => sitting.startFrom(variant, position, roll))}
        />
      );
    }
    case "settings":
      return <SettingsDialog words={words} settings={settings} onChange={changeSettings} />;
    case "resign":
      return (
        <Resign
          words={words}
          names={names}
          menu={reports.menu()}
          onResign={(side) => send((sitting) => sitting.resign(side))}
          onCancel={back}
        />
      );
    case "leave":
      return ask(words.leaveTitle, words.leaveMatch, words.leave, () => send((sitting) => sitting.agreeToLeave()));
    case "enter-dice":
      return (
        <EnterDice words={words} name={dialog.name} onEnter={(dice) => send((sitting) => sitting.enterDice(dice))} />
      );
    case "ending": {
      const finish = reports.finish();
      return (
        finish && <Ending {...{ words, view, finish }} onPress={(part) => send((sitting) => sitting.press(part))} />
      );
    }
    case "progress":
      return <ProgressDialog words={words} progress={view.progress} onCancel={back} onRetry={review} />;
    case "summary":
      return (
        <SummaryDialog
          words={words}
          names={[names[near.side], names[far.side]]}
          summarise={(game) => reports.summary(game)}
          onReplay={(turn) => send((sitting) => sitting.replay(turn))}
        />
      );
    default:
      return null;
  }
}
