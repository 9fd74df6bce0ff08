// Generated from the Rust source by scripts/types. Do not edit.

import type * as Data from "./table.js";


export class Editor {
    free(): void;
    carry(from: number, to: number, brush: Data.Side | "eraser"): boolean;
    clear(): void;
    draft(): Data.Draft;
    /**
     * With no save, it starts from the set-up of Shesh Besh.
     */
    constructor(save?: string | null);
    set(options: Data.GameOptions, isDoubled: boolean): void;
    touch(place: number, brush: Data.Side | "eraser"): boolean;
    undo(): void;
}

export function importText(text: string, stored: string[], device: { current?: string; journal?: string; variant?: Data.Variant; side?: Data.Side; roll?: string }): Data.Import;

export function fairness(record: string): Data.Fairness;

export function problem(save: string): Data.Problem;

/**
 * If an attribute is wrong, the error has its name as `attribute`.
 */
export function resolve(attributes: Record<string, string | null>): Record<string, string>;

export function toMat(record: string): string;

export default function instantiate(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
