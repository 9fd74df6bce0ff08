// The review's progress, and then what it found.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Bookmark, Progress, Rating, Slip, Summary } from "../../generated/app.js";
import { MARK_SIGNS, signed } from "../../strings/format.js";
import type { AllWords } from "../../strings/index.js";
import { moveText, nameOf, say } from "../../strings/phrases.js";
import { Chart } from "../widgets/chart.js";
import { Grid } from "../widgets/displays.js";
import { Frame } from "../widgets/frame.js";
import { Choices } from "../widgets/inputs.js";

const WHOLE_MATCH = -1;

export function ProgressDialog(props: {
  words: AllWords;
  progress: Progress | null;
  onCancel: () => void;
  onRetry: () => void;
}): JSX.Element {
  const { words, progress, onCancel, onRetry } = props;
  const footer = (
    <>
      <button name="cancel" onClick={onCancel}>
        {words.cancel}
      </button>
      {progress?.hasFailed && (
        <button class="primary" onClick={onRetry}>
          {words.buttons.retry}
        </button>
      )}
    </>
  );
  return (
    <Frame kind="progress" title={words.buttons.review} footer={footer}>
      <p role="status">{progress?.hasFailed ? words.fixed.netFailed : words.reviewing}</p>
      <progress value={progress?.share} aria-label={words.reviewing} />
    </Frame>
  );
}

interface Props {
  words: AllWords;
  /** The near player's first. */
  names: string[];
  /** One game, or with none the whole match. */
  summarise: (game?: number) => Summary;
  /** Where the player is, if they are already stepping through the match. */
  bookmark: Bookmark | null;
  onReplay: (turn: number) => void;
}

export function SummaryDialog({ words, names, summarise, bookmark, onReplay }: Props): JSX.Element {
  const [scope, setScope] = useState(() => (bookmark ? bookmark.game - 1 : (summarise().games.at(-1) ?? WHOLE_MATCH)));
  const { games, graph, ratings, slips, first } = summarise(scope === WHOLE_MATCH ? undefined : scope);
  const title = words.graph(nameOf(words, graph.name));
  const row = (label: string, figure: (rating: Rating) => string): string[] => [label, ...ratings.map(figure)];
  const rows = [
    row(words.skill, ({ pr }) => pr?.toFixed(1) ?? "–"),
    row(words.luck, ({ luck }) => signed(luck)),
    row(words.errors, ({ errors }) => String(errors)),
  ];
  const slip = ({ line, name, mark, loss, better }: Slip): JSX.Element => (
    <button class={`row slip ${mark}`} onClick={() => onReplay(line.index)}>
      <b dir="ltr" role="img" aria-label={words.marks[mark]}>
        {MARK_SIGNS[mark]}
      </b>
      <span>
        {`${say(words, { type: "digits", name, dice: line.dice })} · ${moveText(words, line.text)}`}
        <small>{`${words.better}: ${moveText(words, better)}`}</small>
      </span>
      <small>{signed(-loss)}</small>
    </button>
  );
  const footer = first !== null && (
    <button
      class="primary"
      name="replay"
      data-first
      onClick={() => onReplay(bookmark?.game === scope + 1 ? bookmark.index : first)}
    >
      {words.stepThrough}
    </button>
  );
  return (
    <Frame kind="summary" title={words.buttons.review} footer={footer}>
      {games.length > 1 && (
        <Choices name="scope" label={words.gameOfMatch} all={[...games, WHOLE_MATCH]} value={scope} onChange={setScope}>
          {(game) => (game === WHOLE_MATCH ? words.wholeMatch : game + 1)}
        </Choices>
      )}
      <h3>{title}</h3>
      <Chart values={graph.chances} dotted={graph.errors} label={title} />
      <Grid head={["", ...names]} rows={rows} />
      <p class="quiet">{words.ratingsMean}</p>
      <div class="slips">{slips.map(slip)}</div>
    </Frame>
  );
}
