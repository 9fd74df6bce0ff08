// Generated from the Rust source by scripts/types. Do not edit.

import type * as Data from "./post.js";


export class RemoteMatch {
    private constructor();
    free(): void;
    follow(record: string): void;
    static invite(options: Data.GameOptions, side: Data.Side, choices: Data.Choices): RemoteMatch;
    static join(link: string, choices: Data.Choices): RemoteMatch;
    noteSent(edition: number): void;
    receive(text: string, isLink: boolean): Data.Arrival;
    record(): string;
    relayKey(): Uint8Array;
    report(): Data.Report;
    static restore(stored: Uint8Array): RemoteMatch;
    say(saying: Data.Saying): void;
    setByLinks(isByLinks: boolean): void;
    store(): Uint8Array;
    wishRematch(): void;
}

export function inspect(text: string): Data.Contents;

export function readRelays(text: string): string[];

/**
 * The browser's own is missing from a page that is not served securely.
 */
export function sha256(bytes: Uint8Array): Uint8Array;

export default function instantiate(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
