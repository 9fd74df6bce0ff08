// The English words that the table and a new match need. Their type is the one that every other language must fill.

import type { Button, Dice, Ending, Fixed, Mark, Reason, Refusal, Side, Variant } from "../generated/table.js";
import { caller, roll } from "./format.js";

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;
const points = (number: number): string => count(number, "point");
const checkers = (number: number): string => count(number, "checker");
const place = (number: number): string => (number === 25 ? "the bar" : number === 0 ? "off" : `${number}`);

export const en = {
  code: "en" as "ar" | "en",
  variants: { "shesh-besh": "Shesh Besh", mahbousa: "Mahbousa", "tawla-31": "Tawla 31" } satisfies Record<
    Variant,
    string
  >,
  variantLines: {
    "shesh-besh": "Hit lone checkers, and race home",
    mahbousa: "Pin lone checkers where they stand",
    "tawla-31": "Block the way, with no hitting",
  } satisfies Record<Variant, string>,
  levels: ["Novice", "Beginner", "Amateur", "Regular", "Sharp", "Expert", "Master"],
  sides: { white: "White", black: "Black" } satisfies Record<Side, string>,
  you: "You",
  call: caller(
    ["Yak", "Du", "Seh", "Jahar", "Banj", "Shesh"],
    ["Hab Yak", "Dubara", "Duseh", "Durji", "Dabash", "Dush"],
    "Shesh Besh",
  ),
  points,
  length: (to: number): string => (to === 0 ? "Open play" : to === 1 ? "Single game" : `Match to ${to}`),
  pips: (pips: number): string => count(pips, "pip"),

  menu: "Menu",
  close: "Close",
  goBack: "Back",
  // Where there is no name, the player is meant.
  starts: (name?: string): string => (name ? `${name} starts` : "You start"),
  turn: (name?: string): string => (name ? `${name}’s turn` : "Your turn"),
  toPlay: (dice: Dice): string => `Roll for ${roll(dice)}`,
  refusals: {
    "no-dice-left": "No die is left to play",
    "no-checker": "You have no checker there",
    "enter-first": "Enter from the bar first",
    pinned: "This checker is pinned",
    "runner-first": "Your first checker must get home first",
    backwards: "Checkers never move backwards",
    closed: "Closed: two opposing checkers close a point",
    "closed-by-one": "Closed: in Tawla 31, one checker closes a point",
    "closed-by-pin": "Closed: your checker is pinned there",
    "way-closed": "The points on the way are closed",
    "no-such-die": "The dice do not give that distance",
    "not-all-home": "Bring every checker home first",
    "pinned-cannot-bear-off": "No bearing off while a checker is pinned",
    "higher-checker": "A checker on a higher point goes first",
    "both-dice": "Both dice must be played",
    "larger-die": "The larger die must be played",
    blocked: "This checker has nowhere to go",
    "not-whole": "A die that can be played is left",
    "too-many-steps": "It has more steps than there are dice",
    "hits-nothing": "It has a * but hits nothing",
    "other-position": "The move belongs to another position",
  } satisfies Record<Refusal, string>,

  board: "Board",
  place: (number: number): string => (number === 25 ? "Bar" : number === 0 ? "Borne off" : `Point ${number}`),
  stack: (number: number, side: Side, isPinned: boolean): string => `${number} ${side}${isPinned ? " pinned" : ""}`,
  placeStates: { empty: "empty", movable: "can move", target: "can move here" },
  comma: ", ",
  dieFirst: (pips: number): string => `Play the ${pips} first`,
  opened: ([white, black]: Dice): string => `White throws ${white}, Black ${black}.`,
  stepped: (from: number, to: number): string => (to ? `from ${place(from)} to ${to}` : `bears off from ${from}`),
  blows: { hit: "a hit", pin: "a pin" },
  winsGame: (name?: string): string => (name ? `${name} wins the game` : "You win the game"),
  winsMatch: (name?: string): string => (name ? `${name} wins the match` : "You win the match"),
  endings: {
    single: () => "All checkers borne off: 1 point.",
    mars: () => "Mars! The loser bore off no checker: 2 points.",
    triple: () => "A triple mars: the loser bore off none, and still has a checker far back. 3 points.",
    mother: () => "The mother is pinned on its starting point, and can never get free: 2 points.",
    void: () => "Both mothers are pinned, so nobody scores and another game is played.",
    count: (won) => `Each checker that the loser has left is a point: ${points(won)}.`,
    resigned: (won) => `By resignation: ${points(won)}.`,
  } satisfies Record<Ending, (points: number) => string>,
  newMatch: "New match",
  play: "Play",
  game: "Game",
  opponent: "Opponent",
  friend: "A friend, on this device",
  matchLength: "Points to win",
  colour: "Your colour",
  allChoices: "Match length, colour and more",
  more: "Names and more",
  nameOf: (side: string): string => `${side}’s name`,
  triple: "A mars can be triple",
  winnerStarts: "The winner starts the next game",
  realDice: "Throw real dice",
  ownSeed: "Your own seed for the dice",
  pass: "no move",
  inMoves: { bar: "bar", off: "off" },
  score: "Score",

  notSaved: "This match is not being saved: the browser’s storage is full or blocked.",
  keptAsCopy: "This match went on in another tab. Both are kept under “My matches”.",
  setAside: "A saved match could not be opened. It is kept under “My matches”.",
  settingsSetAside: "The saved settings could not be read, and are kept aside.",
  notLoaded: "Part of the game could not be loaded. Check the connection, and reload the page.",
  resumedProblem: "Resumed where you left it.",
  startAgain: "Start again",
  badSeed: "This seed cannot be used.",

  betterMove: (reason?: string): string => (reason ? `A better move ${reason}.` : "There is a better move."),
  thisMove: (reason: string): string => `This move ${reason}.`,
  chances: (played: string, best: string): string => `Chance to win: ${played}, against ${best}.`,
  expectedPoints: (played: string, best: string): string => `Expected points: ${played}, against ${best}.`,
  firstHint: (reason: string): string => `The first move ${reason}.`,
  reason(reason: Reason, name?: string): string {
    const whose = name ? `${name}’s` : "your";
    switch (reason.type) {
      case "wins-now":
        return "wins the game at once";
      case "guards-mother":
        return `keeps ${whose} mother from being pinned next turn`;
      case "hits":
        return reason.worse
          ? `hits ${checkers(reason.better)} instead of ${reason.worse}`
          : `hits ${checkers(reason.better)}`;
      case "pins":
        return `pins a checker on ${whose} ${reason.point}-point`;
      case "keeps-pin":
        return `keeps the pin on ${whose} ${reason.point}-point`;
      case "makes-point":
        return `makes ${whose} ${reason.point}-point`;
      case "keeps-point":
        return `keeps ${whose} ${reason.point}-point`;
      case "fewer-shots":
        return `leaves ${count(reason.better, "shot")} in 36 instead of ${reason.worse}`;
      case "longer-wall":
        return `holds ${reason.better} points in a row instead of ${reason.worse}`;
      case "bears-off":
        return `bears off ${checkers(reason.better)} instead of ${reason.worse}`;
      case "brings-home":
        return `has ${checkers(reason.better)} home or off instead of ${reason.worse}`;
      case "escapes":
        return `leaves ${checkers(reason.better)} in the far quarter instead of ${reason.worse}`;
    }
  },

  graph: (name: string): string => `Chance to win, move by move: ${name}`,
  marks: { doubtful: "Doubtful", bad: "Bad", "very-bad": "Very bad" } satisfies Record<Mark, string>,
  better: "Better",
  which: (reason: string): string => `which ${reason}`,
  learn: "Learn to play",
  lessonNumber: (number: number, all: number): string => `Lesson ${number} of ${all}`,

  fixed: {
    opening: "Throwing to see who starts",
    tie: "A tie: throwing again",
    enterDice: "Throw the dice and enter them",
    choose: "Pick a checker",
    enter: "Enter from the bar",
    place: "Pick a point",
    confirm: "End the turn, or undo",
    noPlay: "No move is possible",
    rollNow: "Roll the dice",
    rollFirst: "Roll the dice first",
    undone: "Step taken back.",
    unrolled: "Roll taken back.",
    resigns: "resigns",
    voidGame: "A void game",
    practice: "Practice: not recorded",
    thinking: "Thinking…",
    netFailed: "The computer player could not be loaded.",
    hintsByChance: "The best moves, with your chance to win",
    hintsByPoints: "The best moves, with your expected points",
    secondLook: "Look again?",
    solved: "Well done!",
    notSolved: "That is legal, but not what was asked. Undo, and try again.",
    bestMove: "The best move.",
    closeEnough: "A fine move.",
    forced: "No choice.",
  } satisfies Record<Fixed, string>,
  buttons: {
    roll: "Roll",
    enterDice: "Enter the dice",
    undo: "Undo",
    hint: "Hint",
    confirm: "End turn",
    playAnyway: "Play it anyway",
    retry: "Try again",
    review: "Review",
    nextGame: "Next game",
    rematch: "Rematch",
    leavePractice: "Leave",
    backToMatch: "Back to the match",
    showMe: "Show me",
    nextLesson: "Next lesson",
    finish: "Finish",
    previousMove: "Previous move",
    nextMove: "Next move",
    nextError: "Next error",
    fromHere: "Try from here",
  } satisfies Record<Button, string>,
};

export type Words = typeof en;
