// The player's results against each level and their PR over time, in one game at a time.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type DatedRating, type Results, type Variant, VARIANTS } from "../../../generated/app.js";
import { dateIn } from "../../../strings/dates.js";
import type { AllWords } from "../../../strings/index.js";
import { nameOf } from "../../../strings/phrases.js";
import { Chart } from "../../widgets/chart.js";
import { Grid } from "../../widgets/displays.js";
import { Choices } from "../../widgets/inputs.js";

/** The graph's scale ends on a multiple of this. */
const SCALE_STEP = 10;

export function ResultsByGame({ words, games }: { words: AllWords; games: Results[] }): JSX.Element | null {
  const [chosen, choose] = useState<Variant>();
  const shown = games.find(({ variant }) => variant === chosen) ?? games[0];
  if (!shown) return null;
  const game = words.variants[shown.variant];
  const played = VARIANTS.filter((each) => games.some(({ variant }) => variant === each));
  const rows = shown.tallies.flatMap(({ level, won, lost }) =>
    won + lost ? [[nameOf(words, { type: "computer", level }), won, lost]] : [],
  );
  return (
    <>
      {played.length > 1 && (
        <Choices name="game" label={words.game} all={played} value={shown.variant} onChange={choose}>
          {(each) => words.variants[each]}
        </Choices>
      )}
      <h3>{words.resultsIn(game)}</h3>
      <Grid head={[words.level, words.won, words.lost]} rows={rows} />
      {shown.ratings.length > 1 && <RatingGraph words={words} title={words.prOverTime(game)} ratings={shown.ratings} />}
    </>
  );
}

function RatingGraph({
  words,
  title,
  ratings,
}: {
  words: AllWords;
  title: string;
  ratings: DatedRating[];
}): JSX.Element {
  const prs = ratings.map(({ pr }) => pr);
  const ceiling = SCALE_STEP * Math.ceil(Math.max(1, ...prs) / SCALE_STEP);
  const label = `${title}: ${prs.map((pr) => pr.toFixed(1)).join(words.comma)}`;
  return (
    <details>
      <summary>{title}</summary>
      <div class="graph">
        <div class="scale" aria-hidden="true">
          {[ceiling, ceiling / 2, 0].map((pr) => (
            <small>{pr}</small>
          ))}
        </div>
        <Chart values={prs.map((pr) => pr / ceiling)} dotted={[...prs.keys()]} label={label} />
        <div class="dates">
          {[...ratings.slice(0, 1), ...ratings.slice(-1)].map(({ pr, started }) => (
            <small>
              <b>{pr.toFixed(1)}</b> · {dateIn(words, started)}
            </small>
          ))}
        </div>
      </div>
    </details>
  );
}
