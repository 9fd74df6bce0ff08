// The score sheet, and each game's moves.

import type { JSX } from "preact";
import { type BySide, type Sheet, SIDES, type Turn } from "../generated/table.js";
import { ltr, roll } from "../strings/format.js";
import type { AllWords } from "../strings/index.js";
import { say } from "../strings/phrases.js";
import { Grid } from "../ui/displays.js";
import { Frame } from "../ui/frame.js";

export function ScoreSheet(props: {
  words: AllWords;
  names: BySide<string>;
  matchTo: number;
  sheet: Sheet;
}): JSX.Element {
  const { words, names, matchTo, sheet } = props;
  const head = ["", names.white, names.black];
  const results = sheet.games.flatMap(({ result }, game) => {
    const points = SIDES.map((side) => (result?.winner === side ? ltr(`+${result.points}`) : "–"));
    return result ? [[words.gameNumber(game + 1), ...points]] : [];
  });
  const entry = (turn: Turn | null): JSX.Element | null =>
    turn && (
      <span>
        <b>{roll(turn.dice)}</b> {say(words, { type: "move", text: turn.text })}
      </span>
    );
  const games = sheet.games.map(({ rounds }, game) => (
    <details open={game === sheet.games.length - 1}>
      <summary>{words.gameNumber(game + 1)}</summary>
      {rounds.length ? (
        <Grid head={head} rows={rounds.map(({ white, black }, round) => [round + 1, entry(white), entry(black)])} />
      ) : (
        <p>{words.noMoves}</p>
      )}
    </details>
  ));
  return (
    <Frame kind="sheet" title={words.sheet}>
      <h3>{words.length(matchTo)}</h3>
      <Grid head={head} rows={[...results, [words.score, ...SIDES.map((side) => <b>{sheet.score[side]}</b>)]]} />
      {games.reverse()}
    </Frame>
  );
}
