// Starts the wasm and gets the nets.

import { netBytes, wasmBytes } from "#assets";
import instantiate from "#wasm";
import { causeOf, refusal } from "./errors.js";
import type { Variant } from "./types.js";

export const VARIANTS: readonly Variant[] = ["shesh-besh", "mahbousa", "tawla-31"];

let started: Promise<WebAssembly.Module> | undefined;

/** Starts the wasm once, however often it is asked to. After a failure, the next call tries again. */
export function startWasm(): Promise<WebAssembly.Module> {
  started ??= (async () => {
    const module = await WebAssembly.compile(await wasmBytes());
    await instantiate({ module_or_path: module });
    return module;
  })().catch((error: unknown) => {
    started = undefined;
    throw refusal("unsupported", `the engine cannot start: ${causeOf(error)}`);
  });
  return started;
}

/** With `afresh`, a damaged copy in the browser's cache is passed over. */
export async function loadNet(variant: Variant, afresh = false): Promise<Uint8Array> {
  if (!VARIANTS.includes(variant)) {
    throw refusal("bad-option", `variant must be one of ${VARIANTS.join(", ")}, not ${JSON.stringify(variant)}`);
  }
  return netBytes(variant, afresh).catch((error: unknown) => {
    throw refusal("bad-net", `the net cannot be loaded: ${causeOf(error)}`);
  });
}
