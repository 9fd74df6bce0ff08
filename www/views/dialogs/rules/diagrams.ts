// A picture for each rule. Points are in White's numbering, with 25 as the bar and 0 as off.
// A test asks the engine whether each arrow is as legal as it is drawn.

import type { Dice, Variant } from "../../../generated/app.js";

type Stacks = Record<number, number>;
export type Leg = [from: number, to: number];

export interface Diagram {
  white: Stacks;
  black: Stacks;
  /** The point on which Black's checker lies under White's. */
  pinned?: number;
  dice?: Dice;
  /** Steps that are played in turn, and trips that are not allowed. */
  played?: Leg[];
  refused?: Leg[];
  /** Whether it shows the way round the board. */
  showsDirection?: boolean;
}

const SPREAD = { white: { 24: 2, 13: 5, 8: 3, 6: 5 }, black: { 1: 2, 12: 5, 17: 3, 19: 5 } };
const HEAPED = { white: { 24: 15 }, black: { 1: 15 } };

const COMMON = {
  aim: { white: { 24: 1 }, black: {}, showsDirection: true },
  start: { white: {}, black: {}, dice: [5, 2] },
  move: {
    white: { 11: 2, 6: 2 },
    black: {},
    dice: [4, 2],
    played: [
      [11, 7],
      [6, 4],
    ],
  },
  double: {
    white: { 11: 2, 6: 1 },
    black: {},
    dice: [2, 2],
    played: [
      [11, 9],
      [9, 7],
      [7, 5],
      [5, 3],
    ],
  },
  larger: { white: { 12: 1, 1: 1 }, black: { 3: 2 }, dice: [5, 4], played: [[12, 7]], refused: [[12, 8]] },
  off: {
    white: { 5: 2, 3: 2, 2: 1 },
    black: {},
    dice: [6, 3],
    played: [
      [5, 0],
      [3, 0],
    ],
  },
} satisfies Record<string, Diagram>;

const CLOSED: Diagram = {
  white: { 11: 2, 6: 2 },
  black: { 7: 2 },
  dice: [4, 2],
  played: [[11, 9]],
  refused: [[11, 7]],
};
const MARS: Diagram = { white: { 2: 1 }, black: { 12: 5, 10: 5, 8: 5 }, dice: [4, 2], played: [[2, 0]] };

export const DIAGRAMS = {
  "shesh-besh": {
    ...COMMON,
    setUp: SPREAD,
    closed: CLOSED,
    hit: { white: { 11: 2, 6: 2 }, black: { 8: 1 }, dice: [3, 1], played: [[11, 8]] },
    enter: { white: { 25: 1, 13: 2 }, black: { 19: 3, 20: 2 }, dice: [5, 3], played: [[25, 22]], refused: [[25, 20]] },
    score: MARS,
  },
  mahbousa: {
    ...COMMON,
    setUp: HEAPED,
    closed: CLOSED,
    pin: { white: { 11: 2, 8: 1 }, black: { 8: 1 }, pinned: 8, dice: [3, 1], played: [[11, 8]] },
    mother: { white: { 7: 2, 5: 2 }, black: { 1: 1, 9: 2 }, dice: [6, 2], played: [[7, 1]] },
    score: MARS,
  },
  "tawla-31": {
    ...COMMON,
    setUp: HEAPED,
    closedByOne: { ...CLOSED, black: { 7: 1 } },
    runner: { white: { 24: 14, 15: 1 }, black: { 1: 15 }, dice: [5, 3], played: [[15, 10]], refused: [[24, 21]] },
    count: { white: { 2: 1 }, black: { 19: 3, 20: 2, 22: 2 }, dice: [4, 2], played: [[2, 0]] },
  },
} satisfies Record<Variant, Record<string, Diagram>>;

export type Rule = { [Game in Variant]: keyof (typeof DIAGRAMS)[Game] }[Variant];
