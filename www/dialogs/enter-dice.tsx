// Takes a throw of real dice: one tap, or one digit, for each.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dieOfKey } from "#table-wasm";
import type { Dice, Name } from "../generated/table.js";
import type { AllWords } from "../strings/index.js";
import { say } from "../strings/phrases.js";
import { Frame } from "../ui/frame.js";

/** Where the pips of each face lie, on a grid of three by three. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function EnterDice(props: { words: AllWords; name: Name; onEnter: (dice: Dice) => void }): JSX.Element {
  const { words, name, onEnter } = props;
  const [first, setFirst] = useState<number>();
  const pick = (die: number | undefined): void => (first && die ? onEnter([first, die]) : setFirst(die ?? first));
  return (
    <Frame kind="enter-dice" title={say(words, { type: "turn", name })}>
      <p role="status">{first ? `${words.firstDie}: ${first}${words.comma}${words.secondDie}` : words.firstDie}</p>
      <div class="faces" onKeyDown={(event) => pick(dieOfKey(event.key))}>
        {FACES.map((pips) => (
          <button
            aria-label={String(pips.length)}
            aria-pressed={pips.length === first}
            data-first={pips.length === 1 || undefined}
            onClick={() => pick(pips.length)}
          >
            <svg viewBox="0 0 12 12" aria-hidden="true">
              {pips.map((at) => (
                <circle cx={3 + 3 * (at % 3)} cy={3 + 3 * Math.floor(at / 3)} r={1.15} />
              ))}
            </svg>
          </button>
        ))}
      </div>
    </Frame>
  );
}
