// All that stands around the board: the players, what is happening, and the few buttons.

import type { ComponentChildren, JSX } from "preact";
import type { Card, Part, View } from "../generated/table.js";
import { directionOf } from "../strings/format.js";
import type { Words } from "../strings/index.js";
import { nameOf } from "../strings/phrases.js";
import { Checker } from "../ui/colours.js";
import { Icon } from "../ui/icon.js";
import { Actions } from "./actions.js";
import { Status } from "./status.js";
import { Strip } from "./strip.js";

interface Props {
  words: Words;
  view: View;
  showsPips: boolean;
  /** Whether a dialog lies over it. */
  isCovered: boolean;
  onMenu: () => void;
  onPress: (part: Part) => void;
  onPick: (index: number) => void;
  onLeave: () => void;
  /** The notice and the board. */
  children: ComponentChildren;
}

export function Panel(props: Props): JSX.Element {
  const { words, view, showsPips } = props;
  const { offers, extra } = view.controls;
  const [near, far] = view.cards;
  const subtitles = { play: words.length(view.matchTo), lesson: words.learn, review: words.buttons.review };
  return (
    <div class={`layout${extra ? " has-extra" : ""}`} data-mode={view.mode} tabIndex={-1} inert={props.isCovered}>
      <div class="title">
        <strong>{words.variants[view.variant]}</strong>
        <span>{subtitles[view.mode]}</span>
      </div>
      <button class="square" part="menu" aria-haspopup="dialog" aria-label={words.menu} onClick={props.onMenu}>
        <Icon name="menu" />
      </button>
      <Player words={words} seat="far" card={far} goal={view.matchTo} showsPips={showsPips} />
      <Player words={words} seat="near" card={near} goal={view.matchTo} showsPips={showsPips} />
      {props.children}
      <Status words={words} controls={view.controls} />
      <div class="extra">
        {extra && <Strip words={words} extra={extra} onPick={props.onPick} onLeave={props.onLeave} />}
      </div>
      <Actions words={words} offers={offers} onPress={props.onPress} />
    </div>
  );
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
