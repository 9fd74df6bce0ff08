import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { plainName } from "../../scripts/lib/hashes.js";
import { gzippedSizes } from "../../scripts/lib/sizes.js";
import { builtName, DIST, ROOT } from "../support/server.js";
import { importSource } from "../support/sources.js";

const { LANGUAGE_CODES } = await importSource("www/strings/languages.ts");
const WORDS = {};
for (const code of LANGUAGE_CODES) {
  const { info } = await importSource(`www/strings/${code}/info.ts`);
  const parts = ["all", "study", "remote", "my-play", "share"].map(
    async (part) => (await importSource(`www/strings/${code}/${part}.ts`))[part.replace("-p", "P")],
  );
  WORDS[code] = Object.assign({ info: { ...info, fonts: undefined } }, ...(await Promise.all(parts)));
}

test("the download until ready is within its budget", { todo: "see Size in docs/measurements.md" }, () => {
  const { untilReady } = gzippedSizes(DIST);
  assert.ok(untilReady <= 240, `${untilReady} KB until ready`);
});

test("the download until ready gets no further over its budget, and the rest is within theirs", () => {
  const { sizes, untilReady, toFirstMove } = gzippedSizes(DIST);
  assert.ok(untilReady > 100 && untilReady <= 288, `${untilReady} KB until ready`);
  assert.ok(toFirstMove > untilReady && toFirstMove <= 560, `${toFirstMove} KB to the computer's first move`);
  for (const [net, most] of Object.entries({ "shesh-besh.net": 260, "mahbousa.net": 130, "tawla-31.net": 130 })) {
    assert.ok(sizes.find(({ name }) => name === net).kilobytes <= most, net);
  }
});

const builtText = (name) => readFileSync(join(DIST, builtName(name)), "latin1");

test("the page's scripts name four wasm files", () => {
  const scripts = readdirSync(DIST).filter((name) => /^(page|shesh-besh|shesh-besh-.*)\.js$/.test(name));
  const named = scripts.flatMap((name) => builtText(plainName(name)).match(/[\w-]+\.\w+\.wasm\b/g) ?? []);
  const expected = ["app", "bot", "extras", "matches"].map((name) => builtName(`shesh-besh-${name}.wasm`));
  assert.deepEqual([...new Set(named)].sort(), expected);
});

test("every wasm, net, font and part has a hash in its name", () => {
  const files = readdirSync(DIST).filter((name) => /\.(wasm|net|woff2)$|^shesh-besh-/.test(name));
  assert.ok(files.length > 20);
  assert.deepEqual(
    files.filter((name) => name === plainName(name)),
    [],
  );
});

test("a part imports only the core, so that one that has failed can be loaded again by itself", () => {
  const parts = readdirSync(DIST).filter((name) => /^shesh-besh-.*\.js$/.test(name));
  const imported = parts.flatMap((name) => builtText(plainName(name)).match(/(?<=(from|import)"\.\/)[^"]+/g) ?? []);
  assert.deepEqual([...new Set(imported)], [builtName("shesh-besh-core.js")]);
});

test("the declarations have no any", () => {
  for (const name of ["engine.d.ts", "shesh-besh.d.ts"]) {
    assert.doesNotMatch(readFileSync(join(DIST, name), "utf8").replace(/\/\*.*?\*\//gs, ""), /\bany\b/);
  }
});

test("every English string has an Arabic one, in Arabic letters", () => {
  const leaves = (value, path) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => leaves(value[key], `${path}.${key}`))
      : [[path, value]];
  const [arabic, english] = [WORDS.ar, WORDS.en].map((words) => new Map(leaves(words, "")));
  assert.deepEqual([...arabic.keys()].sort(), [...english.keys()].sort());
  assert.deepEqual(
    [...arabic].filter(([, text]) => typeof text === "string" && !/[؀-ۿ]/.test(text)).map(([path]) => path),
    [".info.direction", ".code"],
  );
});

test("the words that load later leave the table's as they are", async () => {
  for (const [code, words] of Object.entries(WORDS)) {
    const { table: first } = await importSource(`www/strings/${code}/table.ts`);
    const written = (value) => JSON.stringify(value, (_, each) => (typeof each === "function" ? `${each(4)}` : each));
    for (const key of Object.keys(first).filter((key) => !["call", "toPlay", "opened"].includes(key))) {
      assert.equal(written(words[key]), written(first[key]), key);
    }
  }
});

test("no Arabic word ends in a vowel mark", () => {
  for (const name of readdirSync(join(ROOT, "www/strings/ar"))) {
    assert.doesNotMatch(readFileSync(join(ROOT, "www/strings/ar", name), "utf8"), /[\u064b-\u0652](?![\u0621-\u0652])/);
  }
});

test("each regular has a short line for every remark, and no two are the same", async () => {
  const { remarkText } = await importSource("www/strings/remarks.ts");
  const { LEVELS, WORDINGS } = await importSource("www/generated/app.ts");
  for (const [words, level] of Object.values(WORDS).flatMap((words) => LEVELS.map((level) => [words, level]))) {
    // No game has both hits and pins.
    for (const absent of ["hit", "pin"]) {
      const facts = Object.keys(words.talk.shared).filter((fact) => fact !== absent);
      const remarks = facts.flatMap((fact) =>
        Array.from({ length: 2 * WORDINGS }, (_, n) => ({
          level,
          fact,
          isOwn: n % 2 === 0,
          wording: n >> 1,
          dice: [6, 4],
        })),
      );
      const lines = remarks.map((remark) => remarkText(words, remark));
      assert.equal(new Set(lines).size, remarks.length);
      assert.deepEqual(
        lines.filter((line) => !line || line.length > 46 || /[{}]/.test(line)),
        [],
      );
    }
  }
});

test("Arabic counts take their right forms", () => {
  const { ar } = WORDS;
  assert.deepEqual([1, 2, 3, 10, 11, 31].map(ar.points), [
    "نقطة واحدة",
    "نقطتان",
    "3 نقاط",
    "10 نقاط",
    "11 نقطة",
    "31 نقطة",
  ]);
  assert.deepEqual([2, 7].map(ar.length), ["مباراة إلى نقطتين", "مباراة إلى 7 نقاط"]);
  assert.deepEqual(
    [1, 2, 4].map((better) => ar.reason({ count: { measure: "borneOff", better, worse: 0 } })),
    ["تُخرج حجرًا واحدًا", "تُخرج حجرين", "تُخرج 4 أحجار"],
  );
});

test("rolls are called as players call them", () => {
  const { ar, en } = WORDS;
  assert.deepEqual(
    [
      [6, 5],
      [2, 1],
      [6, 4],
      [1, 1],
      [5, 5],
    ].map(ar.call),
    ["شيش بيش", "دو يك", "شيش جهار", "هَب يك", "دبش"],
  );
  assert.deepEqual(
    [
      [5, 3],
      [4, 4],
    ].map(en.call),
    ["Banj Seh", "Durji"],
  );
});

test("each arrow of a rule's diagram is as legal as it is drawn", async () => {
  const { DIAGRAMS } = await importSource("www/views/dialogs/rules/diagrams.ts");
  const { default: init, Game } = await import("../../dist/engine.js");
  await init();
  const drawn = Object.entries(DIAGRAMS).flatMap(([variant, all]) =>
    Object.values(all).flatMap((diagram) => (diagram.played ? { variant, ...diagram } : [])),
  );
  assert.ok(drawn.length > 20);
  for (const { variant, white, black, pinned, dice, played, refused = [] } of drawn) {
    const ours = Object.entries(white).map(([point, count]) => `${point === "25" ? "bar" : point}x${count}`);
    const theirs = Object.entries(black).map(([point, count]) => 25 - point + (+point === pinned ? "p" : `x${count}`));
    const game = new Game({ variant, position: `${ours.join(" ")} | ${theirs.join(" ") || 1}`, roll: dice });
    game.roll();
    for (const [from, to] of refused) assert.throws(() => game.step({ from, to }), { code: "illegal-move" });
    for (const [from, to] of played) game.step({ from, to });
  }
  assert.deepEqual(Object.keys(WORDS.ar.ruleBook), Object.keys(WORDS.en.ruleBook));
});

test("a reason names the owner of the point, if that is not the player", () => {
  const reason = { makesPoint: { point: 3 } };
  assert.deepEqual(
    [WORDS.en.reason(reason), WORDS.en.reason(reason, "Expert"), WORDS.ar.reason(reason, "الأستاذ")],
    ["makes your 3-point", "makes Expert’s 3-point", "تغلق الخانة 3 عند الأستاذ"],
  );
});
