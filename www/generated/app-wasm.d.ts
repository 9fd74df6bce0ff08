// Generated from the Rust source by scripts/types. Do not edit.

import type * as Data from "./app.js";

export class App {
    free(): void;
    cafe(variant: Data.Variant): Data.Cafe;
    /**
     * The board's labels, or `null` if they are the same as at the last call.
     */
    changedLabels(): Data.BoardLabels | null;
    /**
     * The view, or `null` if it is the same as at the last call.
     */
    changedView(): Data.View | null;
    course(variant: Data.Variant): Data.Course;
    export(records: string[]): string;
    form(): Data.FormView | null;
    gameOver(): Data.GameOver | null;
    menu(): Data.Menu;
    /**
     * If an attribute is wrong, the error has its name as `attribute`.
     */
    constructor(attributes: Record<string, string | null>);
    pictureFacts(showsMove: boolean): Data.PictureFacts;
    record(): string;
    results(): Data.Results[];
    reviewSummary(game?: number | null): Data.ReviewSummary;
    scoreSheet(): Data.ScoreSheet;
    shareable(): Data.Shareable;
    /**
     * The game attributes as one text, which is empty if there are none.
     */
    signature(): string;
    state(): Data.State;
    update(message: Data.Message): Data.Effect[];
}

export class BoardPainter {
    free(): void;
    /**
     * Every canvas in use. The page watches them, since a browser may drop their pixels.
     */
    canvases(): HTMLCanvasElement[];
    /**
     * Fits the board into `width` by `height` CSS pixels, with the near player's home in the corner that `home` names.
     */
    fit(app: App, width: number, height: number, pixelRatio: number, home: string, palette: Data.Palette): Data.Overlay;
    /**
     * Makes the next `fit` paint every canvas again.
     */
    forget(): void;
    constructor(canvas: HTMLCanvasElement);
    /**
     * Paints the board at rest, at any size. The app's own layout stays as it is.
     */
    paintPicture(app: App, width: number, home: string, near: Data.Side, palette: Data.Palette, showsMove: boolean): void;
    paint(app: App): void;
}

/**
 * The die that a key stands for, in any script.
 */
export function dieOfKey(key: string): number | undefined;

export function listEntry(id: string, record: string): Data.ListEntry;

export function mergeJournals(stored: string | null | undefined, waiting: string[]): Data.JournalUpdate;

export function place(save: Data.Save, stored: Data.StoredMatch | undefined, copy: Data.StoredMatch | undefined): Data.Placement;

export default function instantiate(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
