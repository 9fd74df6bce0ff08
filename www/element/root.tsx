// The page's state as DOM. Drawing it changes nothing: all that the player does goes to the actions.

import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { DialogActions } from "../views/dialogs/props.js";
import { type Dialog, isRemote } from "../views/dialogs/kinds.js";
import type { Part } from "../generated/app.js";
import { pageUrl } from "../platform/host.js";
import { LANGUAGES } from "../strings/index.js";
import { Board, type Geometry } from "../views/table/board.js";
import { Chooser } from "../views/table/chooser.js";
import { handleKey } from "../views/table/keyboard.js";
import { Log } from "../views/table/log.js";
import { NoticeBar } from "../views/table/notices.js";
import { Layout } from "../views/table/layout.js";
import { type Exit, DialogExit } from "../views/widgets/dialog-exit.js";
import type { PageState } from "./page-state.js";

export interface Actions extends DialogActions {
  change: (changes: Partial<PageState>) => void;
}

export function Root(props: { state: PageState; geometry?: Geometry; actions: Actions }): JSX.Element {
  const { geometry, actions } = props;
  const state = useTermsOfMatch(props.state);
  const { view, labels, settings, dialogs, notice } = state;
  const { words } = state.loaded;
  const { send } = actions;
  const isCovered = dialogs.length > 0;
  const press = (part: Part): void => send({ press: part });
  const onKey = (event: KeyboardEvent): void =>
    handleKey(event, {
      isReview: view.screen === "review",
      isInDialog: isCovered,
      press,
      deselect: () => send({ board: "deselect" }),
      leaveDialog: actions.back,
    });
  // An offered cube lies where the player taps to roll, so a tap on it is no answer.
  const cubeUse = view.panel.buttons.find(({ part, isEnabled }) => isEnabled && part === "double");
  // Frames of an animation draw too, so the board and the layout are each worked out again only when what it shows has changed.
  const board = useMemo(
    () => (
      <Board
        words={words}
        labels={labels}
        board={settings.board}
        geometry={geometry}
        cubeUse={cubeUse}
        onPress={press}
      />
    ),
    [words, labels, settings.board, geometry, cubeUse?.part],
  );
  const { study, replay, remote, hasAnswered = false, loaded } = state;
  const panel = useMemo(
    () => (
      <Layout
        words={words}
        view={view}
        showsPips={settings.pips}
        detail={remote?.play.status(state)}
        isCovered={isCovered}
        Edge={state.loaded.Edge}
        Timeline={replay?.Timeline}
        onMenu={(isFar) => actions.open({ kind: "menu", isFar })}
        onOpen={(kind) => actions.open({ kind })}
        onLanguage={(language) => actions.changeSettings({ language })}
        send={send}
      >
        <NoticeBar words={words} notice={notice} onDismiss={() => actions.change({ notice: undefined })} send={send} />
        {board}
        {view.screen === "welcome" && (
          <Chooser words={words} view={view} canInvite={Boolean(pageUrl(actions.host))} send={send} />
        )}
        {replay && (view.isAlone || view.reviewPlace) && (
          <replay.AuthorNotes view={view} host={actions.host} hasAnswered={hasAnswered} />
        )}
        {study && loaded.Dialog && (
          <study.Study
            words={loaded.words}
            view={view}
            host={actions.host}
            send={send}
            onShare={() => actions.open({ kind: "share" })}
          />
        )}
        {loaded.Dialog && remote?.play.linkAndNotices(loaded.words, state)}
      </Layout>
    ),
    // An author's words, and what a distant friend does, may change at any time.
    [words, view, settings.pips, isCovered, notice, board, study, replay, (view.isAlone || remote) && state],
  );
  return (
    <div
      class="root"
      lang={words.code}
      dir={LANGUAGES[words.code].direction}
      data-theme={settings.theme}
      onKeyDown={onKey}
      onKeyPress={onKey}
      onKeyUp={onKey}
    >
      {panel}
      <Log words={words} log={state.log} />
      <Backdrop state={state} actions={actions} />
    </div>
  );
}

/** A language may have other words for a match with the cube. */
function useTermsOfMatch(state: PageState): PageState {
  const { loaded, view } = state;
  const reworded = useMemo(
    () => loaded.Dialog && { ...loaded, words: loaded.words.inTournament(loaded.words) },
    [loaded],
  );
  return useMemo(() => (view.isTournament && reworded ? { ...state, loaded: reworded } : state), [state]);
}

/** Face to face, dialogs are turned to the player who has opened the menu, or else to the one who is to act. */
function isForFarPlayer({ dialogs: [first], view: { facing, cards } }: PageState): boolean {
  return facing !== null && (first?.kind === "menu" ? first.isFar === true : facing.active === cards[1].side);
}

/** The dialogs, one above another. */
function Backdrop({ state, actions }: { state: PageState; actions: Actions }): JSX.Element {
  const { loaded, dialogs, view, settings } = state;
  const { words } = loaded;
  // Only a press that both starts and ends on the backdrop closes it, and so not the tail of the tap that opened it.
  const isPressed = useRef(false);
  const holdsChoices = (): boolean =>
    dialogs.some(({ kind }) => kind === "link" || (kind === "new-match" && actions.app.form()?.isChanged));
  const exit: Exit =
    dialogs.length > 1
      ? { icon: "back", label: words.goBack, onClick: actions.back }
      : { icon: "close", label: words.close, onClick: actions.back };
  const content = (dialog: Dialog): JSX.Element => {
    const remote = state.remote?.play;
    if (loaded.Dialog && (remote || !isRemote(dialog))) {
      return <loaded.Dialog {...actions} {...{ dialog, view, settings, remote }} words={loaded.words} />;
    }
    return (
      <p class="loading" role="status" tabIndex={-1}>
        {LANGUAGES[words.code].loading}
      </p>
    );
  };
  return (
    <div
      class={isForFarPlayer(state) ? "backdrop turned" : "backdrop"}
      hidden={!dialogs.length}
      onPointerDown={(event) => (isPressed.current = event.target === event.currentTarget)}
      onClick={(event) =>
        isPressed.current && !holdsChoices() && event.target === event.currentTarget && actions.closeDialogs()
      }
    >
      {dialogs.map((dialog) => (
        <DialogExit.Provider key={dialog} value={dialog === dialogs.at(-1) ? exit : undefined}>
          {content(dialog)}
        </DialogExit.Provider>
      ))}
    </div>
  );
}
