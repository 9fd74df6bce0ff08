// Generated from the Rust source by scripts/types. Do not edit.

import type * as Data from "./app.js";

/**
 * The second field is the attributes' signature.
 */
export class App {
    free(): void;
    agreeToLeave(): void;
    archive(records: string[]): string;
    cancelReview(): void;
    challenge(variant: Data.Variant, level: Data.Level): void;
    course(variant: Data.Variant): Data.Course;
    deepen(): void;
    discardEdits(): void;
    discard(): void;
    enterDice(dice: Data.Dice): void;
    exports(): Data.Exports;
    finish(): Data.Finish | null;
    greet(isReload: boolean): void;
    hasUnsavedWork(): boolean;
    hear(record: string): boolean;
    isInviting(): boolean;
    journal(): string;
    leave(): void;
    letGo(): void;
    menu(): Data.Menu;
    /**
     * If an attribute is wrong, the error has its name as `attribute`.
     */
    constructor(attributes: Record<string, string | null>);
    open(record: string, coversCurrent: boolean): number;
    pickChoice(index: number): void;
    pick(index: number): void;
    pointerDown(painter: BoardPainter, x: number, y: number, isMouse: boolean): void;
    pointerMove(painter: BoardPainter, x: number, y: number): void;
    pointerUp(painter: BoardPainter, x: number, y: number): void;
    precedent(): Data.MatchSetup;
    prefer(settings: Data.Settings): void;
    press(part: Data.Part): boolean;
    rate(record: string): number;
    readJournal(text: string): void;
    /**
     * Anything but an answer means that none could be had.
     */
    receive(ticket: number, answer: unknown): void;
    record(): string;
    replay(turn: number): void;
    resign(side: Data.Side, price: number): void;
    resume(record: string): number;
    returnToMatch(): void;
    save(): void;
    setAttended(isAttended: boolean): void;
    setFilter(isDetailed: boolean, errorsOf: Data.Side | null): void;
    setStorageFailing(isFailing: boolean): void;
    settleDice(): void;
    sheet(): Data.Sheet;
    showMoment(index: number): void;
    show(record: string): void;
    /**
     * What the attributes asked for as one text, which is empty if there were none.
     */
    signature(): string;
    sketch(sketch: unknown): void;
    standing(variant: Data.Variant, today: number): Data.Standing;
    startAgain(): void;
    startDaily(variant: Data.Variant, today: number): void;
    startFromEditor(attributes: Record<string, string | null>): void;
    startFrom(attributes: Record<string, string | null>): void;
    startGuided(variant: Data.Variant): void;
    startLesson(variant: Data.Variant, name: Data.LessonName): void;
    startMistake(variant: Data.Variant, today: number): void;
    startReview(): void;
    start(options: Data.GameOptions, players: Data.Players): void;
    state(): Data.State;
    summary(game?: number | null): Data.Summary;
    survey(record: string): boolean;
    takeIn(journal: string, records: string[]): void;
    takeUpdate(): Data.Update;
    tapDie(index: number): void;
    /**
     * `index` is among the mirror's places.
     */
    tapPlace(index: number): void;
    tick(now: number): number | undefined;
    undoTurn(): void;
}

export class BoardPainter {
    free(): void;
    /**
     * A browser may drop the pixels of any of these.
     */
    canvases(): HTMLCanvasElement[];
    /**
     * Fits the board into a room, with the near player's home in the corner that is named.
     */
    fit(app: App, width: number, height: number, pixelRatio: number, home: string, palette: Data.Palette): Data.Overlay;
    /**
     * Has all of them painted again at the next fit.
     */
    forget(): void;
    constructor(canvas: HTMLCanvasElement);
    paint(app: App): void;
}

/**
 * The die that a key stands for, in any script.
 */
export function dieOfKey(key: string): number | undefined;

/**
 * Nothing, if the record is damaged or newer.
 */
export function summarize(record: string): Data.MatchSummary | null;

export default function instantiate(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
