// The dialogs that load later. This gives each the few values and callbacks that it needs, and none knows another.

import type { JSX } from "preact";
import { summarize, type App } from "#app-wasm";
import type { Fault, View } from "../../generated/app.js";
import type { Remote } from "../remote/index.js";
import { today } from "../../platform/calendar.js";
import type { Extras } from "../../platform/load-extras.js";
import { download } from "../../platform/files.js";
import { pageUrl } from "../../platform/host.js";
import { installerOf } from "../../platform/installing.js";
import { wholePageOf } from "../../platform/whole-page.js";
import { deleteStored, openStored } from "../../platform/storage/library.js";
import type { Matches } from "../../platform/storage/matches.js";
import type { Settings } from "../../platform/storage/settings.js";
import type { AllWords, Language } from "../../strings/index.js";
import { nameOf } from "../../strings/phrases.js";
import { Ask } from "../widgets/ask.js";
import { importAnything } from "./import.js";
import { Challenges } from "./challenges.js";
import { DailyResult } from "./daily.js";
import { Ending } from "./ending.js";
import { EnterDice } from "./enter-dice.js";
import { Exchange } from "./exchange.js";
import { FairDice } from "./fair-dice.js";
import { MatchesDialog } from "./matches.js";
import type { Dialog } from "./kinds.js";
import { Learn } from "./learn.js";
import { MenuDialog } from "./menu.js";
import { type Draft, draftOf, NewMatch } from "./new-match.js";
import { Resign } from "./resign.js";
import { Rules } from "./rules.js";
import { SettingsDialog } from "./settings.js";
import { ScoreSheet } from "./sheet.js";
import { ProgressDialog, SummaryDialog } from "./summary.js";
import { Warnings } from "./warnings.js";

export { default as css } from "#later-styles";

type Report =
  | "menu"
  | "precedent"
  | "finish"
  | "sheet"
  | "journal"
  | "exports"
  | "summary"
  | "record"
  | "archive"
  | "course"
  | "standing";

export interface DialogActions {
  /** What can be asked of the app without changing it. */
  reports: Pick<App, Report>;
  matches: Matches;
  host: Element;
  send: <T>(message: (app: App) => T) => T | undefined;
  /** Sends a message that holds the player's input, and gives the fault if it is refused. */
  attempt: (message: (app: App) => void) => Fault | undefined;
  open: (dialog: Dialog) => void;
  back: () => void;
  /** Opens the editor on the position on show. */
  edit: (extras: Extras) => void;
  /** With no changes, it only draws again. */
  change: (changes: { draft?: Draft }) => void;
  changeSettings: (changes: Partial<Settings>) => void;
  loadRemote: () => Promise<Remote | undefined>;
}

interface Props {
  dialog: Dialog;
  words: AllWords;
  view: View;
  settings: Settings;
  draft: Draft | undefined;
  remote: Remote | undefined;
  actions: DialogActions;
}

const withFriend = (draft: Draft): Draft => ({ ...draft, players: { ...draft.players, opponent: "remote" } });

export function AnyDialog({ dialog, words, view, settings, draft, remote, actions }: Props): JSX.Element | null {
  const { reports, matches, send, attempt, open, back, changeSettings } = actions;
  const [near, far] = view.cards;
  const names = { white: "", black: "", [near.side]: nameOf(words, near.name), [far.side]: nameOf(words, far.name) };
  const review = (): void => send((app) => app.startReview());
  const onLanguage = (language: Language): void => changeSettings({ language });
  const save = (): void => download(reports.record(), reports.exports().started, "json");

  switch (dialog.kind) {
    case "menu":
      return (
        <MenuDialog
          words={words}
          menu={reports.menu()}
          pageUrl={pageUrl(actions.host)}
          canGoOffline={wholePageOf(actions.host)?.canGoOffline ?? false}
          installer={installerOf(actions.host)}
          onOpen={(kind) => open({ kind })}
          onInvite={() => {
            if (draft) actions.change({ draft: withFriend(draft) });
            open({ kind: "new-match", isInviting: true });
          }}
          onReview={review}
          onStartAgain={() => send((app) => app.startAgain())}
          onLanguage={onLanguage}
        />
      );
    case "new-match":
      return (
        <NewMatch
          words={words}
          draft={draft ?? (dialog.isInviting ? withFriend(draftOf(reports.precedent())) : draftOf(reports.precedent()))}
          canInvite={Boolean(pageUrl(actions.host))}
          onChange={(draft) => actions.change({ draft })}
          onStart={(options, players) => attempt((app) => app.start(options, players))}
          onLearn={() => open({ kind: "learn" })}
        />
      );
    case "sheet":
      return <ScoreSheet words={words} names={names} matchTo={view.matchTo} sheet={reports.sheet()} />;
    case "matches":
      return (
        <MatchesDialog
          words={words}
          slots={matches.all()}
          unsaved={matches.isFailing ? reports.record() : undefined}
          archive={(records) => reports.archive(records)}
          isInPlay={(id) => matches.isInPlay(id)}
          summaryOf={(record, glance) =>
            remote?.rowStatus(
              words,
              glance,
              glance.address && (JSON.parse(record) as { options: { seed: string } }).options.seed,
            )
          }
          onListRemote={() => void actions.loadRemote()}
          onOpen={(id) => attempt((app) => openStored(app, matches, id))}
          onDelete={(id) => open({ kind: "delete", id })}
          onOpenFile={(file) => importAnything(file, {}, words.code, actions)}
        />
      );
    case "delete": {
      const { address, isOver } = summarize(matches.slot(dialog.id).text) ?? {};
      const onYes = (): void => {
        send((app) => deleteStored(app, matches, dialog.id));
        if (address) void actions.loadRemote().then((loaded) => loaded?.forget(address));
        back();
      };
      return (
        <Ask title={words.delete} yes={words.delete} no={words.cancel} onYes={onYes} onNo={back}>
          <p>{words.deleteAsk}</p>
          {address && !isOver && <p class="quiet">{`${words.remoteOnlyHere} ${words.friendNotTold}`}</p>}
        </Ask>
      );
    }
    case "learn":
      return (
        <Learn
          words={words}
          first={draft?.options.variant ?? view.variant}
          courseOf={(variant) => reports.course(variant)}
          onStart={(variant, lesson) => send((app) => app.startLesson(variant, lesson))}
          onGuided={(variant) => send((app) => app.startGuided(variant))}
        />
      );
    case "rules":
      return <Rules words={words} first={view.variant} board={settings.board} />;
    case "fair-dice":
      return <FairDice words={words} names={names} record={reports.record()} />;
    case "exchange":
      return (
        <Exchange
          words={words}
          exports={reports.exports()}
          pageUrl={pageUrl(actions.host)}
          brought={dialog.brought}
          onSave={save}
          onSaveMat={(extras) => download(extras.toMat(reports.record()), reports.exports().started, "mat")}
          onOpen={(brought, beside) => importAnything(brought, beside, words.code, actions)}
          onEdit={actions.edit}
        />
      );
    case "warnings": {
      const onOpen = (): void => {
        back();
        dialog.proceed();
      };
      return <Warnings {...dialog} words={words} onOpen={onOpen} onCancel={back} />;
    }
    case "settings":
      return <SettingsDialog words={words} settings={settings} onChange={changeSettings} />;
    case "resign":
      return (
        <Resign
          words={words}
          names={names}
          menu={reports.menu()}
          onResign={(side, points) => send((app) => app.resign(side, points))}
          onCancel={back}
        />
      );
    case "leave": {
      const onYes = (): void => send((app) => app.agreeToLeave());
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
          <button class="primary" name="save-file" hidden={matches.isKeeping} onClick={save}>
            {words.saveFile}
          </button>
        </Ask>
      );
    }
    case "discard-edits": {
      const onYes = (): void => send((app) => app.discardEdits());
      return (
        <Ask title={words.discardTitle} yes={words.discard} no={words.cancel} onYes={onYes} onNo={back} isRisky>
          <p>{words.discardEdits}</p>
        </Ask>
      );
    }
    case "enter-dice":
      return <EnterDice words={words} name={dialog.name} onEnter={(dice) => send((app) => app.enterDice(dice))} />;
    case "undo-turn": {
      const onYes = (): void => send((app) => app.undoTurn());
      return (
        <Ask title={words.undoTurnTitle} yes={words.buttons.undo} no={words.cancel} onYes={onYes} onNo={back}>
          <p>{words.undoTurn}</p>
        </Ask>
      );
    }
    case "ending": {
      const finish = reports.finish();
      return (
        finish && (
          <Ending
            {...{ words, view, finish }}
            quick={dialog.offersQuick ? settings.quick : undefined}
            installer={installerOf(actions.host)}
            onPress={(part) => send((app) => app.press(part))}
            onChallenge={(level) => send((app) => app.challenge(view.variant, level))}
            onLearn={() => open({ kind: "learn" })}
            onChange={changeSettings}
          >
            {!finish.isPractice && remote?.resultStatus(words, settings)}
          </Ending>
        )
      );
    }
    case "challenges":
      return (
        <Challenges
          words={words}
          first={view.variant}
          standingIn={(variant) => reports.standing(variant, today())}
          onDaily={(variant) => send((app) => app.startDaily(variant, today()))}
          onMistakes={(variant) => send((app) => app.startMistake(variant, today()))}
          onChallenge={(variant, level) => send((app) => app.challenge(variant, level))}
        />
      );
    case "daily":
      return (
        <DailyResult
          {...dialog}
          words={words}
          pageUrl={pageUrl(actions.host)}
          onLeave={() => send((app) => app.leave())}
        />
      );
    case "progress":
      return <ProgressDialog words={words} progress={view.progress} onCancel={back} onRetry={review} />;
    case "summary":
      return (
        <SummaryDialog
          words={words}
          names={[names[near.side], names[far.side]]}
          bookmark={view.bookmark}
          summarise={(game) => reports.summary(game)}
          onReplay={(turn) => send((app) => app.replay(turn))}
        />
      );
    default:
      return remote?.dialog(dialog, words, settings) ?? null;
  }
}
