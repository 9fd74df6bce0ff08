// Generated from the Rust source by scripts/types. Do not edit.

import type { BySide, Dice, Die, GameOptions, Phase, Point, Side, Turn, Variant } from "./engine.js";

export type * from "./engine.js";

export const GAME_ATTRIBUTES = ["variant","match-to","triple","winner-starts","seed","dice","first","position","roll","opponent","side"] as const;

export const VARIANTS = ["shesh-besh","mahbousa","tawla-31"] as const;

export const FACTS = {"mahbousa":{"hasTriple":false,"lessons":["pin","mother"],"matchLengths":[1,3,5,7]},"shesh-besh":{"hasTriple":true,"lessons":["move","sum","closed","double","hit","enter","off","mars"],"matchLengths":[1,3,5,7]},"tawla-31":{"hasTriple":false,"lessons":["runner","wall"],"matchLengths":[31,1]}} as const;

export const SIDES = ["white","black"] as const;

export const LEVELS = [0,1,2,3,4,5,6] as const;

export const LONGEST_NAME = 24 as const;

export const PARTS = ["previous","forward","error","undo","hint","back","roll","confirm","next","retry"] as const;

export type LessonName = (typeof FACTS)[Variant]["lessons"][number];

export type Addition = { record: string,
/**
 * The index of the stored match that it goes on from, and takes the place of.
 */
replaces: number | null, };

export type Button = "roll" | "enterDice" | "undo" | "hint" | "confirm" | "playAnyway" | "retry" | "review" | "nextGame" | "rematch" | "leavePractice" | "backToMatch" | "showMe" | "nextLesson" | "finish" | "previousMove" | "nextMove" | "nextError" | "fromHere";

export type Card = { side: Side, name: Name, pips: number, score: number, isOnTurn: boolean, };

/**
 * What the panel says and offers.
 */
export type Controls = { headline: Phrase | null,
/**
 * Stands beside the headline, in small.
 */
aside: Phrase | null, detail: Phrase | null, isWarning: boolean, offers: Array<Offer>, extra: Extra | null, };

export type Counted = { level: Level, isWon: boolean,
/**
 * Copies of one match share it, and count once.
 */
identity: string, };

export type Effect = { "type": "save", key: number, record: string, } | { "type": "amend", key: number, record: string, } | { "type": "leave", key: number, isKept: boolean, } | { "type": "prepare", variant: Variant, } | { "type": "ask", ticket: number, variant: Variant, request: unknown, } | { "type": "cancel", ticket: number, } | { "type": "sound", sound: Sound, } | { "type": "say", phrases: Array<Phrase>, } | { "type": "open", dialog: Prompted, } | { "type": "close-dialogs" } | { "type": "tell", news: News, };

/**
 * Why a game scored what it did.
 */
export type Ending = "single" | "mars" | "triple" | "mother" | "void" | "count" | "resigned";

/**
 * What a value should have been.
 */
export type Expected = { "type": "text" } | { "type": "some-text" } | { "type": "flag" } | { "type": "number" } | { "type": "whole", least: number, most: number, } | { "type": "one-of", choices: Array<string>, } | { "type": "roll" } | { "type": "object" } | { "type": "list", most: number, } | { "type": "move" };

/**
 * What can be taken out of the page.
 */
export type Exports = { variant: Variant,
/**
 * Nothing can be played from the end of a game.
 */
problem: Problem | null, fitsMat: boolean, started: number, };

/**
 * Takes the place of the players where room is short.
 */
export type Extra = { "type": "hints", hints: Array<Hint>, shown: number, } | { "type": "lesson", number: number, count: number, } | { "type": "graph", graph: Graph, shown: number, };

export type Fairness = { tallies: BySide<Tally>, isManual: boolean, commitment: string,
/**
 * Once the match is over.
 */
proof: Proof | null, };

export type Fault = { "type": "must-be", name: string, expected: Expected, found: string | null, } | { "type": "no-such-option", name: string, known: Array<string>, } | { "type": "too-long", name: string, most: number, } | { "type": "roll-needs-position" } | { "type": "no-randomness" } | { "type": "unreadable-position", cause: TextFault, } | { "type": "unplayable", cause: SetupFault, } | { "type": "unreadable-move", cause: TextFault, } | { "type": "illegal-move", text: string, dice: Dice, cause: Refusal, } | { "type": "ambiguous-move", text: string, routes: Array<string>, } | { "type": "roll-needed" } | { "type": "not-manual" } | { "type": "not-the-set-roll", due: Dice, given: Dice, } | { "type": "not-the-seeds-roll", due: Dice, given: Dice, } | { "type": "wrong-phase", phase: Phase, } | { "type": "out-of-turn", side: Side, } | { "type": "nothing-to-undo" } | { "type": "bad-save", action: number | null, cause: Fault, } | { "type": "save-too-large" } | { "type": "not-json" } | { "type": "newer", version: number, } | { "type": "missing", name: string, } | { "type": "wrong-seed" } | { "type": "unreadable-action" } | { "type": "not-for-mat" } | { "type": "bad-net", };

/**
 * The end of a game.
 */
export type Finish = { winner: Side | null, controls: Controls, };

/**
 * The sentences that have nothing to fill in.
 */
export type Fixed = "opening" | "tie" | "rollNow" | "rollFirst" | "enterDice" | "choose" | "enter" | "place" | "confirm" | "noPlay" | "undone" | "unrolled" | "resigns" | "voidGame" | "practice" | "thinking" | "netFailed" | "hintsByChance" | "hintsByPoints" | "secondLook" | "solved" | "notSolved" | "bestMove" | "closeEnough" | "forced";

/**
 * Each pair has the near player's first.
 */
export type Glance = { variant: Variant, started: number, lastPlayed: number, names: [Name, Name], scores: [number, number],
/**
 * The finished turns of all its games.
 */
turns: number, isOver: boolean, isFromFile: boolean,
/**
 * The near player's.
 */
pr: number | null, wantsRating: boolean,
/**
 * How it counts in the player's results: only a match of their own does, against the computer and from the set-up.
 */
counted: Counted | null, };

/**
 * One player's chance of winning, move by move.
 */
export type Graph = { name: Name, chances: Array<number>,
/**
 * The indices of the moves that were errors.
 */
errors: Array<number>, };

export type Hint = { text: string, worth: Worth,
/**
 * What it has over the next hint. For the last of several, it is what the first has over it.
 */
reason: Reason | null, };

/**
 * One of the computer's strengths, by its number.
 */
export type Level = number;

/**
 * How bad an error is, at the thresholds of GNU Backgammon.
 */
export type Mark = "doubtful" | "bad" | "very-bad";

/**
 * What happens where a checker meets a lone opposing one.
 */
export type Meeting = "hit" | "pin" | "block";

/**
 * What the menu can offer now.
 */
export type Menu = {
/**
 * Whether the table shows the match, and not a lesson or practice.
 */
isMatch: boolean, canReview: boolean,
/**
 * Whether a position was given, and play has gone on from it.
 */
hasLeftProblem: boolean,
/**
 * One for each person who may resign.
 */
resignations: Array<Resignation>,
/**
 * Whether a move is half made, which a resignation would drop.
 */
hasSteps: boolean, };

/**
 * What taking in an archive comes to.
 */
export type Merger = { additions: Array<Addition>,
/**
 * How many of its matches are here already, and how many are damaged or newer.
 */
known: number, unreadable: number, };

/**
 * The board as buttons. It follows the match, and not the picture.
 */
export type Mirror = {
/**
 * White's points 1 to 24, the bar and the tray.
 */
places: Array<Place>,
/**
 * Whose tray and dice are meant.
 */
side: Side,
/**
 * The two dice, while either can be picked to go first.
 */
dice: Dice | null, preferredDie: Die | null, isMoving: boolean, isDragging: boolean, };

export type Mode = "play" | "lesson" | "review";

export type Name = { "type": "you" } | { "type": "colour", side: Side, } | { "type": "given", text: string, } | { "type": "computer", level: Level, };

export type News = "roll" | "move" | "game-over" | "match-over";

export type Offer = { part: Part, button: Button, isEnabled: boolean, };

/**
 * What a file turned out to be.
 */
export type Opened = { "type": "match", key: number, replaces: number | null, } | { "type": "archive", merger: Merger, };

/**
 * A finished game's result.
 */
export type Outcome = {
/**
 * Nobody, if the game was void.
 */
winner: Side | null, points: number, ending: Ending, };

/**
 * Where the page is to lay its buttons over the canvas, when each side is on turn.
 */
export type Overlay = {
/**
 * In the order of the mirror's places.
 */
places: BySide<Array<Rect>>,
/**
 * For each place, where a stack of one checker is taken hold of, then one of two, and so on.
 */
grips: BySide<Array<Array<Rect>>>, dice: BySide<[Rect, Rect]>,
/**
 * The canvas's own, in CSS pixels.
 */
width: number, height: number, };

/**
 * The CSS colours that a page can set, and the font. Light and shade are laid over them, so any colour works.
 */
export type Palette = { frame: string, field: string, "dark-point": string, "light-point": string, pearl: string, brass: string, target: string, white: string, black: string, font: string, };

/**
 * A place for a button, by which keys and a host's styles know it.
 */
export type Part = "previous" | "forward" | "error" | "undo" | "hint" | "back" | "roll" | "confirm" | "next" | "retry";

export type Phrase = { "type": "fixed", key: Fixed, } | { "type": "opened", dice: [Die, Die], } | { "type": "starts", name: Name, } | { "type": "turn", name: Name, } | { "type": "to-play", dice: Dice, } | { "type": "call", dice: Dice, } | { "type": "digits", dice: Dice, name: Name | null, } | { "type": "rolled", name: Name, dice: Dice, } | { "type": "stepped", from: Point, to: Point, blow: Meeting | null, } | { "type": "refused", reason: Refusal, } | { "type": "move", text: string, } | { "type": "wins", name: Name, isMatch: boolean, } | { "type": "scored", ending: Ending, points: number, } | { "type": "worth", worth: Worth, } | { "type": "this-move", reason: Reason, } | { "type": "better-move", reason: Reason, } | { "type": "first-hint", reason: Reason, } | { "type": "better-worth", played: Worth, best: Worth, } | { "type": "slip",
/**
 * Whose error it was.
 */
name: Name, mark: Mark, loss: number, better: string, reason: Reason | null, } | { "type": "lesson-title", lesson: LessonName, } | { "type": "lesson-task", lesson: LessonName, };

export type Place = {
/**
 * As the player names it.
 */
number: Point, checkers: BySide<number>, pinned: Side | null, isMovable: boolean, isSelected: boolean, isTarget: boolean,
/**
 * How high the stack is that a finger can take hold of here.
 */
grip: number, };

export type Players = {
/**
 * Who faces the person on `side`.
 */
opponent: Level | "human",
/**
 * The colour of the person whose home is nearest.
 */
side: Side,
/**
 * Empty where none was given.
 */
names: BySide<string>, };

/**
 * What is on the table, as what a new match starts from.
 */
export type Precedent = { options: GameOptions, players: Players, };

/**
 * The start of a turn, to copy or to play again.
 */
export type Problem = { position: string,
/**
 * The position with its game, its colour and its roll.
 */
text: string,
/**
 * GNU Backgammon's Position ID, where there is one.
 */
id: string | null, first: Side, roll: Dice | null, };

export type Progress = {
/**
 * From 0 to 1.
 */
share: number, hasFailed: boolean, };

/**
 * The dialogs that come up because of the play.
 */
export type Prompted = { "kind": "enter-dice", name: Name, } | { "kind": "ending" } | { "kind": "welcome" } | { "kind": "leave" } | { "kind": "progress" } | { "kind": "summary" };

export type Proof = { seed: string, throws: Array<Throw>,
/**
 * Prints the seed's hash and then its dice, with nothing but a shell and `sha256sum`, or on older macOS `shasum`.
 */
command: string, };

/**
 * One side's turns, added up.
 */
export type Rating = {
/**
 * 500 times the mean loss of an unforced move, if there was one.
 */
pr: number | null, luck: number,
/**
 * The unforced moves.
 */
decisions: number,
/**
 * The moves that earn a [`Mark`].
 */
errors: number, };

export type Reason = { "type": "wins-now" } | { "type": "guards-mother" } | { "type": "hits", better: number, worse: number, } | { "type": "pins", point: Point, } | { "type": "keeps-pin", point: Point, } | { "type": "makes-point", point: Point, } | { "type": "keeps-point", point: Point, } | { "type": "fewer-shots", better: number, worse: number, } | { "type": "longer-wall", better: number, worse: number, } | { "type": "bears-off", better: number, worse: number, } | { "type": "brings-home", better: number, worse: number, } | { "type": "escapes", better: number, worse: number, };

export type Rect = { x: number, y: number, width: number, height: number, };

/**
 * The rule that stands in the way. The page words these in the player's language.
 */
export type Refusal = "no-dice-left" | "no-checker" | "enter-first" | "pinned" | "runner-first" | "backwards" | "closed" | "closed-by-one" | "closed-by-pin" | "way-closed" | "no-such-die" | "not-all-home" | "pinned-cannot-bear-off" | "higher-checker" | "both-dice" | "larger-die" | "blocked" | "not-whole" | "too-many-steps" | "hits-nothing" | "other-position";

export type Resignation = { side: Side,
/**
 * What the other side would score.
 */
points: number, };

/**
 * The player's settings that bear on the play.
 */
export type Settings = { autoRoll: boolean, autoConfirm: boolean, playForced: boolean, tutor: boolean, numbers: boolean,
/**
 * What durations are multiplied by. At 0 nothing moves.
 */
pace: number, };

/**
 * Why a position cannot start a turn.
 */
export type SetupFault = { "type": "no-bar", variant: Variant, } | { "type": "no-pins", variant: Variant, } | { "type": "loose-pin", point: Point, } | { "type": "shared-point", point: Point, mirrored: Point, } | { "type": "already-over" } | { "type": "deadlock" };

export type Sheet = { games: Array<SheetGame>, score: BySide<number>, };

/**
 * A roll and what was done with it. A resignation may have no roll, and the last roll nothing done.
 */
export type SheetEntry = { dice: Dice | null, deed: Phrase | null, };

export type SheetGame = { outcome: Outcome | null, rounds: Array<BySide<SheetEntry | null>>, };

export type Slip = {
/**
 * Where to start stepping through, to see it.
 */
index: number, name: Name, turn: Turn, mark: Mark, loss: number, better: string, };

export type Sound = "dice" | "checker" | "hit" | "ending" | "refusal";

/**
 * What the review found in one game, or in them all. Each pair has the near player's first.
 */
export type Summary = {
/**
 * The games that were judged, from 0.
 */
games: Array<number>, graph: Graph, ratings: [Rating, Rating], slips: Array<Slip>,
/**
 * The turn at which to start stepping through.
 */
first: number | null, };

export type Tally = { rolls: number,
/**
 * How often each number came up.
 */
faces: [number, number, number, number, number, number], doubles: number, expectedDoubles: number,
/**
 * The counts of doubles between which fair dice stay at least nineteen times in twenty.
 */
usualDoubles: [number, number], expectedFace: number, };

/**
 * Why the text of a position or a move makes no sense.
 */
export type TextFault = { "type": "unknown-word", word: string, } | { "type": "too-large", number: string, } | { "type": "no-such-point", number: number, } | { "type": "point-missing-before", sign: string, } | { "type": "point-missing-at-end" } | { "type": "needs-two-sides" } | { "type": "lists-borne-off" } | { "type": "needs-count", point: Point, } | { "type": "too-many-checkers", count: number, } | { "type": "needs-target", from: Point, } | { "type": "bad-repeat" } | { "type": "other-roll", written: Dice, rolled: Dice, };

/**
 * Two dice as the seed gives them, in its order.
 */
export type Throw = {
/**
 * Nobody's, for an opening throw.
 */
side: Side | null, dice: [Die, Die],
/**
 * Whether they are the dice that the match recorded.
 */
matches: boolean, };

/**
 * What has come of the messages since the last update. What has not changed is left out, and need not be drawn.
 */
export type Update = {
/**
 * To be carried out in order.
 */
effects: Array<Effect>, view: View | null, mirror: Mirror | null, };

export type View = { mode: Mode, variant: Variant, matchTo: number,
/**
 * The near player's, and then the far one's.
 */
cards: [Card, Card], controls: Controls,
/**
 * Of the review, while the player waits for it.
 */
progress: Progress | null, };

/**
 * The figure by which moves are ranked.
 */
export type Worth = {
/**
 * Whether it is the chance of winning, since nothing else counts at this score. Otherwise it is the expected points.
 */
isChance: boolean, value: number, };
