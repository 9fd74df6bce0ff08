// A screen as DOM. Drawing it changes nothing: all that the player does goes to the actions.

import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { DialogActions } from "../dialogs/index.js";
import type { Dialog } from "../dialogs/kinds.js";
import { NewMatch } from "../dialogs/new-match.js";
import { FACTS, type Part } from "../generated/table.js";
import { SPLASH } from "../strings/splash.js";
import { Board, type Geometry } from "../table/board.js";
import { handleKey } from "../table/keyboard.js";
import { Log } from "../table/log.js";
import { NoticeBar } from "../table/notices.js";
import { Panel } from "../table/panel.js";
import { type Exit, WayOut } from "../ui/frame.js";
import { loadsLater, type Screen } from "./screen.js";

export interface Actions extends DialogActions {
  closeDialogs: () => void;
  change: (changes: Partial<Screen>) => void;
}

export function Root(props: { screen: Screen; geometry?: Geometry; actions: Actions }): JSX.Element {
  const { screen, geometry, actions } = props;
  const { view, mirror, settings, dialogs, notice } = screen;
  const { words } = screen.loaded;
  const { send } = actions;
  const isCovered = dialogs.length > 0;
  const press = (part: Part): void => void send((sitting) => sitting.press(part));
  const onKey = (event: KeyboardEvent): void =>
    handleKey(event, {
      isReview: view.mode === "review",
      isInDialog: isCovered,
      press,
      letGo: () => send((sitting) => sitting.letGo()),
      leaveDialog: actions.back,
    });
  // Frames of an animation draw too, so each of these two is worked out again only when what it shows has changed.
  const board = useMemo(() => <Board words={words} mirror={mirror} geometry={geometry} />, [words, mirror, geometry]);
  const panel = useMemo(
    () => (
      <Panel
        words={words}
        view={view}
        showsPips={settings.pips}
        isCovered={isCovered}
        onMenu={() => actions.open({ kind: "menu" })}
        onPress={press}
        onPick={(index) => send((sitting) => sitting.pick(index))}
        onLeave={() => send((sitting) => sitting.returnToMatch())}
      >
        <NoticeBar
          words={words}
          notice={notice}
          onDismiss={() => actions.change({ notice: undefined })}
          onStartAgain={() => send((sitting) => sitting.startAgain())}
        />
        {board}
      </Panel>
    ),
    [words, view, settings.pips, isCovered, notice, board],
  );
  return (
    <div
      class="root"
      lang={words.code}
      dir={SPLASH[words.code].direction}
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
  const holdsChoices = screen.draft && dialogs.some((dialog) => !loadsLater(dialog));
  const exit: Exit =
    dialogs.length > 1
      ? { icon: "back", label: words.goBack, onClick: actions.back }
      : { icon: "close", label: words.close, onClick: actions.back };
  const content = (dialog: Dialog): JSX.Element => {
    if (dialog.kind === "welcome" || dialog.kind === "new-match") {
      return (
        <NewMatch
          words={words}
          isWelcome={dialog.kind === "welcome"}
          draft={screen.draft ?? actions.reports.precedent()}
          onChange={(draft) => actions.change({ draft })}
          onStart={(options, players) => actions.attempt((sitting) => sitting.start(options, players))}
          onLearn={(variant) => actions.send((sitting) => sitting.startLesson(FACTS[variant].lessons[0]))}
          onLanguage={(language) => actions.changeSettings({ language })}
        />
      );
    }
    if (loaded.Dialog) return <loaded.Dialog {...{ dialog, view, settings, actions }} words={loaded.words} />;
    return (
      <p class="loading" role="status" tabIndex={-1}>
        {SPLASH[words.code].loading}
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
