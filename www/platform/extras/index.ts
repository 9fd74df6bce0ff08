// Files and IDs. This part loads only for those who open or share something.

import instantiate from "#extras-wasm";

export { fairness, Import, resolve, sharedPosition, toMat } from "#extras-wasm";
export { matchOf } from "./replay.js";
export { fetchText, readText } from "./texts.js";

export async function start(module: WebAssembly.Module): Promise<void> {
  await instantiate({ module_or_path: module });
}
