// The desk's wasm, and the reading of what is brought to it. It loads only for those who open or share something.

import { deskBytes } from "#assets";
import instantiate from "#desk-wasm";

export { importText, Editor, fairness, problem, resolve, toMat } from "#desk-wasm";
export { matchOf } from "./matches.js";
export { fetchText, readText } from "./texts.js";

export async function start(): Promise<void> {
  await instantiate({ module_or_path: await WebAssembly.compile(await deskBytes()) });
}
