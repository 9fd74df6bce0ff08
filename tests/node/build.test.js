import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "rolldown";
import { gzippedSizes } from "../../scripts/lib/sizes.js";
import { DIST, ROOT } from "../support/server.js";

async function importSource(path) {
  const { output } = await build({ input: join(ROOT, path), write: false, output: { codeSplitting: false } });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`);
}

const { allAr } = await importSource("www/strings/all.ar.ts");
const { allEn } = await importSource("www/strings/all.en.ts");
const { SPLASH } = await importSource("www/strings/splash.ts");
const WORDS = {
  ar: { ...allAr, ...SPLASH.ar },
  en: { ...allEn, ...SPLASH.en },
};

test("the download is within its budgets", () => {
  const { sizes, beforeFirstRoll } = gzippedSizes(DIST);
  assert.ok(beforeFirstRoll > 100 && beforeFirstRoll <= 190, `${beforeFirstRoll} KB before the first roll`);
  for (const [net, most] of Object.entries({ "shesh-besh.net": 260, "mahbousa.net": 130, "tawla-31.net": 130 })) {
    assert.ok(sizes.find(({ name }) => name === net).kilobytes <= most, net);
  }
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
    [".code", ".direction"],
  );
});

test("no Arabic word ends in a vowel mark", () => {
  for (const name of ["ar.ts", "all.ar.ts", "faults.ar.ts", "guide.ar.ts", "splash.ts"]) {
    assert.doesNotMatch(readFileSync(join(ROOT, "www/strings", name), "utf8"), /[\u064b-\u0652](?![\u0621-\u0652])/);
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
    [1, 2, 4].map((better) => ar.reason({ type: "bears-off", better, worse: 0 })),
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
    ["شيش بيش", "دو يك", "شيش جهار", "هاب يك", "دبش"],
  );
  assert.deepEqual(
    [
      [5, 3],
      [4, 4],
    ].map(en.call),
    ["Banj Seh", "Durji"],
  );
});

test("a reason names the owner of the point, if that is not the player", () => {
  const reason = { type: "makes-point", point: 3 };
  assert.deepEqual(
    [WORDS.en.reason(reason), WORDS.en.reason(reason, "Expert"), WORDS.ar.reason(reason, "الأستاذ")],
    ["makes your 3-point", "makes Expert’s 3-point", "تغلق الخانة 3 عند الأستاذ"],
  );
});
