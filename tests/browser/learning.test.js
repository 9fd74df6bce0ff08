import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useBrowser } from "../support/browser.js";

const lab = useBrowser();

const [AIM, SUM, CLOSED] = [
  [24, "off"],
  [24, 13],
  [24, 16],
];
const [OFF, LAST_TWO] = [
  [6, "off", 4, "off"],
  [4, "off", 2, "off"],
];
const [MOVE, DOUBLE] = [
  [24, 21, 21, 20],
  [24, 6, 24, 18],
];
const COURSES = {
  "shesh-besh": [
    AIM,
    [8, 5, 6, 5],
    SUM,
    CLOSED,
    [24, 18, 24, 18, 13, 7, 13, 7],
    OFF,
    LAST_TWO,
    [13, 7, 13, 11],
    ["bar", 16],
  ],
  mahbousa: [AIM, MOVE, SUM, CLOSED, DOUBLE, OFF, LAST_TWO, [13, 8, 24, 22], [7, 1, 14, 12]],
  "tawla-31": [AIM, MOVE, SUM, DOUBLE, OFF, [11, 5, 24, 21], [12, 7, 10, 6], LAST_TWO],
};

async function solve(seat, lessons) {
  for (const taps of lessons) {
    assert.ok(await seat.part("next").isDisabled());
    await seat.tap("hint", ...taps);
    await seat.says("أحسنت");
    await seat.press("next");
  }
}

for (const [variant, lessons] of Object.entries(COURSES)) {
  test(`the lessons of ${variant} are marked as they are done, and lead to a guided game against the novice`, async () => {
    const seat = await lab.open({ lang: "ar" }, PHONE);
    await seat.menu("learn", `game=${variant}`, "aim");
    await solve(seat, lessons);
    await seat.page.reload();
    await (await seat.ready()).find(".title").getByText("جولتك الأولى").waitFor();
    assert.equal((await seat.state()).variant, variant);
    assert.equal(await seat.find(".card.far strong").textContent(), "المستجد");
    await seat.menu("learn");
    assert.equal(await seat.find(".finished").count(), lessons.length);
  });
}

test("the lessons on playing well take only the best move, and leave the match as it was", async () => {
  const seat = await lab.problem("13 8 | 6", "4-3", { lang: "ar" }, PHONE);
  const before = await seat.state();
  await seat.menu("learn", "point");
  await seat.tap(24, 18);
  await seat.says("هناك حركة أفضل");
  await solve(seat, [[4], [13, 5], [24, 16], [10, 5, 8, 5], [24, 13]]);
  assert.deepEqual(await seat.state(), before);
});

test("the rules start with the aim, draw every rule, and explain every option of a new match", async () => {
  const seat = await lab.open({ opponent: "human" });
  await seat.menu("new-match");
  const options = await seat
    .find(".pair legend, .toggle > span, .field:has([name=seed])")
    .evaluateAll((all) => all.map(({ firstChild }) => firstChild.textContent));
  await seat.leaveDialogs();
  await seat.menu("rules");
  const text = await seat.find(".rules").textContent();
  assert.equal(options.length, 7);
  assert.deepEqual(
    options.filter((option) => !text.includes(`${option}. `)),
    [],
  );
  for (const variant of Object.keys(COURSES)) {
    await seat.choose(`game=${variant}`);
    assert.match(await seat.find("section").first().textContent(), /^The aim/);
    assert.ok((await seat.find("section .diagram").count()) >= 10);
  }
});
