// The end of a game or of the match.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Card, Climb, Finish, Level, Offer, Part, Triumph, View } from "../../generated/app.js";
import type { Installer } from "../../platform/installing.js";
import type { Settings } from "../../platform/storage/settings.js";
import type { AllWords } from "../../strings/index.js";
import { nameOf, say } from "../../strings/phrases.js";
import { Checker } from "../widgets/colours.js";
import { Row } from "../widgets/displays.js";
import { Frame } from "../widgets/frame.js";
import { Install } from "../widgets/install.js";
import { Medal } from "../widgets/medal.js";
import { QuickToggle } from "../widgets/quick-toggle.js";
import { unlessResting, useRest } from "../widgets/rest.js";

/** It comes up by itself, while the player may still be pressing. */
const READING_MS = 900;
const SPARKS: Record<Triumph, number> = { win: 10, mars: 18, match: 30 };

interface Props {
  words: AllWords;
  view: View;
  finish: Finish;
  /** Nothing, unless this is the one time that quick play is offered. */
  quick: boolean | undefined;
  installer: Installer | undefined;
  onPress: (part: Part) => void;
  onChallenge: (level: Level) => void;
  onLearn: () => void;
  onChange: (changes: Partial<Settings>) => void;
  /** Stands under the result. */
  children: ComponentChildren;
}

export function Ending(props: Props): JSX.Element {
  const { words, view, finish, quick, onPress } = props;
  const { headline, detail, offers } = finish.controls;
  const { triumph, climb } = finish;
  const [installer] = useState(() => props.installer);
  const isResting = useRest(undefined, { isNew: true, milliseconds: READING_MS });
  const seat = ({ side, score, name }: Card): JSX.Element => (
    <p class={side === finish.winner ? "winner" : ""}>
      <Checker side={side} />
      <b>{score}</b>
      <span>{nameOf(words, name)}</span>
    </p>
  );
  const action = ({ part, button }: Offer): JSX.Element => (
    <button
      {...(part === "next" ? { name: "onward", class: "primary", "data-first": true } : { name: button })}
      {...unlessResting(isResting, () => onPress(part))}
    >
      {words.buttons[button]}
    </button>
  );
  return (
    <Frame kind="ending" title={say(words, headline)} footer={offers.filter(({ isEnabled }) => isEnabled).map(action)}>
      {triumph && (
        <div class={`triumph ${triumph}`} aria-hidden="true">
          {Array.from({ length: SPARKS[triumph] }, (_, index) => (
            <i style={`--turn: ${index / SPARKS[triumph]}; --reach: ${(index * 7) % 5}`} />
          ))}
          <Medal of={climb?.emblem && triumph === "win" ? climb.opponent : triumph} />
          <b>{words.cheers[triumph === "mars" ? finish.ending : triumph]}</b>
        </div>
      )}
      <div class="scores">
        {seat(view.cards[0])}
        <span>{words.length(view.matchTo)}</span>
        {seat(view.cards[1])}
      </div>
      <p>{say(words, detail)}</p>
      {props.children}
      <div class="offers" inert={isResting}>
        {climb && <Climbing words={words} climb={climb} onChallenge={props.onChallenge} />}
        {finish.isGuided && <Row name="learn" icon="cap" label={words.playingWell} onClick={props.onLearn} />}
        {quick !== undefined && <QuickToggle words={words} value={quick} onChange={props.onChange} />}
        {quick === undefined && installer && !finish.isPractice && <Install words={words} installer={installer} />}
      </div>
    </Frame>
  );
}

/** The suggestion waits for the match's rating, in a place that is kept for it. */
function Climbing(props: { words: AllWords; climb: Climb; onChallenge: (level: Level) => void }): JSX.Element {
  const { words, onChallenge } = props;
  const { opponent, emblem, next } = props.climb;
  const name = (level: Level): string => nameOf(words, { type: "computer", level });
  const advice = next === null ? "pending" : next > opponent ? "up" : next < opponent ? "down" : "same";
  return (
    <>
      {emblem && (
        <p class="emblem">
          <Medal of={opponent} />
          {words.newEmblem(name(opponent))}
        </p>
      )}
      <button class="row" name="next-opponent" disabled={next === null} onClick={() => onChallenge(next ?? opponent)}>
        <Medal of={next ?? opponent} isEarned={false} />
        <span>
          {next === null ? words.nextOpponent : words.challenge(name(next))}
          <small>{words.advice[advice]}</small>
        </span>
      </button>
    </>
  );
}
