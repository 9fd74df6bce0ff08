// All that stands around the board: the players, what is happening, and the few buttons.

import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import type { View } from "../../generated/app.js";
import type { Send } from "../../platform/app.js";
import type { Language, Words } from "../../strings/index.js";
import { matchesLine } from "../../strings/phrases.js";
import { remarkText } from "../../strings/remarks.js";
import { Icon } from "../widgets/icon.js";
import { Actions } from "./actions.js";
import { Player } from "./player.js";
import { Status } from "./status.js";
import { Strip, type TimelineProps } from "./strip.js";

/** One player's edge of the screen, when two sit face to face. */
export interface EdgeProps {
  words: Words;
  view: View;
  seat: "near" | "far";
  showsPips: boolean;
  isCovered: boolean;
  /** What the player who is waiting reads under the headline. */
  caption: string;
  onMenu: () => void;
  send: Send;
}

interface Props {
  words: Words;
  view: View;
  showsPips: boolean;
  /** A status line to show in place of the view's own. */
  detail: string | undefined;
  /** Whether a dialog lies over the table. */
  isCovered: boolean;
  /** It loads with the dialogs. */
  Edge: FunctionComponent<EdgeProps> | undefined;
  /** It loads with the part for replays. */
  Timeline: FunctionComponent<TimelineProps> | undefined;
  onMenu: (isFar: boolean) => void;
  send: Send;
  onOpen: (dialog: "note" | "share") => void;
  onLanguage: (language: Language) => void;
  /** The notice, the board, and whatever stands with it. */
  children: ComponentChildren;
}

export function Layout(props: Props): JSX.Element {
  const { words, view, showsPips, isCovered, send, onMenu } = props;
  const Edge = view.facing ? props.Edge : undefined;
  const caption = view.runningScore ? matchesLine(words, view.runningScore) : captionOf(words, view);
  const edge = (seat: EdgeProps["seat"]): JSX.Element | undefined =>
    Edge && (
      <Edge {...{ words, view, seat, showsPips, isCovered, caption, send }} onMenu={() => onMenu(seat === "far")} />
    );
  const classes = Edge
    ? ["facing"]
    : [view.panel.strip && "has-extra", view.isAlone && "alone", view.reviewDetails && "detailed"];
  return (
    <div
      class={["layout", ...classes].filter(Boolean).join(" ")}
      data-screen={view.screen}
      tabIndex={-1}
      inert={isCovered}
    >
      {edge("far") ?? <BeforeBoard {...props} />}
      {props.children}
      {edge("near") ?? <AfterBoard {...props} />}
    </div>
  );
}

function BeforeBoard({ words, view, showsPips, onMenu }: Props): JSX.Element {
  const { runningScore, cards } = view;
  const remark = view.remark && remarkText(words, view.remark);
  return (
    <>
      <div class="title">
        <strong>{words.variants[view.variant]}</strong>
        <span>{captionOf(words, view)}</span>
      </div>
      {view.screen === "play" && runningScore && <p class="speech">{matchesLine(words, runningScore)}</p>}
      {remark && <p class="speech remark">{remark}</p>}
      <button
        class="square"
        part="menu"
        aria-haspopup="dialog"
        aria-label={words.menu}
        hidden={view.isAlone || view.screen === "editor"}
        onClick={() => onMenu(false)}
      >
        <Icon name="menu" />
      </button>
      <Player words={words} seat="far" card={cards[1]} goal={view.matchTo} showsPips={showsPips} />
      <Player words={words} seat="near" card={cards[0]} goal={view.matchTo} showsPips={showsPips} />
    </>
  );
}

function AfterBoard({ words, view, detail, isCovered, send, Timeline, onOpen, onLanguage }: Props): JSX.Element {
  const { buttons, strip } = view.panel;
  const runningScore =
    view.screen === "welcome" && view.runningScore ? matchesLine(words, view.runningScore) : undefined;
  return (
    <>
      <Status words={words} panel={view.panel} detail={runningScore ?? detail} />
      <div class="extra">{strip && <Strip {...{ words, strip, view, send, Timeline, onOpen, onLanguage }} />}</div>
      <Actions words={words} buttons={buttons} isCovered={isCovered} onPress={(press) => send({ press })} />
    </>
  );
}

/** What stands beside the game's name. */
function captionOf(words: Words, view: View): string {
  const { screen, matchTo, isCrawford, cards, isAlone, reviewPlace } = view;
  const captions: Partial<Record<string, string>> = words.captions;
  const activity = view.isGuided ? "guided" : view.isPractice ? "practice" : isAlone && !view.editor ? "" : screen;
  const caption = captions[activity];
  // An author who has given no length has none in mind, and nor has the problem of the day.
  const hasNoLength = isAlone && (matchTo === 1 || view.panel.strip?.type === "banner");
  const parts = caption ? [caption] : hasNoLength ? [] : [words.length(matchTo, view.isTournament)];
  if (reviewPlace && matchTo !== 1) parts.push(words.gameNumber(reviewPlace.game));
  // A problem's banner takes the place of the players, and its answer may depend on their score.
  if (screen === "problem" && caption && matchTo > 1)
    parts.push(words.needs(matchTo - cards[0].score, matchTo - cards[1].score));
  if (isCrawford) parts.push(words.crawford);
  return parts.join(" · ");
}
