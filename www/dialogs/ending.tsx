// The end of a game or of the match.

import type { JSX } from "preact";
import type { Card, Finish, Offer, Part, View } from "../generated/table.js";
import type { Words } from "../strings/index.js";
import { nameOf, say } from "../strings/phrases.js";
import { Checker } from "../ui/colours.js";
import { Frame } from "../ui/frame.js";
import { unlessResting, useRest } from "../ui/rest.js";

/** It comes up by itself, while the player may still be pressing. */
const READING_MS = 900;

export function Ending(props: {
  words: Words;
  view: View;
  finish: Finish;
  onPress: (part: Part) => void;
}): JSX.Element {
  const { words, view, finish, onPress } = props;
  const { headline, detail, offers } = finish.controls;
  const isResting = useRest(undefined, { isNew: true, milliseconds: READING_MS });
  const seat = ({ side, score, name }: Card): JSX.Element => (
    <p class={side === finish.winner ? "winner" : ""}>
      <Checker side={side} />
      <b>{score}</b>
      {nameOf(words, name)}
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
      <div class="scores">
        {seat(view.cards[0])}
        <span>{words.length(view.matchTo)}</span>
        {seat(view.cards[1])}
      </div>
      <p>{say(words, detail)}</p>
    </Frame>
  );
}
