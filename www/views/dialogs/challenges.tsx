// The reasons to come back: the problem of the day, old mistakes, and the ladder.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Level, LEVELS, type Standing, type Variant } from "../../generated/app.js";
import type { AllWords } from "../../strings/index.js";
import { nameOf } from "../../strings/phrases.js";
import { Row } from "../widgets/displays.js";
import { Frame } from "../widgets/frame.js";
import { GameChoices } from "../widgets/inputs.js";
import { Medal } from "../widgets/medal.js";

interface Props {
  words: AllWords;
  first: Variant;
  standingIn: (variant: Variant) => Standing;
  onDaily: (variant: Variant) => void;
  onMistakes: (variant: Variant) => void;
  onChallenge: (variant: Variant, level: Level) => void;
}

export function Challenges({ words, first, standingIn, onDaily, onMistakes, onChallenge }: Props): JSX.Element {
  const [variant, show] = useState(first);
  const { wins, nextOpponent, attempt, streak, mistakesDue, mistakesOpen } = standingIn(variant);
  const today = words.dailyStates[attempt.isSolved ? "solved" : attempt.isShown ? "shown" : "open"];
  const rung = (level: Level): JSX.Element => (
    <button name={`level-${level}`} aria-current={level === nextOpponent} onClick={() => onChallenge(variant, level)}>
      <Medal of={level} isEarned={Boolean(wins[level])} />
      {nameOf(words, { type: "computer", level })}
      <small>{level === nextOpponent ? words.suggested : words.winsOver(wins[level] ?? 0)}</small>
    </button>
  );
  return (
    <Frame kind="challenges" title={words.challenges}>
      <GameChoices words={words} value={variant} onChange={show} />
      <div class="rows">
        <Row
          name="daily"
          icon={attempt.isSolved ? "tick" : "sun"}
          label={words.daily}
          note={streak ? `${today} · ${words.streak(streak)}` : today}
          onClick={() => onDaily(variant)}
        />
        <Row
          name="mistakes"
          icon="again"
          label={words.mistakes}
          note={words.mistakesState(mistakesDue, mistakesOpen)}
          onClick={mistakesDue > 0 && (() => onMistakes(variant))}
        />
      </div>
      <h3>{words.ladder}</h3>
      <div class="rungs">{LEVELS.map(rung)}</div>
    </Frame>
  );
}
