import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "../support/server.js";

test("the SIMD128 kernels agree with the plain ones, inside wasm", async () => {
  const build =
    "build --release --target wasm32-unknown-unknown --features wasm --example kernels --message-format json";
  const messages = execFileSync("cargo", build.split(" "), { cwd: ROOT, encoding: "utf8", stdio: "pipe" })
    .trim()
    .split("\n")
    .map(JSON.parse);
  const [path] = messages.findLast(({ target }) => target?.name === "kernels").filenames;
  const { instance } = await WebAssembly.instantiate(readFileSync(path));
  assert.ok(instance.exports.largest_disagreement() < 1e-4);
});
