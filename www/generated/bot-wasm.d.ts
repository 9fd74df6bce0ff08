// Generated from the Rust source by scripts/types. Do not edit.


export class BotWorker {
    free(): void;
    constructor(net: Uint8Array);
    /**
     * Answers one of the app's requests. A search that may be cut short stops after about `milliseconds`.
     */
    respond(request: Uint8Array, milliseconds: number): Uint8Array;
}

export default function instantiate(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
