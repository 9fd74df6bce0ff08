// The dialogs that load later. This gives each the few values and callbacks that it needs, and none knows another.

import type { JSX } from "preact";
import type { Sitting } from "#table-wasm";
import type { Fault, View } from "../generated/table.js";
import { download } from "../services/files.js";
import { deleteStored, openFile, openStored } from "../storage/library.js";
import type { Matches } from "../storage/matches.js";
import type { Settings } from "../storage/settings.js";
import type { AllWords, Language } from "../strings/index.js";
import { nameOf } from "../strings/phrases.js";
import { Ask } from "../ui/ask.js";
import type { Opening } from "../ui/file-opener.js";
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
  canGoOffline: boolean;
  send: <T>(message: (sitting: Sitting) => T) => T | undefined;
  /** Sends a message that holds the player's input, and gives the fault if it is refused. */
  attempt: (message: (sitting: Sitting) => void) => Fault | undefined;
  open: (dialog: Dialog) => void;
  back: () => void;
  redraw: () => void;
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
  const save = (format: "json" | "mat"): void =>
    download(format === "mat" ? reports.mat() : reports.record(), reports.exports().started, format);
  const onOpenFile = (text: string): Opening => {
    const opening: Opening = {};
    opening.fault = attempt((sitting) => (opening.intake = openFile(sitting, matches, text)));
    // The list of matches may have grown.
    actions.redraw();
    return opening;
  };

  switch (dialog.kind) {
    case "menu":
      return (
        <MenuDialog
          words={words}
          menu={reports.menu()}
          pageUrl={actions.pageUrl()}
          canGoOffline={actions.canGoOffline}
          onOpen={(kind) => open({ kind })}
          onReview={review}
          onStartAgain={() => send((sitting) => sitting.startAgain())}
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
          unsaved={matches.isFailing ? reports.record() : undefined}
          isInPlay={(id) => matches.isInPlay(id)}
          onOpen={(id) => attempt((sitting) => openStored(sitting, matches, id))}
          onDelete={(id) => open({ kind: "delete", id })}
          onOpenFile={onOpenFile}
        />
      );
    case "delete": {
      const onYes = (): void => {
        send((sitting) => deleteStored(sitting, matches, dialog.id));
        back();
      };
      return (
        <Ask title={words.delete} yes={words.delete} no={words.cancel} onYes={onYes} onNo={back}>
          <p>{words.deleteAsk}</p>
        </Ask>
      );
    }
    case "learn":
      return <Learn words={words} onStart={(lesson) => send((sitting) => sitting.startLesson(lesson))} />;
    case "rules":
      return <Rules words={words} first={view.variant} />;
    case "fair-dice":
      return <FairDice words={words} names={names} fairness={reports.fairness()} />;
    case "exchange":
      return (
        <Exchange
          words={words}
          exports={reports.exports()}
          pageUrl={actions.pageUrl()}
          onSave={save}
          onOpen={onOpenFile}
          onPlay={(variant, position, roll) => attempt((sitting) => sitting.startFrom(variant, position, roll))}
        />
      );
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
    case "leave": {
      const onYes = (): void => send((sitting) => sitting.agreeToLeave());
      return (
        <Ask
          title={words.leaveTitle}
          yes={words.leave}
          no={words.cancel}
          onYes={onYes}
          onNo={back}
          isRisky={!matches.isKeeping}
        >
          {matches.isKeeping ? <p>{words.leaveMatch}</p> : <p class="error">{words.leaveUnsaved}</p>}
          <button class="primary" name="save-file" hidden={matches.isKeeping} onClick={() => save("json")}>
            {words.saveFile}
          </button>
        </Ask>
      );
    }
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
