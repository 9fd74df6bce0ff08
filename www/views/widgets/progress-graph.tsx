// The player's PR from match to match, in one game at a time, since the games' figures do not compare.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type MatchSummary, type Variant, VARIANTS } from "../../generated/app.js";
import { dateIn } from "../../strings/dates.js";
import type { AllWords } from "../../strings/index.js";
import { Chart } from "./chart.js";
import { Choices } from "./inputs.js";

const MOST_MATCHES = 60;
/** The scale ends on a multiple of this. */
const STEP = 10;

/** `counted` has the newest first. */
export function ProgressGraph({ words, counted }: { words: AllWords; counted: MatchSummary[] }): JSX.Element | null {
  const [chosen, choose] = useState<Variant>();
  const rated = counted.flatMap(({ variant, pr, lastPlayed }) => (pr === null ? [] : { variant, pr, lastPlayed }));
  const games = VARIANTS.filter((game) => rated.filter(({ variant }) => variant === game).length > 1);
  const game = games.find((each) => each === chosen) ?? rated.find(({ variant }) => games.includes(variant))?.variant;
  const matches = rated
    .filter(({ variant }) => variant === game)
    .slice(0, MOST_MATCHES)
    .reverse();
  const [first, last] = [matches[0], matches.at(-1)];
  if (!game || !first || !last) return null;
  const ratings = matches.map(({ pr }) => pr);
  const ceiling = STEP * Math.ceil(Math.max(1, ...ratings) / STEP);
  const label = `${words.prOverTime}: ${ratings.map((pr) => pr.toFixed(1)).join(words.comma)}`;
  return (
    <>
      <h3>{words.prOverTime}</h3>
      {games.length > 1 && (
        <Choices name="game" label={words.game} all={games} value={game} onChange={choose}>
          {(each) => words.variants[each]}
        </Choices>
      )}
      <div class="graph">
        <div class="scale" aria-hidden="true">
          {[ceiling, ceiling / 2, 0].map((pr) => (
            <small>{pr}</small>
          ))}
        </div>
        <Chart values={ratings.map((pr) => pr / ceiling)} dotted={[...ratings.keys()]} label={label} />
        <div class="dates">
          {[first, last].map(({ pr, lastPlayed }) => (
            <small>
              <b>{pr.toFixed(1)}</b> · {dateIn(words, lastPlayed)}
            </small>
          ))}
        </div>
      </div>
    </>
  );
}
