// What src/web exports, and the data that crosses. The generated declarations would have `any` for all of it.

import type { Analysis, Dice, GameOptions, Move, Result, Side, State, Step, Turn, Variant } from "./types.js";

export default function instantiate(source: {
  module_or_path: WebAssembly.Module;
}): Promise<{ memory: WebAssembly.Memory }>;

export class Game {
  constructor(options?: GameOptions);
  static load(text: string): Game;
  state(): State;
  roll(dice?: Readonly<Dice>): Dice;
  legalMoves(): Move[];
  apply(move: Move | string): void;
  legalSteps(): Step[];
  step(step: Partial<Step>): void;
  undo(): void;
  confirm(): void;
  resign(): void;
  nextGame(): void;
  history(): Turn[][];
  save(): string;
  toMat(names?: Partial<Record<Side, string>>): string;
  free(): void;
}

export class Bot {
  constructor(variant: Variant, net: Uint8Array);
  analyse(game: Game, options?: { plies?: number }): (Omit<Analysis, keyof Move> & { move: Move })[];
  choose(game: Game, level: number): Move;
  answer(question: Question, level: number, milliseconds: number): string;
  hints(question: Question, milliseconds: number): Hint[];
  verdict(question: Question, played: string): Verdict;
  free(): void;
}

/** Where `game` and `turn` are optional, leaving them out means the turn in hand. */
export class Table {
  constructor(canvas: HTMLCanvasElement);
  /** Takes the game over: it is not to be used or freed after this. */
  open(game: Game, computer: Side | null): void;
  openLesson(name: LessonName): void;
  isSolved(): boolean | undefined;
  lessonAnswer(): string | undefined;
  prefer(preferences: {
    numbers: boolean;
    autoRoll: boolean;
    autoConfirm: boolean;
    playForced: boolean;
    pace: number;
  }): void;
  fit(look: Look): [width: number, height: number];
  overlay(): { places: Rect[]; dice: Rect[] };
  /** Gives the milliseconds until it should be called again, if it should. */
  tick(now: number): number | undefined;
  paint(): void;
  takeEvents(): TableEvent[];
  view(): View;
  state(): State;
  save(): string;
  press(x: number, y: number): void;
  drag(x: number, y: number): boolean;
  release(x: number, y: number): void;
  deselect(): void;
  tap(place: number): void;
  tapDie(index: number): void;
  roll(dice?: Dice): void;
  play(text: string): void;
  undo(): void;
  confirm(): void;
  resign(): void;
  nextGame(): void;
  moveSoFar(): string;
  question(game?: number, turn?: number): Question;
  show(game: number | undefined, turn: number | undefined, moves: string[]): void;
  problem(game?: number, turn?: number): Problem;
  retry(game: number, turn: number): Game;
  sheets(): Sheet[];
  /** The options with which to play the same match again. */
  options(): GameOptions;
  fairness(): Fairness;
  free(): void;
}

export function lessons(): [LessonName, Variant][];
export function rate(verdicts: Verdict[]): Rating;
export function readDice(text: string): Dice;
export function plainText(text: string): string;

export type Corner = `${"bottom" | "top"}-${"right" | "left"}`;
export type Colour =
  "frame" | "field" | "dark-point" | "light-point" | "pearl" | "brass" | "target" | "white" | "black";
export type Look = Record<Colour | "font", string> &
  Record<"width" | "height" | "pixelRatio", number> & { home: Corner; viewer: Side };
export type Rect = Record<"x" | "y" | "width" | "height", number>;

export type Prompt =
  | "opening"
  | "tie"
  | "starts"
  | "roll"
  | "enter-dice"
  | "waiting"
  | "choose"
  | "enter"
  | "place"
  | "confirm"
  | "no-play"
  | "over";
export type Ending = "single" | "mars" | "triple" | "mother" | "void" | "count" | "resigned";
export type Refusal =
  | "no-dice-left"
  | "no-checker"
  | "enter-first"
  | "pinned"
  | "runner-first"
  | "backwards"
  | "closed"
  | "way-closed"
  | "no-such-die"
  | "not-all-home"
  | "pinned-cannot-bear-off"
  | "higher-checker"
  | "both-dice"
  | "larger-die"
  | "blocked";
export type LessonName =
  "move" | "sum" | "closed" | "double" | "hit" | "enter" | "off" | "mars" | "pin" | "mother" | "runner" | "wall";

export interface View {
  prompt: Prompt;
  side: Side;
  call: Dice | null;
  pips: Record<Side, number>;
  score: Record<Side, number>;
  canRoll: boolean;
  canUndo: boolean;
  canConfirm: boolean;
  canPickDie: boolean;
  isMoving: boolean;
  awaitsDice: boolean;
  awaitsComputer: boolean;
  resignation: number | null;
  presetRoll: Dice | null;
  preferredDie: number | null;
  lastMove: Turn | null;
  ending: Ending | null;
  /** White's points 1 to 24, the bar and the tray. */
  places: Place[];
}

export interface Place {
  number: number;
  checkers: Record<Side, number>;
  pinned: Side | null;
  isMovable: boolean;
  isSelected: boolean;
  isTarget: boolean;
}

export type TableEvent =
  | { type: "changed" | "roll" | "move" | "game-over" | "roll-first" | "tumbling" | "undone" | "ended" }
  | { type: "refused"; reason: Refusal }
  | { type: "opened"; dice: Dice }
  | { type: "rolled"; side: Side; dice: Dice }
  | { type: "landed"; side: Side; from: number; to: number; hit: boolean }
  | { type: "played"; turn: Turn };

/** All that the opponent is told. The seed is not part of it. */
export interface Question {
  variant: Variant;
  triple: boolean;
  needed: [number, number] | null;
  position: string;
  dice: Dice;
}

export type Reason =
  | { type: "wins-now" | "guards-mother" }
  | { type: "pins" | "keeps-pin" | "makes-point" | "keeps-point"; point: number }
  | {
      type: "hits" | "fewer-shots" | "longer-wall" | "bears-off" | "brings-home" | "escapes";
      better: number;
      worse: number;
    };
export type Mark = "doubtful" | "bad" | "very-bad";

export interface Hint {
  text: string;
  win: number;
  loss: number;
  reason: Reason | null;
}

export interface Verdict {
  win: number;
  loss: number;
  mark: Mark | null;
  isForced: boolean;
  luck: number;
  best: Hint;
}

export interface Rating {
  pr: number | null;
  luck: number;
  decisions: number;
  errors: number;
}

export interface Problem {
  position: string;
  /** GNU Backgammon's Position ID, in Shesh Besh. */
  id: string | null;
  first: Side;
  roll: Dice | null;
}

export interface Sheet {
  /** As the game began. */
  score: Record<Side, number>;
  result: Result | null;
  turns: Turn[];
}

export interface Tally {
  rolls: number;
  faces: number[];
  doubles: number;
  expectedDoubles: number;
  usualDoubles: [number, number];
  expectedFace: number;
}

export interface Fairness {
  tallies: Record<Side, Tally>;
  isManual: boolean;
  proof: { throws: { side: Side | null; dice: Dice; matches: boolean }[]; command: string } | null;
}
