// Generated from the Rust source by scripts/types. Do not edit.

import type * as Data from "./table.js";


export class Easel {
    free(): void;
    /**
     * A browser may drop the pixels of any of these.
     */
    canvases(): HTMLCanvasElement[];
    /**
     * Fits the board into a room, with the near player's home in the corner that is named.
     */
    fit(sitting: Sitting, width: number, height: number, pixelRatio: number, home: string, palette: Data.Palette): Data.Overlay;
    /**
     * Has all of them painted again at the next fit.
     */
    forget(): void;
    constructor(canvas: HTMLCanvasElement);
    paint(sitting: Sitting): void;
}

/**
 * The second field is the attributes' signature.
 */
export class Sitting {
    free(): void;
    agreeToLeave(): void;
    cancelReview(): void;
    discard(): void;
    enterDice(dice: Data.Dice): void;
    exports(): Data.Exports;
    fairness(): Data.Fairness;
    finish(): Data.Finish | null;
    letGo(): void;
    mat(): string;
    menu(): Data.Menu;
    /**
     * If an attribute is wrong, the error has its name as `attribute`.
     */
    constructor(attributes: Record<string, string | null>);
    openFile(text: string, stored: string[]): Data.Opened;
    open(record: string): number;
    pick(index: number): void;
    pointerDown(easel: Easel, x: number, y: number, isMouse: boolean): void;
    pointerMove(easel: Easel, x: number, y: number): void;
    pointerUp(easel: Easel, x: number, y: number): void;
    precedent(): Data.Precedent;
    prefer(settings: Data.Settings): void;
    press(part: Data.Part): boolean;
    rate(record: string): number;
    /**
     * Anything but an answer means that none could be had.
     */
    receive(ticket: number, answer: unknown): void;
    record(): string;
    replay(turn: number): void;
    resign(side: Data.Side): void;
    resume(record: string): number;
    returnToMatch(): void;
    save(): void;
    setAttended(isAttended: boolean): void;
    setStorageFailing(isFailing: boolean): void;
    sheet(): Data.Sheet;
    /**
     * What the attributes asked for as one text, which is empty if there were none.
     */
    signature(): string;
    startAgain(): void;
    startFrom(variant: Data.Variant, position: string, roll: string): void;
    startLesson(name: Data.LessonName): void;
    startReview(): void;
    start(options: Data.GameOptions, players: Data.Players): void;
    state(): Data.State;
    summary(game?: number | null): Data.Summary;
    takeUpdate(): Data.Update;
    tapDie(index: number): void;
    /**
     * `index` is among the mirror's places.
     */
    tapPlace(index: number): void;
    tick(now: number): number | undefined;
}

/**
 * The die that a key stands for, in any script.
 */
export function dieOfKey(key: string): number | undefined;

/**
 * Nothing, if the record is damaged or newer.
 */
export function glanceAt(record: string): Data.Glance | null;

/**
 * All these stored matches as one file.
 */
export function writeArchive(records: string[]): string;

export default function instantiate(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
