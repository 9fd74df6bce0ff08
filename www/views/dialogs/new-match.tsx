// Sets up a match.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fault, GameOptions, Players, MatchSetup, Side, Variant } from "../../generated/app.js";
import { FACTS, LEVELS, LONGEST_NAME, SIDES, VARIANTS } from "../../generated/app.js";
import type { AllWords } from "../../strings/index.js";
import { nameOf } from "../../strings/phrases.js";
import { Checker, painted } from "../widgets/colours.js";
import { Frame } from "../widgets/frame.js";
import { Choices, ErrorLine, Select, TextField, Toggle } from "../widgets/inputs.js";

const OPPONENTS: Players["opponent"][] = [...LEVELS, "human"];
const TOURNAMENT_LENGTHS = Array.from({ length: 25 }, (_, index) => index + 1);
/** A single game would leave the cube with nothing to do. */
const USUAL_TOURNAMENT = 5;

/** For each of three points, the classes of its checkers from the edge. */
const PICTURES: Record<Variant, string[][]> = {
  "shesh-besh": [["white", "white"], ["black"], ["black", "black"]],
  mahbousa: [
    ["white", "white"],
    ["black pinned", "white", "white"],
    ["black", "black"],
  ],
  "tawla-31": [["white"], ["white"], ["white"]],
};

interface Props {
  words: AllWords;
  draft: Draft;
  canInvite: boolean;
  onChange: (draft: Draft) => void;
  onStart: (options: GameOptions, players: Players) => Fault | undefined;
  onLearn: () => void;
}

/** The choices so far. They outlive the dialog, until a match is started. */
export interface Draft extends MatchSetup {
  /** The colour under which the player's own name stands. Against the computer, the name goes with any colour. */
  namedSide: Side;
}

/** A game's usual length is no choice of the player's, so another game gets its own. */
export function draftOf({ options, players }: MatchSetup): Draft {
  const isUsual = options.matchTo === FACTS[options.variant ?? VARIANTS[0]].matchLengths[0];
  return { options: isUsual ? { ...options, matchTo: undefined } : options, players, namedSide: players.side };
}

const tournament = (isOn: boolean): GameOptions => ({ cube: isOn, playOpening: isOn, triple: isOn });

/** The length that was chosen, or else the match that is nearest to it. */
function lengthAmong(lengths: readonly number[], chosen: number | null | undefined): number | undefined {
  if (!chosen || lengths.includes(chosen)) return chosen || undefined;
  return lengths
    .filter((length) => length > 1)
    .sort((one, other) => Math.abs(one - chosen) - Math.abs(other - chosen))[0];
}

export function NewMatch({ words, draft, canInvite, onChange, onStart, onLearn }: Props): JSX.Element {
  const { players } = draft;
  const { variant = VARIANTS[0] } = draft.options;
  const { matchLengths, hasTriple, hasCube } = FACTS[variant];
  // The draft keeps what this game has no use for, in case the player goes back to one that has.
  const options = draft.options.cube && !hasCube ? { ...draft.options, ...tournament(false) } : draft.options;
  const [showsMore, showMore] = useState(Boolean(options.cube));
  const [fault, setFault] = useState<Fault>();
  const set = (changes: GameOptions): void => onChange({ ...draft, options: { ...draft.options, ...changes } });
  const seat = (changes: Partial<Players>): void => onChange({ ...draft, players: { ...players, ...changes } });
  const areTwo = players.opponent === "human";
  const takeSide = (side: Side): void =>
    onChange({ ...draft, players: { ...players, side }, namedSide: areTwo ? side : draft.namedSide });
  const isSwapped = !areTwo && players.side !== draft.namedSide;
  const filedUnder = (side: Side): Side => (isSwapped === (side === "white") ? "black" : "white");

  const { triple = false, winnerStarts = false, seed = "" } = options;
  // Dice that one side has a say in would not be fair to the other.
  const isRemote = players.opponent === "remote";
  const isTournament = Boolean(options.cube);
  const lengths: readonly number[] = isTournament ? TOURNAMENT_LENGTHS : matchLengths;
  const matchTo: number = lengthAmong(lengths, options.matchTo) ?? matchLengths[0];
  const start = (): void => {
    const names = {
      white: players.names[filedUnder("white")].trim(),
      black: players.names[filedUnder("black")].trim(),
    };
    setFault(onStart({ ...options, matchTo, seed: seed.trim() || undefined }, { ...players, names }));
  };
  const nameField = (side: Side): JSX.Element => (
    <TextField
      key={side}
      name={side}
      label={words.nameOf(words.sides[side])}
      maxLength={LONGEST_NAME}
      value={players.names[filedUnder(side)]}
      onChange={(name) => seat({ names: { ...players.names, [filedUnder(side)]: name } })}
    />
  );
  const Length = isTournament ? Select : Choices;
  const pair = (
    <div class="pair">
      <Length
        name="length"
        label={words.matchLength}
        all={lengths}
        value={matchTo}
        onChange={(matchTo) => set({ matchTo })}
      >
        {(length) => length}
      </Length>
      <Choices name="side" label={words.colour} all={SIDES} value={players.side} onChange={takeSide}>
        {(side) => [<Checker side={side} />, words.sides[side]]}
      </Choices>
    </div>
  );
  const footer = (
    <>
      <button name="learn" onClick={onLearn}>
        {words.learn}
      </button>
      <button class="primary" part="play" data-first onClick={start}>
        {isRemote ? words.next : words.buttons.play}
      </button>
    </>
  );
  return (
    <Frame kind="new-match" title={words.newMatch} footer={footer}>
      <Choices
        name="variant"
        label={words.game}
        all={VARIANTS}
        value={variant}
        onChange={(variant) => set({ variant })}
      >
        {(each) => [
          <Picture variant={each} />,
          <b>{words.variants[each]}</b>,
          <small>{words.variantLines[each]}</small>,
        ]}
      </Choices>
      <Choices
        name="opponent"
        label={words.opponent}
        all={canInvite ? [...OPPONENTS, "remote"] : OPPONENTS}
        value={players.opponent}
        onChange={(opponent) => seat({ opponent })}
      >
        {(level) =>
          typeof level === "string"
            ? words.friends[level]
            : [<small>{level}</small>, nameOf(words, { type: "computer", level })]
        }
      </Choices>
      {pair}
      <details open={showsMore} onToggle={(event) => showMore(event.currentTarget.open)}>
        <summary>{words.more}</summary>
        {(areTwo ? SIDES : [players.side]).map(nameField)}
        {hasCube && (
          <Toggle
            name="tournament"
            label={words.tournament}
            note={words.tournamentMeans}
            value={isTournament}
            onChange={(isOn) =>
              set({ ...tournament(isOn), matchTo: isOn && matchTo === 1 ? USUAL_TOURNAMENT : matchTo })
            }
          />
        )}
        {hasTriple && (
          <Toggle name="triple" label={words.triple} value={triple} onChange={(triple) => set({ triple })} />
        )}
        <Toggle
          name="winner-starts"
          label={words.winnerStarts}
          value={winnerStarts}
          onChange={(winnerStarts) => set({ winnerStarts })}
        />
        {!isRemote && (
          <>
            <Toggle
              name="real-dice"
              label={words.realDice}
              value={Boolean(options.dice)}
              onChange={(isOn) => set({ dice: isOn ? "manual" : undefined })}
            />
            <TextField name="seed" label={words.ownSeed} value={seed} onChange={(seed) => set({ seed })} />
          </>
        )}
      </details>
      <ErrorLine words={words} message={words.badSeed} fault={fault} />
    </Frame>
  );
}

function Picture({ variant }: { variant: Variant }): JSX.Element {
  return (
    <svg class="picture" style={painted("background", "field")} viewBox="0 0 60 44" aria-hidden="true">
      {PICTURES[variant].map((stack, point) => [
        <path
          style={painted("fill", point % 2 ? "light-point" : "dark-point")}
          d={`M${3 + 18 * point} 44h18l-9-41z`}
        />,
        stack.map((kind, height) => (
          <circle
            class={kind}
            style={painted("fill", kind === "white" ? "white" : "black")}
            cx={12 + 18 * point}
            cy={35.5 - 12.5 * height}
            r={7.6}
          />
        )),
      ])}
    </svg>
  );
}
