// Generated from the Rust source by scripts/types. Do not edit.

import type * as Data from "./engine.js";


export class Bot {
    free(): void;
    analyse(game: Game, options: unknown): Data.AnalysedMove[];
    choose(game: Game, level: unknown): Data.Move;
    constructor(variant: Data.Variant, net: Uint8Array);
    /**
     * Answers one of the table's requests. A search that may be cut short takes about `milliseconds` at most.
     */
    respond(request: unknown, milliseconds: number): unknown;
}

export class Game {
    free(): void;
    apply(chosen: unknown): void;
    confirm(): void;
    history(): Data.Turn[][];
    legalMoves(): Data.Move[];
    legalSteps(): Data.Step[];
    static load(text: unknown): Game;
    constructor(options: unknown);
    nextGame(): void;
    resign(): void;
    roll(dice: unknown): Data.Dice;
    save(): string;
    state(): Data.State;
    step(step: unknown): void;
    toMat(names: unknown): string;
    undo(): void;
    unroll(): void;
}

export default function instantiate(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
