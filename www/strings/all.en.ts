// Every English word: those of the table, and those that load with the dialogs.

import type { Ending } from "../generated/table.js";
import { en } from "./en.js";
import { enFault } from "./faults.en.js";
import { enGuide } from "./guide.en.js";

export const allEn = {
  ...en,
  ...enGuide,
  fault: enFault,

  cancel: "Cancel",
  copy: "Copy",
  copied: "Copied",
  keys: "Arrows move over the board, Enter picks and places, Esc lets go. R rolls, U undoes, C ends the turn, H gives a hint. In a review, left and right step through the moves, and go over the board with Shift.",
  leaveTitle: "Leave this match?",
  leave: "Leave it",
  leaveMatch: "This match is not finished. It stays under “My matches”, where you can go on with it.",
  leaveUnsaved: "This match is not saved in the browser, and will be lost unless you save it to a file.",
  fromPositionAgain: "Start the position again",
  resign: "Resign",
  resignAsk: "Give up this game?",
  whoResigns: "Who resigns?",
  resigns: (name: string): string => `${name} resigns`,
  wouldScore: (name: string, points: number): string => `${name} scores ${en.points(points)}.`,
  stepsDropped: "The steps of this turn are not confirmed, and will be dropped.",
  firstDie: "First die",
  secondDie: "Second die",
  pickBoth: "Pick both dice",
  playRoll: (dice: string): string => `Play ${dice}`,

  sheet: "Moves and score",
  gameNumber: (number: number): string => `Game ${number}`,
  endingNames: {
    mars: "mars",
    triple: "triple mars",
    mother: "mother pinned",
    void: "void",
    resigned: "resigned",
  } as Partial<Record<Ending, string>>,
  noMoves: "No moves yet.",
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
  keptHere:
    "Your matches are kept in this browser only, and Safari can clear them after seven days without a visit. " +
    "Export them to keep them, or to take them to another browser or the installed game.",
  exportAll: "Export all matches",
  importAll: "Import matches",
  intake: { added: "Matches added", known: "Already here", unreadable: "Unreadable", refused: "No room to keep" },
  onTheBoard: "On the board",
  fromFile: "From a file",
  byLevel: "Results by level",
  level: "Level",
  won: "Won",
  lost: "Lost",
  prOverTime: "Your PR over time (lower is better)",
  unfinished: (move: number): string => `Unfinished, at move ${move}`,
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
  pastePosition: "Play from a position: its text, link or Position ID",
  itsRoll: "Its roll, if any",
  download: "Download the game as one file",
  offline: {
    checking: "Getting ready to play offline…",
    ready: "Ready to play offline.",
    notReady: "Not ready offline yet: it will try again.",
  },

  badFile: "This file could not be opened as a match.",
  badPosition: "This position or roll cannot be played.",
  reviewing: "Looking at each move…",
  stepThrough: "Step through the moves",
  skill: "Skill (PR)",
  luck: "Luck",
  errors: "Errors",
  ratingsMean:
    "PR is what your choices cost: lower is better, under 5 is an expert and over 20 a beginner. " +
    "Luck is how much the dice gave or took, in games: +1 is a whole win’s worth.",
  gameOfMatch: "Game",
  wholeMatch: "Whole match",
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

export type AllWords = typeof allEn;
