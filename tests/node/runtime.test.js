// V8 can abort on an export whose only result is a reference: see `returned` in src/wasm/convert.rs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/server.js";

/** Optimises a caller, and deoptimises it from inside the wasm, as that writes `field` of its answer. */
const deoptimising = (call, field) => `
  import init, { Game } from "./dist/engine.js";
  await init();
  const game = new Game({ seed: "abc" });
  game.roll();
  game.apply(game.legalMoves()[0]);
  game.roll();
  const caller = () => game.${call}();
  let onWrite = () => {};
  Object.defineProperty(Object.prototype, "${field}", { set: () => onWrite() });
  %PrepareFunctionForOptimization(caller);
  for (let calls = 0; calls < 200; calls++) caller();
  %OptimizeFunctionOnNextCall(caller);
  caller();
  onWrite = () => (%DeoptimizeFunction(caller), (process.exitCode = 0));
  process.exitCode = 1;
  caller();
`;

for (const [call, field] of Object.entries({ state: "phase", legalMoves: "after", legalSteps: "hit", history: "side" }))
  test(`a program outlives being deoptimised during ${call}()`, () => {
    const flags = ["--allow-natives-syntax", "--input-type=module"];
    const run = spawnSync(process.execPath, flags, { cwd: ROOT, input: deoptimising(call, field), encoding: "utf8" });
    assert.equal(run.status, 0, run.stderr);
  });

test("no export of any wasm returns a bare reference", () => {
  const folder = join(ROOT, "src", "wasm");
  const files = readdirSync(folder, { recursive: true }).filter(
    (file) => file.endsWith(".rs") && file !== "convert.rs",
  );
  assert.deepEqual(
    files.filter((file) => /pub fn [^{]*-> JsValue/.test(readFileSync(join(folder, file), "utf8"))),
    [],
  );
});
