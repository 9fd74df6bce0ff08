// The English words. Their type is the one that every other language must fill.

import type { Ending, Mark, Reason, Refusal } from "#wasm";
import type { Dice, Side, Variant } from "../engine/types.js";
import { caller, roll } from "./format.js";
import { enGuide } from "./guide.en.js";

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;
const points = (number: number): string => count(number, "point");
const checkers = (number: number): string => count(number, "checker");
const place = (number: number): string => (number === 25 ? "the bar" : number === 0 ? "off" : `${number}`);

export const en = {
  ...enGuide,
  code: "en",
  direction: "ltr",
  languageName: "English",
  variants: { "shesh-besh": "Shesh Besh", mahbousa: "Mahbousa", "tawla-31": "Tawla 31" } satisfies Record<
    Variant,
    string
  >,
  variantLines: {
    "shesh-besh": "Hit lone checkers, and race home",
    mahbousa: "Pin lone checkers where they stand",
    "tawla-31": "Block the way, with no hitting",
  } satisfies Record<Variant, string>,
  levels: ["Beginner", "Amateur", "Regular", "Sharp", "Expert", "Master"],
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

  roll: "Roll",
  enterDice: "Enter the dice",
  undo: "Undo",
  confirm: "End turn",
  hint: "Hint",
  menu: "Menu",
  close: "Close",
  goBack: "Back",
  cancel: "Cancel",
  retry: "Try again",
  copy: "Copy",
  copied: "Copied",
  loading: "Loading…",

  prompts: {
    opening: "Throwing to see who starts",
    tie: "A tie: throwing again",
    enterDice: "Throw the dice and enter them",
    choose: "Pick a checker",
    enter: "Enter from the bar",
    place: "Pick a point",
    confirm: "End the turn, or undo",
    noPlay: "No move is possible",
  },
  // Where there is no name, the player is meant.
  starts: (name?: string): string => (name ? `${name} starts` : "You start"),
  turn: (name?: string): string => (name ? `${name}’s turn` : "Your turn"),
  rollNow: "Roll the dice",
  toPlay: (dice: Dice): string => `Roll for ${roll(dice)}`,
  rollFirst: "Roll the dice first",
  refusals: {
    "no-dice-left": "No die is left to play",
    "no-checker": "You have no checker there",
    "enter-first": "Enter from the bar first",
    pinned: "This checker is pinned",
    "runner-first": "Your first checker must get home first",
    backwards: "Checkers never move backwards",
    closed: "That point is closed",
    "way-closed": "The points on the way are closed",
    "no-such-die": "The dice do not give that distance",
    "not-all-home": "Bring every checker home first",
    "pinned-cannot-bear-off": "No bearing off while a checker is pinned",
    "higher-checker": "A checker on a higher point goes first",
    "both-dice": "Both dice must be played",
    "larger-die": "The larger die must be played",
    blocked: "This checker has nowhere to go",
  } satisfies Record<Refusal, string>,

  board: "Board",
  keys: "Arrows move over the board, Enter picks and places, Esc lets go. R rolls, U undoes, C ends the turn, H gives a hint.",
  place: (number: number): string => (number === 25 ? "Bar" : number === 0 ? "Borne off" : `Point ${number}`),
  stack: (number: number, side: Side, isPinned: boolean): string => `${number} ${side}${isPinned ? " pinned" : ""}`,
  placeStates: { empty: "empty", movable: "can move", target: "can move here" },
  comma: ", ",
  dieFirst: (pips: number): string => `Play the ${pips} first`,
  opened: ([white, black]: Dice): string => `White throws ${white}, Black ${black}.`,
  stepped: (from: number, to: number): string => (to ? `from ${place(from)} to ${to}` : `bears off from ${from}`),
  hit: "a hit",
  pin: "a pin",
  undone: "Step taken back.",

  winsGame: (name?: string): string => (name ? `${name} wins the game` : "You win the game"),
  winsMatch: (name?: string): string => (name ? `${name} wins the match` : "You win the match"),
  voidGame: "A void game",
  endings: {
    single: () => "All checkers borne off: 1 point.",
    mars: () => "Mars! The loser bore off no checker: 2 points.",
    triple: () => "A triple mars: the loser bore off none, and still has a checker far back. 3 points.",
    mother: () => "The mother is pinned on its starting point, and can never get free: 2 points.",
    void: () => "Both mothers are pinned, so nobody scores and another game is played.",
    count: (won) => `Each checker that the loser has left is a point: ${points(won)}.`,
    resigned: (won) => `By resignation: ${points(won)}.`,
  } satisfies Record<Ending, (points: number) => string>,
  nextGame: "Next game",
  rematch: "Rematch",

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
  leaveTitle: "Leave this match?",
  leave: "Leave it",
  leaveMatch: "This match is not finished. It stays under “My matches”, where you can go on with it.",
  resign: "Resign",
  resignAsk: (lost: number): string => `Give up this game? Your opponent scores ${points(lost)}.`,
  firstDie: "First die",
  secondDie: "now the second",

  sheet: "Moves and score",
  gameNumber: (number: number): string => `Game ${number}`,
  noMoves: "No moves yet.",
  pass: "no move",
  score: "Score",

  settings: "Settings",
  switches: {
    autoRoll: "Roll automatically",
    autoConfirm: "End the turn without confirming",
    playForced: "Play forced moves",
    tutor: "Tutor: warn before a bad move",
    sound: "Sound",
    numbers: "Point numbers",
    pips: "Pip counts",
  },
  speed: "Animation",
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "None" },
  home: "Your home corner",
  corners: {
    "top-left": "Top left",
    "top-right": "Top right",
    "bottom-left": "Bottom left",
    "bottom-right": "Bottom right",
  },
  theme: "Theme",
  themes: { dark: "Dark", light: "Light", auto: "As the device" },
  keyboard: "Keyboard",

  matches: "My matches",
  noMatches: "Matches that you play are kept here, on this device only.",
  byLevel: "Results by level",
  level: "Level",
  won: "Won",
  lost: "Lost",
  prOverTime: "Your PR over time (lower is better)",
  unfinished: "Unfinished",
  unreadable: "Damaged, or from a newer version",
  older: "Show older matches",
  export: "Export",
  delete: "Delete",
  deleteAsk: "Delete this match from this device? That cannot be undone.",

  exchange: "Files and positions",
  saveFile: "Save the match to a file",
  openFile: "Open a match from a file",
  exportMat: "Export as .mat",
  thisPosition: "This position",
  positionId: "GNU Position ID",
  link: "Link, with the roll",
  pastePosition: "Play from a position: its text or Position ID",
  itsRoll: "Its roll, if any",
  download: "Download the game as one file",

  notSaved: "This match is not being saved: the browser’s storage is full or blocked.",
  keptAsCopy: "This match went on in another tab. Both are kept under “My matches”.",
  setAside: "A saved match could not be opened. It is kept under “My matches”.",
  settingsSetAside: "The saved settings could not be read, and are kept aside.",
  engineFailed: "The game could not be loaded.",
  netFailed: "The computer player could not be loaded.",
  tooOld: "This browser is too old for the game. Use Safari 16.5 or later, or a recent Chrome or Firefox.",
  badAttribute: (name: string): string => `The attribute “${name}” is wrong.`,
  badFile: "This file could not be opened as a match.",
  badPosition: "This position or roll cannot be played.",
  badSeed: "This seed cannot be used.",

  thinking: "Thinking…",
  hintsShown: "The best moves, with your chance to win",
  secondLook: "Look again?",
  betterMove: (reason?: string): string => (reason ? `A better move ${reason}.` : "There is a better move."),
  thisMove: (reason: string): string => `This move ${reason}.`,
  chances: (played: string, best: string): string => `Chance to win: ${played}, against ${best}.`,
  playAnyway: "Play it anyway",
  reason(reason: Reason): string {
    switch (reason.type) {
      case "wins-now":
        return "wins the game at once";
      case "guards-mother":
        return "keeps your mother from being pinned next turn";
      case "hits":
        return reason.worse
          ? `hits ${checkers(reason.better)} instead of ${reason.worse}`
          : `hits ${checkers(reason.better)}`;
      case "pins":
        return `pins a checker on your ${reason.point}-point`;
      case "keeps-pin":
        return `keeps the pin on your ${reason.point}-point`;
      case "makes-point":
        return `makes your ${reason.point}-point`;
      case "keeps-point":
        return `keeps your ${reason.point}-point`;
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

  review: "Review",
  reviewing: "Looking at each move…",
  stepThrough: "Step through the moves",
  skill: "Skill (PR)",
  luck: "Luck",
  errors: "Errors",
  ratingsMean:
    "PR is what your choices cost: lower is better, under 5 is an expert and over 20 a beginner. " +
    "Luck is how much the dice gave or took, in games: +1 is a whole win’s worth.",
  graph: (name: string): string => `Chance to win, move by move: ${name}`,
  marks: { doubtful: "Doubtful", bad: "Bad", "very-bad": "Very bad" } satisfies Record<Mark, string>,
  better: "Better",
  which: (reason: string): string => `which ${reason}`,
  gameOfMatch: "Game",
  wholeMatch: "Whole match",
  bestMove: "The best move.",
  closeEnough: "A fine move.",
  forced: "No choice.",
  previousMove: "Previous move",
  nextMove: "Next move",
  nextError: "Next error",
  fromHere: "Try from here",
  practice: "Practice: not recorded",
  toMatch: "Leave",
  backToMatch: "Back to the match",

  fairDice: "Fair dice",
  commitment: "Commitment: the SHA-256 of the seed",
  seed: "Seed",
  seedLater: "The seed is shown here when the match ends.",
  fairProves:
    "Every roll of the match is fixed by a secret seed before the first throw. Note the commitment now: if the seed shown " +
    "at the end fits it and gives the same rolls, the dice did not follow the play. The computer is never told the seed.",
  fairLimits:
    "This does not prove that the seed was picked at random, and it does not stop anyone from reading it in a saved file. " +
    "To be sure, choose your own seed or throw real dice, under “New match”.",
  manualDice: "This match is played with real dice, so only its opening throws come from the seed.",
  rolls: "Rolls",
  doubles: "Doubles",
  expected: (value: string): string => `expected ${value}`,
  usualRange: "Usual range",
  usualMeans: "Fair dice stay in the usual range at least 19 times in 20.",
  face: (pips: number): string => `Dice showing ${pips}`,
  allMatch: (throws: number): string => `Recomputed from the seed, every throw matches: ${throws} of ${throws}.`,
  someDiffer: "Recomputed from the seed, some throws differ.",
  everyThrow: "Every throw",
  command: "Check it yourself, in a shell",
};

export type Words = typeof en;
