// Generated from the Rust source by scripts/types. Do not edit.

import type * as Data from "./app.js";
import type * as Remote from "./remote.js";

export class RemoteClient {
    free(): void;
    beginCommit(address: string, change: Remote.Change, stored: Uint8Array | null | undefined, records: string[]): Uint8Array | undefined;
    /**
     * Adds a new invitation, and returns its address.
     */
    invite(options: Remote.GameOptions, side: Remote.Side, choices: Remote.Choices): string;
    /**
     * Joins the invitation in a link, and returns its address.
     */
    join(link: string, choices: Remote.Choices): string;
    constructor();
    nextCommand(): Remote.Command | null;
    record(address: string): string;
    seatLink(address: string): string;
    update(input: Remote.Input, steady: number): void;
    wakeAt(): number | undefined;
}

export class RolloutJob {
    free(): void;
    constructor(request: Uint8Array);
    nextRequest(): Uint8Array | undefined;
    /**
     * Takes a worker's answer, and returns the answers for the app.
     */
    receive(answer: Uint8Array): Uint8Array[];
}

export function fairness(record: string): Data.Fairness;

export function inspect(text: string): Remote.LinkInfo;

export function positionIn(text: string, defaults: Partial<Data.PositionDefaults>): Data.TextContents | null;

export function publishedMatch(record: string, levelNames: string[]): Data.PublishedMatch;

export function readRelays(text: string): string[];

/**
 * If an attribute is wrong, the error has its name as `attribute`.
 */
export function resolve(attributes: Record<string, string | null>): Record<string, string>;

/**
 * The browser's own SHA-256 is missing from a page that is not served securely.
 */
export function sha256(bytes: Uint8Array): Uint8Array;

export function sharedPosition(save: string): Data.SharedPosition;

export function toMat(record: string): string;

export default function instantiate(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
