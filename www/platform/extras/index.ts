// IDs, the check of the dice, `.mat` export and rollouts. This part loads only for those who ask for one of them.

import instantiate from "#extras-wasm";

export { fairness, positionIn, publishedMatch, resolve, sharedPosition, toMat } from "#extras-wasm";
export { rollOut } from "./rollout.js";

export async function start(module: WebAssembly.Module): Promise<void> {
  await instantiate({ module_or_path: module });
}
