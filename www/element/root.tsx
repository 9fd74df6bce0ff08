// A screen as DOM. Drawing it changes nothing: all that the player does goes to the actions.

import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { DialogActions } from "../views/dialogs/index.js";
import { type Dialog, isRemote } from "../views/dialogs/kinds.js";
import type { Part } from "../generated/app.js";
import { today } from "../platform/calendar.js";
import { LANGUAGES } from "../strings/index.js";
import { Board, type Geometry } from "../views/table/board.js";
import { handleKey } from "../views/table/keyboard.js";
import { Log } from "../views/table/log.js";
import { Notes } from "../views/table/notes.js";
import { NoticeBar } from "../views/table/notices.js";
import { Panel } from "../views/table/panel.js";
import { type Exit, WayOut } from "../views/widgets/way-out.js";
import type { Screen } from "./screen.js";

export interface Actions extends DialogActions {
  closeDialogs: () => void;
  change: (changes: Partial<Screen>) => void;
}

export function Root(props: { screen: Screen; geometry?: Geometry; actions: Actions }): JSX.Element {
  const { screen, geometry, actions } = props;
  const { view, labels, settings, dialogs, notice } = screen;
  const { words } = screen.loaded;
  const { send } = actions;
  const isCovered = dialogs.length > 0;
  const press = (part: Part): void => void send((app) => app.press(part));
  const onKey = (event: KeyboardEvent): void =>
    handleKey(event, {
      isReview: view.mode === "review",
      isInDialog: isCovered,
      press,
      letGo: () => send((app) => app.letGo()),
      leaveDialog: actions.back,
    });
  // An offered cube lies where the player taps to roll, so a tap on it is no answer.
  const cubeUse = view.controls.offers.find(({ part, isEnabled }) => isEnabled && part === "double");
  // Frames of an animation draw too, so each of these two is worked out again only when what it shows has changed.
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
  const { study, remote, editor, hasAnswered = false, loaded } = screen;
  const panel = useMemo(
    () => (
      <Panel
        words={words}
        view={view}
        showsPips={settings.pips}
        detail={remote?.play.status(screen)}
        isCovered={isCovered}
        onMenu={() => actions.open({ kind: "menu" })}
        onPress={press}
        onPick={(index) => send((app) => app.pick(index))}
        standing={() => actions.reports.standing(view.variant, today())}
        onDaily={() => send((app) => app.startDaily(view.variant, today()))}
        onLanguage={(language) => actions.changeSettings({ language })}
        onDetails={() => send((app) => app.setFilter(!view.details, null))}
        onLeave={() => send((app) => app.leave())}
      >
        <NoticeBar
          words={words}
          notice={notice}
          onDismiss={() => actions.change({ notice: undefined })}
          onStartAgain={() => send((app) => app.startAgain())}
        />
        {board}
        {view.isAlone && <Notes host={actions.host} bookmark={view.bookmark} hasAnswered={hasAnswered} />}
        {study && loaded.Dialog && <study.Study words={loaded.words} view={view} editor={editor} actions={actions} />}
        {loaded.Dialog && remote?.play.linkAndNotices(loaded.words, screen)}
      </Panel>
    ),
    // An author's words, and what a distant friend does, may change at any time.
    [words, view, settings.pips, isCovered, notice, board, study, editor, (view.isAlone || remote) && screen],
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
      <Log words={words} log={screen.log} />
      <Veil screen={screen} actions={actions} />
    </div>
  );
}

/** The dialogs, one above another. */
function Veil({ screen, actions }: { screen: Screen; actions: Actions }): JSX.Element {
  const { loaded, dialogs, view, settings } = screen;
  const { words } = loaded;
  // Only a press that both starts and ends on the veil closes it, and so not the tail of the tap that opened it.
  const isPressed = useRef(false);
  const holdsChoices = dialogs.some(({ kind }) => kind === "link" || (screen.draft && kind === "new-match"));
  const exit: Exit =
    dialogs.length > 1
      ? { icon: "back", label: words.goBack, onClick: actions.back }
      : { icon: "close", label: words.close, onClick: actions.back };
  const content = (dialog: Dialog): JSX.Element => {
    const [draft, remote] = [screen.draft, screen.remote?.play];
    if (loaded.Dialog && (remote || !isRemote(dialog))) {
      return <loaded.Dialog {...{ dialog, view, settings, draft, remote, actions }} words={loaded.words} />;
    }
    return (
      <p class="loading" role="status" tabIndex={-1}>
        {LANGUAGES[words.code].loading}
      </p>
    );
  };
  return (
    <div
      class="veil"
      hidden={!dialogs.length}
      onPointerDown={(event) => (isPressed.current = event.target === event.currentTarget)}
      onClick={(event) =>
        isPressed.current && !holdsChoices && event.target === event.currentTarget && actions.closeDialogs()
      }
    >
      {dialogs.map((dialog) => (
        <WayOut.Provider key={dialog} value={dialog === dialogs.at(-1) ? exit : undefined}>
          {content(dialog)}
        </WayOut.Provider>
      ))}
    </div>
  );
}
