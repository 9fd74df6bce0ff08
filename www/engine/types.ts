export type Side = "white" | "black";
export type Variant = "shesh-besh" | "mahbousa" | "tawla-31";
export type Phase = "roll" | "move" | "game-over" | "match-over";
/** Two dice. A roll has the larger first. */
export type Dice = [number, number];

/** One checker moved by one die, in the mover's numbering: 25 is the bar and 0 is off. A pin is a hit. */
export interface Step {
  from: number;
  to: number;
  die: number;
  hit: boolean;
}

/** A legal way to play a whole roll. */
export interface Move {
  /** In standard notation, such as `24/18 13/8`. */
  text: string;
  steps: Step[];
  /** The resulting position, with the opponent on roll. */
  after: string;
}

/** A move with the opponent's view of it. The figures are the mover's. */
export interface Analysis extends Move {
  /** The expected points when `matchTo` is 0. In a match it follows the chance of winning the match. */
  equity: number;
  /** Includes `winMars`. */
  win: number;
  winMars: number;
  loseMars: number;
  /** The depth of these figures. A move far behind the best is left at a lesser one. */
  plies: number;
}

export interface Turn {
  side: Side;
  dice: Dice;
  /** Empty for a pass. */
  text: string;
}

export interface Result {
  /** Nobody wins a void game. */
  winner: Side | null;
  points: number;
}

export interface State {
  variant: Variant;
  matchTo: number;
  score: Record<Side, number>;
  phase: Phase;
  turn: Side;
  /** As the turn began. */
  position: string;
  dice: Dice | null;
  /** Made so far in this turn. `board`, `pinned` and `pips` include them. */
  steps: Step[];
  /** 26 counts by the side's own point, from 0 (off) to 25 (the bar). */
  board: Record<Side, number[]>;
  pinned: Record<Side, number[]>;
  pips: Record<Side, number>;
  lastMove: Turn | null;
  /** This game's opening throws, White's die first, ties included. */
  opening: Dice[];
  result: Result | null;
  /** The SHA-256 of the seed. */
  commitment: string;
  /** Only once the match is over. */
  seed: string | null;
}

export interface GameOptions {
  variant?: Variant;
  /** 1 to 99, or 0 to play on without end. By default 1, and 31 in Tawla 31. */
  matchTo?: number;
  /** In Shesh Besh, a mars is 3 when the loser has a checker on the bar or in the winner's home. */
  triple?: boolean;
  /** A game's winner starts the next. */
  winnerStarts?: boolean;
  /** Any non-empty text, which fixes the dice. */
  seed?: string;
  /** The caller gives each roll. */
  dice?: "manual";
  /** Who starts the first game, with no opening throw. */
  first?: Side;
  /** Where the first game starts. */
  position?: string;
  /** With `position` only: what the first `roll()` gives. */
  roll?: Readonly<Dice>;
}

export type ErrorCode =
  | "bad-option"
  | "bad-position"
  | "bad-dice"
  | "bad-move"
  | "illegal-move"
  | "ambiguous-move"
  | "wrong-phase"
  | "bad-save"
  | "bad-net"
  | "unsupported"
  | "too-long";

/** What a wrong call throws. It has changed nothing. */
export interface EngineError extends Error {
  code: ErrorCode;
}
