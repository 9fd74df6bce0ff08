import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/server.js";

/** Each may use only those before it. */
const LAYERS = "rules error notation json game bot coach board formats library remote app wasm train".split(" ");

/** Each Rust file of a layer, without its tests. */
function sources(layer) {
  const files = readdirSync(join(ROOT, "src", layer), { recursive: true });
  return files
    .filter((file) => file.endsWith(".rs") && !file.includes("tests"))
    .map((file) => [`${layer}/${file}`, readFileSync(join(ROOT, "src", layer, file), "utf8").split("mod tests {")[0]]);
}

test("the crate's imports point one way", () => {
  const uses = LAYERS.flatMap((layer) =>
    sources(layer).flatMap(([file, text]) =>
      [...text.matchAll(/crate::(\w+)/g)].map(([, used]) => ({ file, layer, used })),
    ),
  );
  assert.ok(uses.length > 100);
  assert.deepEqual(
    uses.filter(({ layer, used }) => !LAYERS.slice(0, LAYERS.indexOf(layer) + 1).includes(used)),
    [],
  );
});

test("no code asks which game it is, but for the table of facts and the lists of lessons and nets", () => {
  const naming = LAYERS.flatMap(sources).filter(([, text]) =>
    /\b(Mahbousa|Tawla31|SheshBesh)\b/.test(text.replace(/\/\/.*/g, "")),
  );
  assert.deepEqual(naming.map(([file]) => file).sort(), [
    "bot/mod.rs",
    "coach/lessons.rs",
    "rules/facts.rs",
    "rules/variant.rs",
  ]);
});
