// The desk's wasm, and the reading of what is brought to it. It loads only for those who open or share something.

import instantiate from "#extras-wasm";

export { importText, Editor, fairness, problem, resolve, toMat } from "#extras-wasm";
export { matchOf } from "./matches.js";
export { fetchText, readText } from "./texts.js";

export async function start(module: WebAssembly.Module): Promise<void> {
  await instantiate({ module_or_path: module });
}
