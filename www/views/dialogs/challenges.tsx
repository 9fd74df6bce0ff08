// The reasons to come back: the problem of the day, old mistakes, and the ladder.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LevelTally } from "../../generated/app.js";
import { nameOf } from "../../strings/phrases.js";
import { Row } from "../widgets/displays.js";
import { Frame } from "../widgets/frame.js";
import { GameChoices } from "../widgets/inputs.js";
import { Medal } from "../widgets/medal.js";
import type { DialogProps } from "./props.js";

export function ChallengesDialog({ words, view, app, send }: DialogProps): JSX.Element {
  const [variant, show] = useState(view.variant);
  const { results, attempt, streak, mistakesDue, mistakesOpen } = app.challenges(variant);
  const { tallies, nextOpponent } = results;
  const today = words.dailyStates[attempt.isSolved ? "solved" : attempt.isShown ? "shown" : "open"];
  const rung = ({ level, won }: LevelTally): JSX.Element => (
    <button
      name={`level-${level}`}
      aria-current={level === nextOpponent}
      onClick={() => send({ go: { challenge: [variant, level] } })}
    >
      <Medal of={level} isEarned={won > 0} />
      {nameOf(words, { type: "computer", level })}
      <small>{level === nextOpponent ? words.suggested : words.winsOver(won)}</small>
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
          onClick={() => send({ go: { dailyProblem: variant } })}
        />
        <Row
          name="mistakes"
          icon="again"
          label={words.mistakes}
          note={words.mistakesState(mistakesDue, mistakesOpen)}
          onClick={mistakesDue > 0 && (() => send({ go: { nextMistake: variant } }))}
        />
      </div>
      <h3>{words.ladder}</h3>
      <div class="rungs">{tallies.map(rung)}</div>
    </Frame>
  );
}
