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

export const LONGEST_NOTE = 10000 as const;

export const WORDINGS = 3 as const;

export const PARTS = ["learn","choose","previous","forward","error","race","facing","drop","undo","hint","chat","double","back","play","roll","confirm","take","next","stop","retry"] as const;

export type LessonName = "aim" | "closed" | "count" | "cube" | "double" | "drop" | "enter" | "hit" | "mars" | "mother" | "move" | "notation" | "off" | "pin" | "point" | "prime" | "run" | "runner" | "safe" | "spread" | "strike" | "sum" | "take" | "trap" | "wall";

export type AnalysisProgress = {
/**
 * The share of the decisions that have been judged, from 0 to 1.
 */
share: number, hasFailed: boolean, };

/**
 * The dialogs that the app opens. The page opens the others itself, from its menu.
 */
export type AppDialog = { "kind": "enter-dice", name: Name, } | { "kind": "undo-turn" } | { "kind": "ending" } | { "kind": "new-match" } | { "kind": "invite", rules: MatchSetup, } | { "kind": "chat" } | { "kind": "leave", isSaved: boolean, } | { "kind": "discard-edits" } | { "kind": "daily", attempt: Attempt, streak: number, } | { "kind": "progress" } | { "kind": "summary" };

/**
 * The notices that the app shows above the board.
 */
export type AppNotice = "notSaved" | "keptAsCopy" | "deletedElsewhere" | "setAside" | "journalSetAside" | "resumedProblem" | "pastedPosition";

/**
 * The player's tries at one game's problem of the day.
 */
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
 * What a pointer, a key or a screen reader does on the board. Places are in CSS pixels.
 */
export type BoardMessage = { "mouseDown": [number, number] } | { "fingerDown": [number, number] } | { "pointerMove": [number, number] } | { "pointerUp": [number, number] } | { "tapPlace": number } | { "tapDie": number } | "deselect" | "settleDice";

export type Button = "learn" | "options" | "play" | "roll" | "enterDice" | "undo" | "undoRoll" | "hint" | "chat" | "confirm" | "playAnyway" | "double" | "noDouble" | "take" | "drop" | "playOut" | "faceToFace" | "stop" | "retry" | "review" | "nextGame" | "rematch" | "nextGuidedGame" | "leavePractice" | "backToReview" | "check" | "again" | "playOn" | "result" | "pastResult" | "nextProblem" | "showMe" | "nextLesson" | "firstGame" | "finish" | "previousMove" | "nextMove" | "nextError" | "fromHere";

/**
 * The café's dialog: the regulars, the problems and the rivals, for one game today.
 */
export type Cafe = { results: Results,
/**
 * From the lowest level.
 */
regulars: Array<Regular>,
/**
 * The pairs of people who have played, the latest first.
 */
rivals: Array<RunningScore>,
/**
 * The tries at today's problem.
 */
attempt: Attempt, streak: number, mistakesDue: number,
/**
 * The mistakes that are not yet solved, due or not.
 */
mistakesOpen: number, };

export type ChoiceListView = { choices: Array<Hint>, cube: CubeVerdict | null, played: string | null, picked: number | null, isThinking: boolean, canDeepen: boolean,
/**
 * How the first choices were rolled out, if they were.
 */
rollout: RolloutSummary | null, rolloutOnOffer: RolloutSize | null,
/**
 * The share that is done of the rollout under way.
 */
rolloutProgress: number | null, };

export type ChoiceMessage = { "pick": number } | "deepen" | { "rollOut": boolean };

/**
 * A choice whose two sides lie within two standard errors of each other.
 */
export type CloseCall = "bestPlay" | "double" | "take";

/**
 * One game's lessons, in their order.
 */
export type Course = { rules: Array<ListedLesson>, hasPlayedGuided: boolean, playingWell: Array<ListedLesson>, cube: Array<ListedLesson>, };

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
 * The doubler's equity after each way that a cube decision can go, and what both sides should do.
 */
export type CubeVerdict = { noDouble: number, take: number, drop: number, proper: ProperCube, };

export type DatedRating = { started: number, pr: number, };

export type DecisionKind = "opening" | "contact" | "attack" | "holding" | "backGame" | "mother" | "pinning" | "pinned" | "firstRunner" | "blocking" | "blocked" | "race" | "bearOff" | "missedDouble" | "wrongDouble" | "wrongTake" | "wrongDrop";

/**
 * A screen or a match that the player asks for.
 */
export type Destination = "back" | "leaveMatch" | "discardEdits" | "newMatchForm" | "invitationForm" | "newMatch" | { "challenge": [Variant, Level] } | { "guidedGame": Variant } | { "position": Array<[string, string]> } | "positionAgain" | { "match": MatchRecord } | { "decision": [MatchRecord, number] } | { "remoteMatch": MatchRecord } | { "replay": string } | "analysis" | { "review": number } | { "lesson": [Variant, LessonName] } | { "dailyProblem": Variant } | { "nextMistake": Variant } | { "drill": Uint8Array } | "editor" | { "positionAnalysis": Array<[string, string]> | null };

/**
 * What a tap on the dice does now.
 */
export type DiceUse = "roll" | "pick" | "swap" | "confirm";

/**
 * A change to anything but the checkers.
 */
export type DraftChange = { "onRoll": Side } | { "roll": Dice | null } | "doubled" | { "variant": Variant } | { "length": number } | { "score": [Side, number] } | { "cube": boolean } | { "cubeValue": number } | { "cubeOwner": Side | null } | { "crawford": boolean };

/**
 * What the editor tells the player to do next.
 */
export type EditorAdvice = "noneLeft" | "isEmpty" | "howToEdit" | "howToBegin" | "needsRoll" | "notAnalysed";

/**
 * Places are given by their index among the board's labels.
 */
export type EditorMessage = { "brush": Side | null } | { "tap": number } | { "erase": number } | { "carry": [number, number] } | { "set": DraftChange } | "clear" | "undo" | "play" | { "analyse": boolean } | { "choices": ChoiceMessage };

export type EditorView = { brush: Side | null, options: GameOptions, isDoubled: boolean,
/**
 * Whether the score is one at which a game can be the Crawford game.
 */
mayBeCrawford: boolean, canUndo: boolean,
/**
 * Whether no checker is on the board.
 */
isBare: boolean, advice: EditorAdvice,
/**
 * Why the position cannot be played.
 */
fault: Fault | null,
/**
 * A position that can be played, as a save and as the element's attributes.
 */
save: string | null, attributes: Record<string, string> | null, list: ChoiceListView | null, };

export type Effect = { "type": "save", save: Save, } | { "type": "save-journal", journal: string, } | { "type": "load-analysis", id: string, } | { "type": "save-analysis", id: string, analysis: Array<number>, } | { "type": "load-bot", variant: Variant, } | { "type": "ask-bot", id: number, variant: Variant,
/**
 * A [`Request`], as bytes.
 */
request: Array<number>,
/**
 * Whether it asks for the computer's move, and not for the coach.
 */
isMove: boolean, } | { "type": "roll-out", id: number, variant: Variant,
/**
 * A [`RolloutRequest`], as bytes.
 */
request: Array<number>, } | { "type": "cancel-request", id: number, } | { "type": "rematch" } | { "type": "sit-face-to-face" } | { "type": "wake", after: number, } | { "type": "sound", sound: Sound, } | { "type": "call-aloud", dice: Dice, } | { "type": "vibrate", vibration: Vibration, } | { "type": "announce", phrases: Array<Phrase>, } | { "type": "open-dialog", dialog: AppDialog, } | { "type": "close-dialogs" } | { "type": "notify", about: AppNotice, fault: Fault | null, } | { "type": "dismiss", about: AppNotice | null, } | { "type": "emit", event: PlayEvent, } | { "type": "emit-answer", answer: QuizAnswer, };

/**
 * Why a game scored what it did.
 */
export type Ending = "single" | "mars" | "triple" | "mother" | "void" | "count" | "resigned" | "dropped" | "awarded";

export type ErrorFilter = { variant: Variant, isCube?: boolean, kind?: DecisionKind,
/**
 * The earliest time of a match, in milliseconds since 1970.
 */
since?: number, isStarred?: boolean,
/**
 * One error alone, by its match's ID and its index.
 */
only?: [string, number], };

export type ErrorList = {
/**
 * How many errors pass the filter. `rows` has the worst of them.
 */
count: number, rows: Array<ErrorRow>, };

export type ErrorRow = {
/**
 * The match's ID, and the decision's index in its review.
 */
id: string, index: number, at: TurnId, playedOn: number | null, opponent: Name, kind: DecisionKind, mark: Mark, loss: number, dice: Dice | null, played: string, better: string, isStarred: boolean, };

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

export type FacingView = {
/**
 * The side at whose edge the status and the buttons are: the one that is to act, or the game's winner.
 */
active: Side,
/**
 * That side's roll.
 */
dice: Dice | null, };

/**
 * Something that one side has done, the most notable first.
 */
export type Fact = "thirdWin" | "comeback" | "marsWin" | "win" | "motherPin" | "marsLooms" | "raceTurned" | "dance" | "hit" | "pin" | "blocked" | "double" | "sixFive" | "twoOne";

export type Fairness = { tallies: BySide<Tally>, isManual: boolean, commitment: string,
/**
 * The tip of each player's hash chain, which commits them to their dice. Only a remote match has these.
 */
tips: BySide<string | null> | null,
/**
 * The proof is available once the match is over, or at any time in a remote match.
 */
proof: Proof | null, };

export type Fault = { "type": "must-be", name: string, expected: Expected, found: string | null, } | { "type": "no-such-option", name: string, known: Array<string>, } | { "type": "too-long", name: string, most: number, } | { "type": "roll-needs-position" } | { "type": "nothing-to-ask" } | { "type": "no-move-to-ask" } | { "type": "no-cube-in", variant: Variant, } | { "type": "not-crawford" } | { "type": "cube-in-crawford" } | { "type": "no-randomness" } | { "type": "unreadable-position", cause: TextFault, } | { "type": "bad-id", cause: IdFault, } | { "type": "unplayable", cause: SetupFault, } | { "type": "unreadable-move", cause: TextFault, } | { "type": "illegal-move", text: string, dice: Dice, cause: Refusal, } | { "type": "ambiguous-move", text: string, routes: Array<string>, } | { "type": "roll-needed" } | { "type": "not-manual" } | { "type": "not-the-set-roll", due: Dice, given: Dice, } | { "type": "not-the-seeds-roll", due: Dice, given: Dice, } | { "type": "link-missing" } | { "type": "wrong-link" } | { "type": "wrong-phase", phase: Phase, } | { "type": "out-of-turn", side: Side, } | { "type": "nothing-to-undo" } | { "type": "cannot-double", cause: NoDouble, } | { "type": "not-doubled" } | { "type": "unanswered" } | { "type": "bad-save", action: number | null, cause: Fault, } | { "type": "save-too-large" } | { "type": "export-too-large" } | { "type": "not-json" } | { "type": "newer", version: number, } | { "type": "missing", name: string, } | { "type": "wrong-seed" } | { "type": "unreadable-action" } | { "type": "not-for-mat" } | { "type": "bad-mat", cause: TranscriptFault, } | { "type": "bad-file", cause: FileFault, } | { "type": "not-for-id" } | { "type": "bad-net", };

/**
 * Why a file or a pasted text cannot be opened.
 */
export type FileFault = "empty" | "sgf" | "xg" | "damaged-sgf" | "other-game" | "damaged-xg" | "damaged-zip" | "too-much" | "too-many-files" | "files-too-large" | "zip" | "gnu-text" | "not-text" | "lines-joined" | "unknown";

/**
 * Where something stands in a file, counting from 1. Only `.mat` files have lines to go by.
 */
export type FilePlace = { "line": number } | { "game": number };

/**
 * The sentences that have nothing to fill in.
 */
export type Fixed = "welcome" | "inviteNext" | "opening" | "tie" | "awaitsFriend" | "playedElsewhere" | "rollNow" | "rollOrDouble" | "rollFirst" | "enterDice" | "choose" | "enter" | "place" | "pickOne" | "guideChoose" | "guidePlace" | "guideEnter" | "guideRunner" | "guideBearOff" | "confirm" | "noPlay" | "playingOut" | "undone" | "unrolled" | "resigns" | "offerWaits" | "offerRefused" | "voidGame" | "practice" | "practiceTask" | "dailyTask" | "authorsTask" | "authorsAnswer" | "notTheAnswer" | "doubleTask" | "takeTask" | "takeOrDrop" | "notThatAction" | "mistakeTask" | "notBest" | "thinking" | "netFailed" | "hintsByChance" | "hintsByPoints" | "secondLook" | "solved" | "notSolved" | "bestMove" | "closeEnough" | "forced";

export type FormChange = { "variant": Variant } | { "level": Level } | "computer" | "human" | "remote" | { "length": number } | { "side": Side } | { "name": [Side, string] } | { "tournament": boolean } | { "triple": boolean } | { "winnerStarts": boolean } | { "realDice": boolean } | { "seed": string };

/**
 * The form as it is drawn. A choice that is `None` is not offered.
 */
export type FormView = { variant: Variant, players: Players,
/**
 * The habit of the regular who has been chosen.
 */
habit: Habit | null,
/**
 * The colours whose names are asked for.
 */
namedSides: Array<Side>,
/**
 * The names to offer, the latest first.
 */
knownNames: Array<string>, runningScore: RunningScore | null, length: number, lengths: Array<number>, tournament: boolean | null, triple: boolean | null, winnerStarts: boolean, realDice: boolean | null, seed: string | null, isChanged: boolean, };

export type GameOver = { winner: Side | null, ending: Ending, victory: Victory | null, panel: Panel, remark: Remark | null,
/**
 * `None` unless a match has ended that counts in the player's results.
 */
ladder: LadderStep | null,
/**
 * How the two players now stand, if a match has ended.
 */
runningScore: RunningScore | null, };

/**
 * One player's chance of winning, move by move.
 */
export type Graph = { name: Name, chances: Array<number>,
/**
 * The indices of the moves that were errors.
 */
errors: Array<number>, };

export type Habit = "leavesBlots" | "stacks" | "runs" | "waits" | "attacks" | "hurriesHome" | "linesUp" | "spreads";

export type Hint = { text: string, evaluation: Evaluation,
/**
 * The equity that it loses to the best choice, as in a verdict.
 */
loss: number,
/**
 * Why this play beats the next hint. For the last of several hints, why the first beats this one.
 */
reason: Reason | null, odds: Odds,
/**
 * The depth to which the play was searched.
 */
plies: number, };

export type IdFault = "not-found" | "bad-xgid" | "bad-match-id" | "cube-too-high" | "beaver";

/**
 * What the player is told of an import.
 */
export type ImportReport = {
/**
 * The matches that were new, or had gone further.
 */
added: number, known: number,
/**
 * The matches and journals that were damaged or newer.
 */
unreadable: number,
/**
 * Whether an export's journal had anything new.
 */
hasProgress: boolean, };

export type Intent = "play" | "playRemote" | "amend" | "discard" | "migrate";

/**
 * What to write after adding to the stored journal.
 */
export type JournalUpdate = { text: string,
/**
 * The journals that are damaged or newer. They are set aside, and never deleted.
 */
unreadable: Array<string>, };

export type KindRow = { kind: DecisionKind, isCube: boolean, decisions: number, errors: number,
/**
 * Its part of all that the player loses, from 0 to 1.
 */
share: number, };

export type LadderStep = { opponent: Level,
/**
 * Whether this was the first win over that level.
 */
hasNewEmblem: boolean,
/**
 * The level to play next. `None` until the match has been rated.
 */
next: Level | null, };

/**
 * One of the computer's levels of strength, by its number.
 */
export type Level = number;

export type LevelTally = { level: Level, won: number, lost: number, };

/**
 * A value of the store `summaries`.
 */
export type ListEntry = { id: string,
/**
 * The list shows the highest first.
 */
order: number,
/**
 * `None` for a record that is damaged or newer. It is kept, and can be exported.
 */
summary: MatchSummary | null, };

export type ListedError = { line: MoveLine, name: Name, mark: Mark, loss: number, better: string, };

export type ListedLesson = { name: LessonName, isFinished: boolean, };

/**
 * How bad an error is, at the thresholds of GNU Backgammon.
 */
export type Mark = "doubtful" | "bad" | "very-bad";

/**
 * A match's record, with its ID if it is stored.
 */
export type MatchRecord = { id: string | null, record: string, };

/**
 * A match's options and players, for an invitation.
 */
export type MatchSetup = { options: GameOptions, players: Players, };

/**
 * A stored match in brief. Each pair has the near player first, and times are in milliseconds since 1970.
 */
export type MatchSummary = {
/**
 * What all copies of one match share: the hash of the seed, followed by the first rolls if it was played elsewhere.
 */
commitment: string, variant: Variant, started: number, lastPlayed: number, names: [Name, Name], scores: [number, number],
/**
 * The finished turns of all its games.
 */
turns: number, isOver: boolean, isFromFile: boolean,
/**
 * The day that a file gave. An entry of version 1 of the database lacks these four fields.
 */
date?: number | null,
/**
 * Whether it was played elsewhere on a day that no file has given, so that its times are those of its import.
 */
isUndated?: boolean, event?: string, starred?: Array<TurnId>,
/**
 * The near player's PR.
 */
pr: number | null,
/**
 * When the match ended, if it still needs its PR.
 */
unratedSince: number | null,
/**
 * The name of a remote match's keys, if the match can go on from this device.
 */
address: string | null,
/**
 * A remote match's seed, which tells it from its rematches.
 */
seed: string | null, awaitsFriend: boolean,
/**
 * Until when the page listens for a remote match's turns without being asked.
 */
watchedUntil: number, };

/**
 * What is put in both stores for one match.
 */
export type MatchWrite = { stored: StoredMatch, entry: ListEntry, };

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
 * Whether there is a match to show the score sheet and the dice of. A lesson or practice is none.
 */
isMatch: boolean, canReview: boolean,
/**
 * Whether a position was given, and play has gone on from it.
 */
hasLeftPosition: boolean,
/**
 * One for each person who may resign.
 */
resignations: Array<Resignation>,
/**
 * Whether the player may give up the whole match, which is more than the game.
 */
canForfeit: boolean,
/**
 * Whether a move is half made, which a resignation would drop.
 */
hasSteps: boolean, };

/**
 * All that an import writes. It is written whole or not at all.
 */
export type Merged = { writes: Array<MatchWrite>, journal: JournalUpdate, report: ImportReport,
/**
 * The match to put on the table, when the import was of a single one.
 */
opened: StoredMatch | null, };

export type Message = { "board": BoardMessage } | { "press": Part } | { "tick": number } | { "go": Destination } | { "play": PlayMessage } | { "review": ReviewMessage } | { "editor": EditorMessage } | { "form": FormChange } | { "firstScreen": FormChange } | { "storage": StorageMessage } | { "annotate": [MatchRecord | null, TurnId, NoteChange] } | { "authorsTurns": Array<TurnId> } | { "settings": Settings } | "interacted" | { "botAnswered": [number, Uint8Array | undefined] } | { "remoteRecord": string } | { "remoteElsewhere": boolean };

/**
 * A decision as a line in a list of moves.
 */
export type MoveLine = { index: number,
/**
 * The turn of its game, from 1.
 */
turn: number, side: Side, dice: Dice | null, text: string, mark: Mark | null, unrated: Unrated | null, };

export type MoveRow = { "move": MoveLine } | { "routine": { first: number, count: number, } };

export type Name = { "type": "you" } | { "type": "friend" } | { "type": "colour", side: Side, } | { "type": "given", text: string, } | { "type": "computer", level: Level, };

/**
 * A name that may be the player's.
 */
export type NameChoice = {
/**
 * What all spellings of the name share, and what the player's answer is kept as.
 */
key: string, name: string, matches: number, isOwn: boolean, };

export type NoDouble = "no-cube" | "crawford" | "not-owner" | "at-most" | "too-early" | "declined";

export type Note = { at: TurnId,
/**
 * What came with a file. It is apart from the player's own `text`, so that importing the file again changes neither.
 */
comment: string, text: string, isStarred: boolean, };

export type NoteChange = { "text": string } | { "star": boolean };

/**
 * The chances of the side that decides. `win` includes a mars.
 */
export type Odds = { win: number, winMars: number, loseMars: number, };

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
 * Whose an export is. Only the player's own adds to their results and progress.
 */
export type Owner = "player" | "someoneElse";

/**
 * The CSS colours and the font that a page can set. The painter shades over them, so any colour works.
 */
export type Palette = { frame: string, field: string, "dark-point": string, "light-point": string, pearl: string, brass: string, target: string, white: string, black: string, font: string, ornament: Ornament, };

export type Panel = { headline: Phrase | null,
/**
 * Small print beside the headline.
 */
note: Phrase | null, detail: Phrase | null, isWarning: boolean, buttons: Array<PanelButton>, strip: Strip | null, };

export type PanelButton = { part: Part, button: Button, isEnabled: boolean,
/**
 * Whether the button stands by the status, and not in the row of buttons.
 */
isByStatus: boolean, };

/**
 * A place for a button, by which keys and a host's styles know it.
 */
export type Part = "learn" | "choose" | "previous" | "forward" | "error" | "race" | "facing" | "double" | "drop" | "undo" | "hint" | "chat" | "back" | "play" | "roll" | "confirm" | "take" | "next" | "stop" | "retry";

export type Phrase = { "type": "fixed", key: Fixed, } | { "type": "opened", dice: [Die, Die], } | { "type": "against", opponent: Name | null, } | { "type": "starts", name: Name, } | { "type": "turn", name: Name, } | { "type": "to-play", dice: Dice, } | { "type": "call", dice: Dice, } | { "type": "digits", dice: Dice | null, name: Name | null, } | { "type": "rolled", name: Name, dice: Dice, } | { "type": "stepped", from: Point, to: Point, blow: Meeting | null, } | { "type": "cubed", name: Name, action: CubeAction, value: number, } | { "type": "take-or-drop", value: number, } | { "type": "refused", reason: Refusal, } | { "type": "move", text: string, } | { "type": "wins", name: Name, isMatch: boolean, } | { "type": "won", name: Name, points: number, } | { "type": "scored", ending: Ending, points: number, } | { "type": "evaluation", evaluation: Evaluation, } | { "type": "this-move", reason: Reason, } | { "type": "compared", reason: Reason, other: string, } | { "type": "better-move", reason: Reason, } | { "type": "first-hint", reason: Reason, first: string, } | { "type": "better-worth", played: Evaluation, best: Evaluation, } | { "type": "error",
/**
 * Whose error it was.
 */
name: Name, mark: Mark, loss: number, better: string, reason: Reason | null, } | { "type": "unrated", reason: Unrated, } | { "type": "best", text: string, reason: Reason | null, } | { "type": "authors", text: string, } | { "type": "marked", mark: Mark, loss: number, } | { "type": "remark", remark: Remark, } | { "type": "daily", streak: number, } | { "type": "drill", left: number, } | { "type": "mistakes", left: number, } | { "type": "lesson-number", number: number, count: number, } | { "type": "race", own: number, other: number, } | { "type": "cube-answer", action: CubeAction, } | { "type": "lesson-title", lesson: LessonName, } | { "type": "lesson-task", lesson: LessonName, };

export type PictureFacts = {
/**
 * Who is to do what. Empty if there is no turn to play.
 */
caption: Array<Phrase>, decider: Side, labels: BoardLabels, pips: BySide<number>, score: BySide<number>,
/**
 * The steps that have been made on the board in this turn. Empty if there are none.
 */
made: string,
/**
 * The moves that are drawn as arrows, the best first.
 */
arrows: Array<string>, };

export type Place = {
/**
 * The point's number as the player sees it.
 */
number: Point, checkers: BySide<number>, pinned: Side | null, isMovable: boolean, isSelected: boolean, isTarget: boolean,
/**
 * The height of the stack that a finger can grab here.
 */
grip: number, };

/**
 * What storage is to do with a save.
 */
export type Placement = { outcome: SaveOutcome,
/**
 * The ID under which the match now stands.
 */
id: string, write: MatchWrite | null,
/**
 * Whether to take the match out of both stores, leaving no mark.
 */
isDiscarded: boolean,
/**
 * A journal with the result of a migrated match, since the first release kept no journal.
 */
journal: string | null, };

export type PlayEvent = "roll" | "move" | "cube" | "game-over" | "match-over";

/**
 * The figures of some matches. A PR is `None` if there was no such decision.
 */
export type PlayFigures = { matches: number,
/**
 * When the first of them was played, and the last, among those with a date.
 */
from: number | null, until: number | null, decisions: number, pr: number | null, checkerPr: number | null, cubePr: number | null,
/**
 * In ordinary wins a game.
 */
luck: number, };

export type PlayMessage = { "enterDice": Dice } | "undoTurn" | { "showHint": number } | { "resign": [Side, number] } | "forfeit";

export type PlayReport = {
/**
 * The games in which the player has an analysed match, and the one that the report is on.
 */
variants: Array<Variant>, variant: Variant, overall: PlayFigures,
/**
 * The oldest first. A match with no date is in none.
 */
periods: Array<PlayFigures>,
/**
 * The costliest first.
 */
kinds: Array<KindRow>,
/**
 * The costliest kind, once its lead is more than chance.
 */
leak: KindRow | null, worstMove: ErrorRow | null, worstCube: ErrorRow | null, };

export type PlayerCard = { side: Side, name: Name, pips: number, score: number, isOnTurn: boolean, };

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
 * A name that was not given is empty.
 */
names: BySide<string>, };

/**
 * What holds for a position that does not say it itself.
 */
export type PositionDefaults = { variant: Variant | null,
/**
 * The player's colour.
 */
side: Side | null,
/**
 * A roll as the player typed it.
 */
roll: string | null, };

export type Proof = { seed: string, throws: Array<Throw>,
/**
 * A shell script that prints the commitments and the dice. It needs only `sha256sum`, or `shasum` on older macOS.
 */
command: string, };

/**
 * The correct cube action for both sides.
 */
export type ProperCube = "noDouble" | "doubleTake" | "doubleDrop" | "tooGood";

export type PublishedMatch = {
/**
 * The play and the players' names. It has neither the seed nor anything else that is stored with the match.
 */
record: string,
/**
 * The notes, apart from the record so that the author can change or drop each.
 */
comments: Array<[TurnId, string]>, };

/**
 * A reader's answer to an author's quiz.
 */
export type QuizAnswer = { text: string, best: string, loss: number, correct: boolean, };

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

export type Reason = "winsNow" | "guardsMother" | { "pins": { point: Point, } } | { "keepsPin": { point: Point, } } | { "makesPoint": { point: Point, } } | { "keepsPoint": { point: Point, } } | { "count": { measure: Measure, better: number, worse: number, } } | { "cube": { proper: ProperCube, win: number, } };

export type Rect = { x: number, y: number, width: number, height: number, };

/**
 * The rule that forbids a step. The page words it in the player's language.
 */
export type Refusal = "no-dice-left" | "no-checker" | "enter-first" | "pinned" | "runner-first" | "backwards" | "closed" | "closed-by-one" | "closed-by-pin" | "way-closed" | "no-such-die" | "not-all-home" | "pinned-cannot-bear-off" | "higher-checker" | "both-dice" | "larger-die" | "blocked" | "not-whole" | "too-many-steps" | "hits-nothing" | "other-position";

export type Regular = { habit: Habit | null, runningScore: RunningScore | null, };

export type Remark = { level: Level, fact: Fact,
/**
 * Whether the fact is about the regular, and not the player.
 */
isOwn: boolean,
/**
 * Which of the fact's lines to say.
 */
wording: number,
/**
 * The turn's roll. A remark on a whole game has none.
 */
dice: Dice | null, };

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
 * The player's results in one game. The games' figures do not compare, so they are never added together.
 */
export type Results = { variant: Variant,
/**
 * Against each level, from the lowest.
 */
tallies: Array<LevelTally>,
/**
 * The PR of the latest rated matches, the earliest first.
 */
ratings: Array<DatedRating>,
/**
 * `None` before the first match.
 */
nextOpponent: Level | null, };

export type ReviewDetails = {
/**
 * The index of each game's first decision, if it has any.
 */
games: Array<number | null>, rows: Array<MoveRow>, errorsOf: Side | null,
/**
 * `None` until the match has been analysed.
 */
list: ChoiceListView | null, };

export type ReviewMessage = { "show": number } | { "slide": number } | { "showDetails": boolean } | { "errorsOf": Side | null } | { "choices": ChoiceMessage } | "stopAnalysis";

/**
 * The decision on show. Its game and turn count from 1, and a cube action is part of the turn that it comes before.
 */
export type ReviewPlace = { index: number, game: number, turn: number, note: Note,
/**
 * Whether any turn of the match has a comment to read.
 */
hasComments: boolean,
/**
 * The slider's steps at which a commented turn begins.
 */
commentedSteps: Array<number>,
/**
 * The index of the decision at which the next commented turn begins.
 */
nextComment: number | null, };

export type ReviewSummary = {
/**
 * The games that were analysed, counted from 0.
 */
games: Array<number>, graph: Graph,
/**
 * The near player's name and rating, and then the far one's.
 */
names: [Name, Name], ratings: [Rating, Rating],
/**
 * The few worst errors of the people at this device, the worst first.
 */
worst: Array<ListedError>,
/**
 * The other errors of both sides, in the order of play.
 */
others: Array<ListedError>,
/**
 * The index of the decision at which to start stepping through.
 */
first: number | null, };

export type RolloutSize = "quick" | "full";

/**
 * How the figures of an examination were rolled out.
 */
export type RolloutSummary = { size: RolloutSize, isFinished: boolean, trials: number,
/**
 * The turns of a trial, or 0 if it was played to the end.
 */
turns: number,
/**
 * Standard errors. Of plays: that of the best one's equity, then those of the next ones' losses, as far as they
 * were rolled out. Of the cube: those of no double, and of a double that is taken.
 */
errors: Array<number>, tooClose: CloseCall | null, };

export type RunningScore = { names: [Name, Name], matches: [number, number], games: [number, number], marses: [number, number],
/**
 * The matches that each has won since the other last did, so one of the two is 0.
 */
streak: [number, number], };

/**
 * One state of a match, on its way to storage.
 */
export type Save = { id: string,
/**
 * Names one opening of the match in one tab. It is also the ID of the copy, if one must be made.
 */
writer: string,
/**
 * Counts the writer's saves from 1.
 */
sequence: number,
/**
 * The hashes of the records that the save builds on: the one that the writer opened, and the one that it last saved.
 */
bases: Array<string>, record: string, intent: Intent,
/**
 * All that the writer has changed in the match's notes.
 */
notes?: Array<[TurnId, NoteChange]>, };

export type SaveOutcome = "saved" | "copied" | "deleted" | "refused";

export type ScoreSheet = { games: Array<SheetGame>, score: BySide<number>, };

/**
 * The screen by name, for the page's layout and styles.
 */
export type ScreenName = "welcome" | "play" | "lesson" | "problem" | "review" | "diagram" | "editor";

export type Settings = { quick: boolean, autoRoll: boolean, autoConfirm: boolean, playForced: boolean, tutor: boolean, numbers: boolean,
/**
 * Whether the regulars talk.
 */
talk: boolean,
/**
 * Whether two people sit opposite each other, with the screen lying between them.
 */
facing: boolean,
/**
 * Whether two people at this device have hints and the tutor.
 */
hintsForTwo: boolean, isTouchScreen: boolean,
/**
 * What the durations of animations are multiplied by. At 0 nothing moves.
 */
pace: number, };

/**
 * Why a position cannot start a turn.
 */
export type SetupFault = { "type": "no-bar", variant: Variant, } | { "type": "no-pins", variant: Variant, } | { "type": "loose-pin", point: Point, } | { "type": "shared-point", point: Point, mirrored: Point, } | { "type": "already-over" } | { "type": "deadlock" };

/**
 * What can be shared or saved from the page.
 */
export type Shareable = { variant: Variant,
/**
 * A save that starts at the turn on show. `None` if nothing can be played from it.
 */
turnSave: string | null,
/**
 * The player's colour.
 */
side: Side, fitsMat: boolean, started: number, };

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

/**
 * A roll and what was done with it. A cube action or a resignation has no roll, and the last roll nothing done.
 */
export type SheetEntry = { dice: Dice | null, action: Phrase | null, };

export type SheetGame = { outcome: Outcome | null, rounds: Array<BySide<SheetEntry | null>>, };

export type Sound = "dice" | "checker" | "hit" | "ending" | "win" | "mars" | "match" | "refusal";

/**
 * What the page has read from storage, or found on writing to it.
 */
export type StorageMessage = { "resume": { last: MatchRecord | null,
/**
 * Whether the database has refused its last save.
 */
isRefused: boolean, isReload: boolean, } } | { "journal": string } | { "saved": { writer: string, outcome: SaveOutcome,
/**
 * The ID under which the match now stands.
 */
id: string, } } | { "deleted": { ids: Array<string>, isElsewhere: boolean, } } | { "replaced": MatchRecord } | { "unrated": MatchRecord } | { "analysis": [string, Uint8Array] };

/**
 * A value of the store `matches`.
 */
export type StoredMatch = { id: string,
/**
 * The `writer` and `sequence` of the last save.
 */
writer: string, sequence: number,
/**
 * `None` marks a deleted match, so that a tab which still has it cannot bring it back.
 */
record: string | null, };

/**
 * The strip beside the menu. Where room is short it takes the place of the players.
 */
export type Strip = { "type": "daily-problem", isSolved: boolean, streak: number, } | { "type": "hints", hints: Array<Hint>, shown: number, } | { "type": "banner", text: Phrase, } | { "type": "slider", graph: Graph | null, shown: number, count: number, };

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
 * What a text turned out to hold.
 */
export type TextContents = { "type": "match", record: string, warnings: Array<Warning>, } | { "type": "export" } | { "type": "position", attributes: Record<string, string>,
/**
 * Whether its ID has the Jacoby rule, beavers or an offer to resign, which are left out.
 */
hasMore: boolean,
/**
 * Whether the text has IDs of other positions too.
 */
hasOthers: boolean, };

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

export type TranscriptFault = { "type": "no-games" } | { "type": "too-long" } | { "type": "no-length" } | { "type": "wrong-score" } | { "type": "wrong-cube" } | { "type": "unreadable", text: string, } | { "type": "after-the-end" } | { "type": "second-match" } | { "type": "unread-line" } | { "type": "other-variation", name: string, } | { "type": "jacoby" } | { "type": "no-score" } | { "type": "cut-short", cause: Fault, } | { "type": "illegal-play" } | { "type": "blocked-play" } | { "type": "unsure-starter" } | { "type": "unsure-winner", winner: Side, } | { "type": "unsure-points", points: number, };

/**
 * One turn of a match. Both numbers count from 1, and a cube action is part of the turn that it comes before.
 */
export type TurnId = { game: number, turn: number, };

/**
 * Why a decision is shown in the review, and marked, but not rated.
 */
export type Unrated = "playedOut" | "illegal";

export type Vibration = "hit" | "bearOff";

/**
 * How great a person's win is.
 */
export type Victory = "win" | "mars" | "match";

export type View = { screen: ScreenName, isPractice: boolean, isGuided: boolean,
/**
 * Whether the element is there to show one thing, with no menu and no match to go back to.
 */
isAlone: boolean,
/**
 * Whether closing the page would lose edits, or play that storage has refused.
 */
hasUnsavedWork: boolean,
/**
 * The ID of the stored match that is on the board, if one is.
 */
matchId: string | null,
/**
 * The name of a remote match's keys.
 */
address: string | null, variant: Variant, matchTo: number, isCrawford: boolean,
/**
 * Whether the match has the cube.
 */
isTournament: boolean, opponent: Players["opponent"],
/**
 * The near player, and then the far one.
 */
cards: [PlayerCard, PlayerCard], panel: Panel, facing: FacingView | null,
/**
 * How the two players stand, on the first screen and as their match begins.
 */
runningScore: RunningScore | null,
/**
 * What the regular has just said.
 */
remark: Remark | null,
/**
 * How far the analysis has got, while the player waits for it.
 */
progress: AnalysisProgress | null, reviewPlace: ReviewPlace | null, reviewDetails: ReviewDetails | null, editor: EditorView | null, };

/**
 * A problem in a file that still opened. Its text names the line or the game, and the cause.
 */
export type Warning = { place: FilePlace, fault: Fault, };
