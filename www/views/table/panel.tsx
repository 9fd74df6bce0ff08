// All that stands around the board: the players, what is happening, and the few buttons.

import type { ComponentChildren, JSX } from "preact";
import type { Card, Part, Standing, View } from "../../generated/app.js";
import { directionOf } from "../../strings/format.js";
import type { Language, Words } from "../../strings/index.js";
import { nameOf } from "../../strings/phrases.js";
import { Checker } from "../widgets/colours.js";
import { Icon } from "../widgets/icon.js";
import { Actions } from "./actions.js";
import { Status } from "./status.js";
import { Strip } from "./strip.js";

interface Props {
  words: Words;
  view: View;
  showsPips: boolean;
  /** In place of the view's own. */
  detail: string | undefined;
  /** Whether a dialog lies over it. */
  isCovered: boolean;
  onMenu: () => void;
  onPress: (part: Part) => void;
  onPick: (index: number) => void;
  onDetails: () => void;
  onLeave: () => void;
  standing: () => Standing;
  onDaily: () => void;
  onLanguage: (language: Language) => void;
  /** The notice, the board, and whatever stands with it. */
  children: ComponentChildren;
}

export function Panel(props: Props): JSX.Element {
  const { words, view, showsPips, standing, onPick, onDetails, onDaily, onLanguage } = props;
  const { offers, extra } = view.controls;
  const [near, far] = view.cards;
  const classes = ["layout", extra && "has-extra", view.isAlone && "alone", view.details && "detailed"];
  return (
    <div class={classes.filter(Boolean).join(" ")} data-mode={view.mode} tabIndex={-1} inert={props.isCovered}>
      <div class="title">
        <strong>{words.variants[view.variant]}</strong>
        <span>{captionOf(words, view)}</span>
      </div>
      <button
        class="square"
        part="menu"
        aria-haspopup="dialog"
        aria-label={words.menu}
        hidden={view.isAlone || view.mode === "editor"}
        onClick={props.onMenu}
      >
        <Icon name="menu" />
      </button>
      <Player words={words} seat="far" card={far} goal={view.matchTo} showsPips={showsPips} />
      <Player words={words} seat="near" card={near} goal={view.matchTo} showsPips={showsPips} />
      {props.children}
      <Status words={words} controls={view.controls} detail={props.detail} />
      <div class="extra">
        {extra && (
          <Strip
            {...{ words, extra, standing, onPick, onDetails, onDaily, onLanguage }}
            isDetailed={view.details !== null}
            onLeave={view.isAlone && view.mode === "review" ? undefined : props.onLeave}
          />
        )}
      </div>
      <Actions words={words} offers={offers} isCovered={props.isCovered} onPress={props.onPress} />
    </div>
  );
}

function captionOf(words: Words, { caption, matchTo, isCrawford, mode, cards, isAlone, bookmark }: View): string {
  // An author who has given no length has none in mind.
  const parts =
    caption !== "match" ? [words.captions[caption]] : isAlone && matchTo === 1 ? [] : [words.length(matchTo)];
  if (bookmark && matchTo !== 1) parts.push(words.gameNumber(bookmark.game));
  // A problem's banner takes the place of the players, and its answer may depend on their score.
  if (mode === "quiz" && caption !== "match" && matchTo > 1)
    parts.push(words.needs(matchTo - cards[0].score, matchTo - cards[1].score));
  if (isCrawford) parts.push(words.crawford);
  return parts.join(" · ");
}

function Player(props: { words: Words; seat: string; card: Card; goal: number; showsPips: boolean }): JSX.Element {
  const { words, seat, card, goal, showsPips } = props;
  return (
    <div class={`card ${seat}`} aria-current={card.isOnTurn}>
      <Checker side={card.side} label={words.sides[card.side]} />
      <p>
        <strong dir={card.name.type === "given" ? directionOf(card.name.text) : undefined}>
          {nameOf(words, card.name)}
        </strong>
        <span>{showsPips && words.pips(card.pips)}</span>
      </p>
      <b>
        <span class="unseen">{words.score} </span>
        <bdi dir="ltr">
          <span>{card.score}</span>
          <small>{goal > 1 && `/${goal}`}</small>
        </bdi>
      </b>
    </div>
  );
}
