// All that stands around the board: the players, what is happening, and the few buttons.

import type { ComponentChildren, JSX } from "preact";
import { type Card, type Offer, type Part, PARTS, type View } from "../generated/table.js";
import type { Words } from "../strings/index.js";
import { nameOf, say } from "../strings/phrases.js";
import { Icon, type IconName } from "../ui/icon.js";
import { Strip } from "./strip.js";

const PRIMARY: Part[] = ["roll", "confirm", "next", "retry"];
const PICTURES: Partial<Record<Part, IconName>> = { previous: "back", forward: "forward" };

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
  const { headline, aside, detail, isWarning, offers, extra } = view.controls;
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
      <div class="status" part="status">
        <p class="headline">
          <span>{say(words, headline)}</span>
          <small>{aside && say(words, aside)}</small>
        </p>
        <p class={`detail${isWarning ? " warning" : ""}`}>{say(words, detail)}</p>
      </div>
      <div class="extra">
        {extra && <Strip words={words} extra={extra} onPick={props.onPick} onLeave={props.onLeave} />}
      </div>
      <div class="actions">
        {PARTS.map((part) => (
          <Action
            words={words}
            part={part}
            offer={offers.find((offer) => offer.part === part)}
            onPress={props.onPress}
          />
        ))}
      </div>
    </div>
  );
}

function Player(props: { words: Words; seat: string; card: Card; goal: number; showsPips: boolean }): JSX.Element {
  const { words, seat, card, goal, showsPips } = props;
  return (
    <div class={`card ${seat}`} aria-current={card.isOnTurn}>
      <i class={`checker ${card.side}`} role="img" aria-label={words.sides[card.side]} />
      <p>
        <strong>{nameOf(words, card.name)}</strong>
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

/** With no offer it is hidden, and still there for a host's styles and scripts. */
function Action(props: { words: Words; part: Part; offer?: Offer; onPress: (part: Part) => void }): JSX.Element {
  const { words, part, offer, onPress } = props;
  const label = offer && words.buttons[offer.button];
  const picture = PICTURES[part];
  return (
    <button
      part={part}
      class={PRIMARY.includes(part) ? "primary" : undefined}
      hidden={!offer}
      disabled={!offer?.isEnabled}
      aria-label={picture && label}
      onClick={() => onPress(part)}
    >
      {picture ? <Icon name={picture} /> : label}
    </button>
  );
}
