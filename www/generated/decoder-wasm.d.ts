// Generated from the Rust source by scripts/types. Do not edit.


export function decode(bytes: Uint8Array, language: string): string;

export default function instantiate(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
