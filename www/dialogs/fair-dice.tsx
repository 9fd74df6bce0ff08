// The evidence about the match's dice.

import type { ComponentChildren, JSX } from "preact";
import { type BySide, type Fairness, type Proof, SIDES, type Tally } from "../generated/table.js";
import { ltr, roll } from "../strings/format.js";
import type { AllWords } from "../strings/index.js";
import { Copyable, Grid } from "../ui/displays.js";
import { Frame } from "../ui/frame.js";

export function FairDice(props: { words: AllWords; names: BySide<string>; fairness: Fairness }): JSX.Element {
  const { words, names } = props;
  const { tallies, isManual, commitment, proof } = props.fairness;
  const line = (label: string, cell: (tally: Tally) => ComponentChildren): ComponentChildren[] => [
    label,
    ...SIDES.map((side) => cell(tallies[side])),
  ];
  const against = (seen: number | undefined, expected: number): JSX.Element => (
    <span>
      <b>{seen}</b> <small>{words.expected(expected.toFixed(1))}</small>
    </span>
  );
  const rows = [
    line(words.rolls, ({ rolls }) => rolls),
    line(words.doubles, ({ doubles, expectedDoubles }) => against(doubles, expectedDoubles)),
    line(words.usualRange, ({ usualDoubles }) => ltr(usualDoubles.join("–"))),
    ...tallies.white.faces.map((_, face) =>
      line(words.face(face + 1), (each) => against(each.faces[face], each.expectedFace)),
    ),
  ];
  return (
    <Frame kind="fair-dice" title={words.fairDice}>
      <p>{isManual ? words.manualDice : words.fairProves}</p>
      <Copyable words={words} name="commitment" label={words.commitment} text={commitment} />
      {proof ? <Revealed words={words} proof={proof} /> : <p class="quiet">{words.seedLater}</p>}
      <Grid head={["", names.white, names.black]} rows={rows} />
      <p class="quiet">{words.usualMeans}</p>
      <p>{words.fairLimits}</p>
    </Frame>
  );
}

function Revealed({ words, proof: { seed, throws, command } }: { words: AllWords; proof: Proof }): JSX.Element {
  return (
    <>
      <Copyable words={words} name="seed" label={words.seed} text={seed} />
      <p class="verdict">{throws.every(({ matches }) => matches) ? words.allMatch(throws.length) : words.someDiffer}</p>
      <details>
        <summary>{words.everyThrow}</summary>
        <ol class="throws">
          {throws.map(({ dice, matches }) => (
            <li>{`${roll(dice)} ${matches ? "✓" : "✗"}`}</li>
          ))}
        </ol>
      </details>
      <Copyable words={words} name="command" label={words.command} text={command} />
    </>
  );
}
