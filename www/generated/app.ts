// Generated from the Rust source by scripts/types. Do not edit.

import type { BySide, Dice, Die, GameOptions, Phase, Point, Side, Variant } from "./engine.js";

export type * from "./engine.js";

export const GAME_ATTRIBUTES = ["variant","match-to","triple","winner-starts","seed","dice","first","position","roll","cube","play-opening","score","crawford","cube-value","cube-owner","opponent","side","rolled","doubled","mode","answer","setup","src"] as const;

export const VARIANTS = ["shesh-besh","mahbousa","tawla-31"] as const;

export const FACTS = {"mahbousa":{"hasCube":false,"hasMars":true,"hasTriple":false,"matchLengths":[1,3,5,7]},"shesh-besh":{"hasCube":true,"hasMars":true,"hasTriple":true,"matchLengths":[1,3,5,7]},"tawla-31":{"hasCube":false,"hasMars":false,"hasTriple":false,"matchLengths":[31,1]}} as const;

export const CHECKERS = 15 as const;

export const CUBE_VALUES = [1,2,4,8,16,32,64] as const;

export const SIDES = ["white","black"] as const;

export const LEVELS = [0,1,2,3,4,5,6] as const;

export const LONGEST_NAME = 24 as const;

export const PARTS = ["learn","choose","previous","forward","error","race","drop","undo","hint","chat","double","back","play","roll","confirm","take","next","stop","retry"] as const;

export type LessonName = "aim" | "closed" | "count" | "cube" | "double" | "drop" | "enter" | "hit" | "mars" | "mother" | "move" | "off" | "pin" | "point" | "prime" | "run" | "runner" | "safe" | "spread" | "strike" | "sum" | "take" | "trap" | "wall";

export type Addition = { record: string,
/**
 * The index of the stored match that it goes on from, and takes the place of.
 */
replaces: number | null, };

export type Attempt = { day: number, variant: Variant, tries: number, isSolved: boolean,
/**
 * Whether the player asked for the answer instead.
 */
isShown: boolean, };

/**
 * The data for the buttons that lie over the canvas. It follows the match, and does not wait for animations.
 */
export type BoardLabels = {
/**
 * White's points 1 to 24, the bar and the tray.
 */
places: Array<Place>,
/**
 * The side on turn, whose tray and dice have buttons.
 */
side: Side, diceUse: DiceUse | null, dice: Dice | null, preferredDie: Die | null, isMoving: boolean, isDragging: boolean,
/**
 * Whether the dice are still rolling, during which a tap plays nothing.
 */
isRolling: boolean, cube: CubePlace | null, };

/**
 * The moment on show. Its game and turn count from 1, and a cube action is part of the turn that it comes before.
 */
export type Bookmark = { index: number, game: number, turn: number, };

export type Button = "learn" | "choose" | "play" | "roll" | "enterDice" | "undo" | "undoRoll" | "hint" | "chat" | "confirm" | "playAnyway" | "double" | "noDouble" | "take" | "drop" | "playOut" | "stop" | "retry" | "review" | "nextGame" | "rematch" | "leavePractice" | "backToReview" | "check" | "again" | "playOn" | "result" | "pastResult" | "nextProblem" | "showMe" | "nextLesson" | "firstGame" | "finish" | "previousMove" | "nextMove" | "nextError" | "fromHere";

/**
 * What stands beside the game's name.
 */
export type Caption = "match" | "guided" | "practice" | "lesson" | "problem" | "review" | "editor";

export type Card = { side: Side, name: Name, pips: number, score: number, isOnTurn: boolean, };

export type Chapter = { name: LessonName, isFinished: boolean, };

export type Climb = { opponent: Level,
/**
 * Whether this was the first win over it.
 */
emblem: boolean,
/**
 * Nothing, until the match has been rated.
 */
next: Level | null, };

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

/**
 * A game's lessons, in their order.
 */
export type Course = { rules: Array<Chapter>, hasPlayedGuided: boolean, playingWell: Array<Chapter>, cube: Array<Chapter>, };

/**
 * The multiplier of a game's points, and who may double it.
 */
export type Cube = { value: number,
/**
 * The side that owns the cube. It has no owner while it is in the middle.
 */
owner: Side | null, };

/**
 * A cube decision: `NoDouble` or `Double` before a roll, and `Take` or `Drop` in answer to a double.
 */
export type CubeAction = "no double" | "double" | "take" | "drop";

export type CubePlace = { cube: Cube, isOffered: boolean,
/**
 * An index into the overlay's `cube` rectangles.
 */
spot: number, };

/**
 * The detailed view.
 */
export type Details = {
/**
 * Where each game starts among the moments, if it has any.
 */
games: Array<number | null>, lines: Array<Line>, errorsOf: Side | null, isJudged: boolean, choices: Array<Hint>, played: string, picked: number | null, isThinking: boolean, canDeepen: boolean, };

/**
 * What a tap on the dice does now.
 */
export type DiceUse = "roll" | "pick" | "swap" | "confirm";

/**
 * How the editor stands.
 */
export type Draft = {
/**
 * For the table to show.
 */
sketch: unknown, options: GameOptions, isDoubled: boolean,
/**
 * Whether the score is one at which a game can be the Crawford game.
 */
mayBeCrawford: boolean,
/**
 * The checkers that are not on the board.
 */
spare: BySide<number>, canUndo: boolean,
/**
 * Why it cannot be played. If it can, there are the other two.
 */
fault: Fault | null, problem: SharedPosition | null, attributes: Record<string, string> | null, };

export type Effect = { "type": "save", key: number, record: string,
/**
 * Whether all tabs play the one match, so that none goes on in a copy. The post is to hear of it.
 */
isShared: boolean, } | { "type": "rematch" } | { "type": "amend", key: number, record: string, } | { "type": "save-journal" } | { "type": "leave", key: number, isKept: boolean, } | { "type": "prepare", variant: Variant, } | { "type": "ask", ticket: number, variant: Variant, request: unknown, } | { "type": "cancel", ticket: number, } | { "type": "sound", sound: Sound, } | { "type": "say", phrases: Array<Phrase>, } | { "type": "open", dialog: Prompted, } | { "type": "close-dialogs" } | { "type": "tell", news: News, } | { "type": "answer", reply: Reply, };

/**
 * Why a game scored what it did.
 */
export type Ending = "single" | "mars" | "triple" | "mother" | "void" | "count" | "resigned" | "dropped" | "awarded";

/**
 * The figure by which moves are ranked.
 */
export type Evaluation = {
/**
 * Whether `value` is the chance of winning, which is all that counts at this score. Otherwise it is the expected
 * points.
 */
isChance: boolean, value: number, };

/**
 * What a value should have been.
 */
export type Expected = { "type": "text" } | { "type": "some-text" } | { "type": "flag" } | { "type": "number" } | { "type": "whole", least: number, most: number, } | { "type": "one-of", choices: Array<string>, } | { "type": "roll" } | { "type": "score" } | { "type": "object" } | { "type": "list", most: number, } | { "type": "move" };

/**
 * What can be taken out of the page.
 */
export type Exports = { variant: Variant,
/**
 * A save that starts at the turn on show. Nothing can be played from the end of a game.
 */
turn: string | null,
/**
 * The colour of the player.
 */
side: Side, fitsMat: boolean, started: number, };

/**
 * Takes the place of the players where room is short.
 */
export type Extra = { "type": "welcome" } | { "type": "hints", hints: Array<Hint>, shown: number, } | { "type": "banner", text: Phrase, } | { "type": "slider", graph: Graph | null, shown: number, count: number, };

export type Fairness = { tallies: BySide<Tally>, isManual: boolean, commitment: string,
/**
 * The tip of each player's hash chain, which commits them to their dice. Only a remote match has these.
 */
tips: BySide<string | null> | null,
/**
 * The proof is available once the match is over, or at any time in a remote match.
 */
proof: Proof | null, };

export type Fault = { "type": "must-be", name: string, expected: Expected, found: string | null, } | { "type": "no-such-option", name: string, known: Array<string>, } | { "type": "too-long", name: string, most: number, } | { "type": "roll-needs-position" } | { "type": "nothing-to-ask" } | { "type": "no-cube-in", variant: Variant, } | { "type": "not-crawford" } | { "type": "cube-in-crawford" } | { "type": "no-randomness" } | { "type": "unreadable-position", cause: TextFault, } | { "type": "bad-id", cause: IdFault, } | { "type": "unplayable", cause: SetupFault, } | { "type": "unreadable-move", cause: TextFault, } | { "type": "illegal-move", text: string, dice: Dice, cause: Refusal, } | { "type": "ambiguous-move", text: string, routes: Array<string>, } | { "type": "roll-needed" } | { "type": "not-manual" } | { "type": "not-the-set-roll", due: Dice, given: Dice, } | { "type": "not-the-seeds-roll", due: Dice, given: Dice, } | { "type": "link-missing" } | { "type": "wrong-link" } | { "type": "wrong-phase", phase: Phase, } | { "type": "out-of-turn", side: Side, } | { "type": "nothing-to-undo" } | { "type": "cannot-double", cause: NoDouble, } | { "type": "not-doubled" } | { "type": "unanswered" } | { "type": "bad-save", action: number | null, cause: Fault, } | { "type": "save-too-large" } | { "type": "not-json" } | { "type": "newer", version: number, } | { "type": "missing", name: string, } | { "type": "wrong-seed" } | { "type": "unreadable-action" } | { "type": "not-for-mat" } | { "type": "bad-mat", cause: MatFault, } | { "type": "bad-file", cause: FileFault, } | { "type": "not-for-id" } | { "type": "bad-net", };

/**
 * Why a file or a pasted text cannot be opened.
 */
export type FileFault = "empty" | "sgf" | "xg" | "zip" | "gnu-text" | "not-text" | "lines-joined" | "unknown";

export type Finish = { winner: Side | null, ending: Ending, triumph: Triumph | null, controls: Controls,
/**
 * Nothing, unless a match has ended that counts in the player's results.
 */
climb: Climb | null,
/**
 * Whether it was practice, after which nothing is offered.
 */
isPractice: boolean, isGuided: boolean, };

/**
 * The sentences that have nothing to fill in.
 */
export type Fixed = "welcome" | "opening" | "tie" | "awaitsFriend" | "rollNow" | "rollOrDouble" | "rollFirst" | "enterDice" | "choose" | "enter" | "place" | "pickOne" | "guideChoose" | "guidePlace" | "guideEnter" | "guideRunner" | "guideBearOff" | "confirm" | "noPlay" | "playingOut" | "undone" | "unrolled" | "resigns" | "offerWaits" | "offerRefused" | "voidGame" | "practice" | "practiceTask" | "dailyTask" | "authorsTask" | "authorsAnswer" | "notTheAnswer" | "doubleTask" | "takeTask" | "notThatAction" | "mistakeTask" | "notBest" | "thinking" | "netFailed" | "hintsByChance" | "hintsByPoints" | "secondLook" | "solved" | "notSolved" | "bestMove" | "closeEnough" | "forced";

/**
 * One player's chance of winning, move by move.
 */
export type Graph = { name: Name, chances: Array<number>,
/**
 * The indices of the moves that were errors.
 */
errors: Array<number>, };

export type Hint = { text: string, evaluation: Evaluation,
/**
 * Why this play beats the next hint. For the last of several hints, why the first beats this one.
 */
reason: Reason | null, odds: Odds,
/**
 * The depth to which the play was searched.
 */
plies: number, };

export type IdFault = "not-found" | "bad-xgid" | "bad-match-id" | "cube-too-high" | "beaver";

export type Import = { "type": "match", record: string,
/**
 * The index of the stored match that it is, or goes on from.
 */
replaces: number | null, coversCurrent: boolean, warnings: Array<Warning>, } | { "type": "archive", merger: Merger, journal: string, } | { "type": "position", attributes: Record<string, string>,
/**
 * Whether its ID has the Jacoby rule, beavers or an offer to resign, which are left out.
 */
hasMore: boolean,
/**
 * Whether the text has IDs of other positions too.
 */
hasOthers: boolean, };

/**
 * One of the computer's levels of strength, by its number.
 */
export type Level = number;

/**
 * One step of the game on show.
 */
export type Line = { index: number,
/**
 * As in a bookmark.
 */
turn: number, side: Side, dice: Dice | null, text: string, mark: Mark | null, unrated: Unrated | null, };

/**
 * How bad an error is, at the thresholds of GNU Backgammon.
 */
export type Mark = "doubtful" | "bad" | "very-bad";

export type MatFault = { "type": "no-games" } | { "type": "too-long" } | { "type": "no-length" } | { "type": "wrong-score" } | { "type": "wrong-cube" } | { "type": "unreadable", text: string, } | { "type": "after-the-end" } | { "type": "second-match" } | { "type": "unread-line" } | { "type": "other-variation", name: string, } | { "type": "jacoby" } | { "type": "no-score" } | { "type": "cut-short", cause: Fault, } | { "type": "illegal-play" } | { "type": "blocked-play" } | { "type": "unsure-starter" } | { "type": "unsure-winner", winner: Side, } | { "type": "unsure-points", points: number, };

/**
 * What is on the table, as what a new match starts from.
 */
export type MatchSetup = { options: GameOptions, players: Players, };

/**
 * Each pair has the near player's first.
 */
export type MatchSummary = { variant: Variant, started: number, lastPlayed: number, names: [Name, Name], scores: [number, number],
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
counted: Counted | null,
/**
 * Of a match with a distant friend that can go on from here.
 */
address: string | null, awaitsFriend: boolean, };

export type Measure = "hits" | "shots" | "wall" | "borneOff" | "home" | "blocked" | "held" | "back" | "builders" | "buried" | "spread" | "stack" | "crossings" | "rearmost";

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
known: number, unreadable: number,
/**
 * Whether it has added to the journal.
 */
hasProgress: boolean, };

export type Mode = "welcome" | "play" | "lesson" | "quiz" | "review" | "diagram" | "editor";

export type Name = { "type": "you" } | { "type": "friend" } | { "type": "colour", side: Side, } | { "type": "given", text: string, } | { "type": "computer", level: Level, };

export type News = "roll" | "move" | "cube" | "game-over" | "match-over";

export type NoDouble = "no-cube" | "crawford" | "not-owner" | "at-most" | "too-early" | "declined";

/**
 * The chances of the side that decides. `win` includes a mars.
 */
export type Odds = { win: number, winMars: number, loseMars: number, };

export type Offer = { part: Part, button: Button, isEnabled: boolean,
/**
 * Whether it stands by the status, and not in the row of buttons.
 */
isByStatus: boolean, };

export type Ornament = "inlay" | "tiles" | "plain";

/**
 * A finished game's result.
 */
export type Outcome = {
/**
 * The winner. A void game has none.
 */
winner: Side | null, points: number, ending: Ending, };

/**
 * The rectangles of the buttons that lie over the canvas, for each side on turn.
 */
export type Overlay = {
/**
 * The points, the bar and the tray, in the order of `BoardLabels.places`.
 */
places: BySide<Array<Rect>>,
/**
 * For each place, the rectangle in which a finger grabs a stack of one checker, of two, and so on.
 */
grips: BySide<Array<Array<Rect>>>, dice: BySide<[Rect, Rect]>,
/**
 * The cube's rectangles, in the order of `CubeSpot::ALL`.
 */
cube: [Rect, Rect, Rect, Rect, Rect],
/**
 * The canvas's size, in CSS pixels.
 */
width: number, height: number, };

/**
 * The CSS colours and the font that a page can set. The painter shades over them, so any colour works.
 */
export type Palette = { frame: string, field: string, "dark-point": string, "light-point": string, pearl: string, brass: string, target: string, white: string, black: string, font: string, ornament: Ornament, };

/**
 * A place for a button, by which keys and a host's styles know it.
 */
export type Part = "learn" | "choose" | "previous" | "forward" | "error" | "race" | "double" | "drop" | "undo" | "hint" | "chat" | "back" | "play" | "roll" | "confirm" | "take" | "next" | "stop" | "retry";

export type Phrase = { "type": "fixed", key: Fixed, } | { "type": "opened", dice: [Die, Die], } | { "type": "against", opponent: Name | null, } | { "type": "starts", name: Name, } | { "type": "turn", name: Name, } | { "type": "to-play", dice: Dice, } | { "type": "call", dice: Dice, } | { "type": "digits", dice: Dice | null, name: Name | null, } | { "type": "rolled", name: Name, dice: Dice, } | { "type": "stepped", from: Point, to: Point, blow: Meeting | null, } | { "type": "cubed", name: Name, action: CubeAction, value: number, } | { "type": "take-or-drop", value: number, } | { "type": "refused", reason: Refusal, } | { "type": "move", text: string, } | { "type": "wins", name: Name, isMatch: boolean, } | { "type": "won", name: Name, points: number, } | { "type": "scored", ending: Ending, points: number, } | { "type": "evaluation", evaluation: Evaluation, } | { "type": "this-move", reason: Reason, } | { "type": "better-move", reason: Reason, } | { "type": "first-hint", reason: Reason, } | { "type": "better-worth", played: Evaluation, best: Evaluation, } | { "type": "slip",
/**
 * Whose error it was.
 */
name: Name, mark: Mark, loss: number, better: string, reason: Reason | null, } | { "type": "unrated", reason: Unrated, } | { "type": "best", text: string, reason: Reason | null, } | { "type": "authors", text: string, } | { "type": "marked", mark: Mark, loss: number, } | { "type": "daily", streak: number, } | { "type": "mistakes", left: number, } | { "type": "lesson-number", number: number, count: number, } | { "type": "lesson-title", lesson: LessonName, } | { "type": "lesson-task", lesson: LessonName, };

export type Place = {
/**
 * The point's number as the player sees it.
 */
number: Point, checkers: BySide<number>, pinned: Side | null, isMovable: boolean, isSelected: boolean, isTarget: boolean,
/**
 * The height of the stack that a finger can grab here.
 */
grip: number, };

export type Players = {
/**
 * Who faces the person on `side`.
 */
opponent: Level | "human" | "remote",
/**
 * The colour of the person whose home is nearest.
 */
side: Side,
/**
 * Empty where none was given.
 */
names: BySide<string>, };

export type Progress = {
/**
 * From 0 to 1.
 */
share: number, hasFailed: boolean, };

/**
 * The dialogs that come up because of the play.
 */
export type Prompted = { "kind": "enter-dice", name: Name, } | { "kind": "undo-turn" } | { "kind": "ending" } | { "kind": "new-match" } | { "kind": "invite", rules: MatchSetup, } | { "kind": "chat" } | { "kind": "leave" } | { "kind": "discard-edits" } | { "kind": "daily", attempt: Attempt, streak: number, } | { "kind": "progress" } | { "kind": "summary" };

export type Proof = { seed: string, throws: Array<Throw>,
/**
 * A shell script that prints the commitments and the dice. It needs only `sha256sum`, or `shasum` on older macOS.
 */
command: string, };

/**
 * The correct cube action for both sides.
 */
export type ProperCube = "noDouble" | "doubleTake" | "doubleDrop" | "tooGood";

/**
 * The running totals of one side's decisions.
 */
export type Rating = {
/**
 * The performance rating: 500 times the mean loss of an unforced decision, if there was one.
 */
pr: number | null, luck: number,
/**
 * The number of unforced decisions.
 */
decisions: number,
/**
 * The number of decisions that were at least doubtful.
 */
errors: number, };

export type Reason = { "type": "wins-now" } | { "type": "guards-mother" } | { "type": "pins", point: Point, } | { "type": "keeps-pin", point: Point, } | { "type": "makes-point", point: Point, } | { "type": "keeps-point", point: Point, } | { "type": "count", measure: Measure, better: number, worse: number, } | { "type": "cube", proper: ProperCube, win: number, };

export type Rect = { x: number, y: number, width: number, height: number, };

/**
 * The rule that forbids a step. The page words it in the player's language.
 */
export type Refusal = "no-dice-left" | "no-checker" | "enter-first" | "pinned" | "runner-first" | "backwards" | "closed" | "closed-by-one" | "closed-by-pin" | "way-closed" | "no-such-die" | "not-all-home" | "pinned-cannot-bear-off" | "higher-checker" | "both-dice" | "larger-die" | "blocked" | "not-whole" | "too-many-steps" | "hits-nothing" | "other-position";

export type Reply = { text: string, best: string, loss: number, correct: boolean, };

/**
 * What a person can give the game up for. The points are those that the other side would score.
 */
export type Resignation = { side: Side,
/**
 * The usual price, which cannot be refused.
 */
points: number,
/**
 * The usual price, and the others that are open and would leave the match at another score, from the lowest.
 */
prices: Array<number>,
/**
 * Whether the computer decides on another price. Two people at one table have agreed on it.
 */
canBeRefused: boolean, };

/**
 * The player's settings that bear on the play.
 */
export type Settings = { quick: boolean, autoRoll: boolean, autoConfirm: boolean, playForced: boolean, tutor: boolean, numbers: boolean,
/**
 * What durations are multiplied by. At 0 nothing moves.
 */
pace: number, };

/**
 * Why a position cannot start a turn.
 */
export type SetupFault = { "type": "no-bar", variant: Variant, } | { "type": "no-pins", variant: Variant, } | { "type": "loose-pin", point: Point, } | { "type": "shared-point", point: Point, mirrored: Point, } | { "type": "already-over" } | { "type": "deadlock" };

/**
 * The start of a turn, in each form in which it can be shared.
 */
export type SharedPosition = {
/**
 * Position text, with a heading for its game, colour and roll.
 */
text: string,
/**
 * GNU Backgammon's Position ID. Only Shesh Besh has this and the XGID.
 */
id: string | null, xgid: string | null,
/**
 * The attributes of a link or an element that opens the position.
 */
attributes: Record<string, string>, };

export type Sheet = { games: Array<SheetGame>, score: BySide<number>, };

/**
 * A roll and what was done with it. A cube action or a resignation has no roll, and the last roll nothing done.
 */
export type SheetEntry = { dice: Dice | null, action: Phrase | null, };

export type SheetGame = { outcome: Outcome | null, rounds: Array<BySide<SheetEntry | null>>, };

export type Slip = { line: Line, name: Name, mark: Mark, loss: number, better: string, };

export type Sound = "dice" | "checker" | "hit" | "ending" | "win" | "mars" | "match" | "refusal";

/**
 * Where the player stands in one game today.
 */
export type Standing = {
/**
 * Over each level.
 */
wins: Array<number>, nextOpponent: Level | null, attempt: Attempt, streak: number, mistakesDue: number,
/**
 * Those that are not yet solved, due or not.
 */
mistakesOpen: number, };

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
 * The range in which the number of doubles falls with fair dice, at least 95% of the time.
 */
usualDoubles: [number, number], expectedFace: number, };

/**
 * Why the text of a position or a move cannot be read.
 */
export type TextFault = { "type": "unknown-word", word: string, } | { "type": "too-large", number: string, } | { "type": "no-such-point", number: number, } | { "type": "point-missing-before", sign: string, } | { "type": "point-missing-at-end" } | { "type": "needs-two-sides" } | { "type": "lists-borne-off" } | { "type": "needs-count", point: Point, } | { "type": "too-many-checkers", count: number, } | { "type": "needs-target", from: Point, } | { "type": "bad-repeat" } | { "type": "other-roll", written: Dice, rolled: Dice, };

/**
 * Two dice recomputed from the seed, in the seed's order.
 */
export type Throw = {
/**
 * The side that rolled. An opening throw has none.
 */
side: Side | null, dice: [Die, Die],
/**
 * Whether these dice equal the ones that the match recorded.
 */
matches: boolean, };

/**
 * A person's win.
 */
export type Triumph = "win" | "mars" | "match";

/**
 * Why a decision is shown in the review, and marked, but not rated.
 */
export type Unrated = "playedOut" | "illegal";

/**
 * What has come of the messages since the last update. What has not changed is left out, and need not be drawn.
 */
export type Update = {
/**
 * To be carried out in order.
 */
effects: Array<Effect>, view: View | null, labels: BoardLabels | null, };

export type View = { mode: Mode, caption: Caption,
/**
 * Whether the element is there for this alone, with no menu and no match to go back to.
 */
isAlone: boolean,
/**
 * The post's name for a match with a distant friend. It is empty if that has come as a file.
 */
address: string | null, variant: Variant, matchTo: number, isCrawford: boolean,
/**
 * The near player's, and then the far one's.
 */
cards: [Card, Card], controls: Controls,
/**
 * Of the review, while the player waits for it.
 */
progress: Progress | null,
/**
 * Both are of a review that is being stepped through.
 */
bookmark: Bookmark | null, details: Details | null, };

/**
 * A problem in a file that still opened. Its text names the line and the cause.
 */
export type Warning = { line: number, fault: Fault, };
