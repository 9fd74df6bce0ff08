import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CLIPBOARD, SET_UP, useBrowser } from "../support/browser.js";

const lab = useBrowser();
const shown = (seat, name) => seat.find(`[data-name="${name}"]`).textContent();

/** A short game against the computer, in which White's first move is a blunder. */
async function finishedGame(options = {}) {
  const seat = await lab.problem("8 6x2 5 | 4x2 3x2 2", "6-2", { opponent: 5, seed: "it's a seed" }, options);
  await seat.tap(8, 2, 5, 3, "confirm");
  await seat.play();
  await seat.find(".ending").waitFor();
  return seat;
}

test("a hint gives the best moves with their chances and a reason, and draws arrows", async () => {
  const seat = await lab.problem(SET_UP, "3-1");
  await seat.says("3-1");
  const picture = () =>
    seat.find("canvas").evaluate((canvas) => new Promise(requestAnimationFrame).then(() => canvas.toDataURL()));
  const plain = await picture();
  await seat.press("hint");
  await seat.says("makes your 5-point");
  const hints = await seat.find(".hints button").allTextContents();
  assert.equal(hints.length, 3);
  assert.match(hints[0], /8\/5 6\/5.*5\d\.\d%/);
  const best = await picture();
  await seat.find(".hints button").last().click();
  assert.equal(new Set([plain, best, await picture()]).size, 3);
  assert.equal(seat.page.workers().length, 1);
});

test("a hint that is cancelled while the net loads is never sent to the worker", async () => {
  const profile = await lab.profile();
  await profile.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.tasks = 0;
    Worker.prototype.postMessage = function (message) {
      if (message.request) window.tasks++;
      postMessage.call(this, message);
    };
  });
  const route = new Promise((hold) => profile.route("**/*.net", hold));
  const seat = await lab.problem(SET_UP, "3-1", {}, profile);
  await seat.tap(8, 5, "hint");
  await seat.says("Thinking");
  await seat.tap("undo", 24, 21, "hint");
  await (await route).continue();
  // Tasks are sent in order, so the first would have gone before the second is answered.
  await seat.find(".hints").waitFor();
  assert.equal(await seat.page.evaluate(() => window.tasks), 1);
});

test("a review rates both sides, steps both ways, and lets one try again without touching the record", async () => {
  const seat = await finishedGame();
  const final = await seat.state();
  await seat.choose("review");
  await seat.find(".summary .chart").waitFor();
  assert.match(await seat.find(".summary table").innerText(), /Skill \(PR\)\s+\d+\.\d.*\nLuck\s+.[+−]\d\.\d\d/);
  await seat.find(".listed-error").first().click();
  await seat.says("Better:");
  await seat.press("forward");
  await seat.says("Expert");
  await seat.press("previous");
  await seat.press("next");
  const practice = await seat.state();
  assert.deepEqual([practice.position, practice.dice], ["8 6x2 5 | 4x2 3x2 2", [6, 2]]);
  await seat.find(".banner").getByText("Practice").waitFor();
  await seat.tap(8, 2, 5, 3, "confirm");
  await seat.says("There is a better move");
  await seat.press("next");
  await seat.until((state) => state.lastMove?.side === "black");
  await seat.find(".title").getByText("Practice").waitFor();
  await seat.press("back");
  await seat.says("Better:");
  await seat.tap("forward", "next");
  assert.equal(await seat.find(".card.near .checker.black").count(), 1);
  await seat.page.reload();
  assert.deepEqual(await (await seat.ready()).state(), final);
});

test("a review shows its progress and can be cancelled", async () => {
  const profile = await lab.profile();
  await profile.route("**/*.net", () => {});
  const seat = await lab.problem("1 | 6", "2-1", {}, profile);
  await seat.tap(1);
  await seat.choose("review");
  await seat.find("progress").waitFor();
  await seat.choose("cancel");
  await seat.find(".ending").waitFor();
});

test("a finished match is kept with its PR, and can be exported and deleted", async () => {
  const seat = await finishedGame();
  await seat.untilRated();
  await seat.choose("onward");
  await seat.menu("matches");
  const kept = seat.find(".matches li").filter({ hasText: "PR" });
  const [download] = await Promise.all([seat.page.waitForEvent("download"), kept.getByLabel("Export").click()]);
  assert.equal(JSON.parse(readFileSync(await download.path(), "utf8")).options.seed, "it's a seed");
  await kept.getByLabel("Delete").click();
  await seat.choose("yes");
  assert.deepEqual([await kept.count(), await seat.find(".matches li").count()], [0, 1]);
});

test("the dice can be checked: the commitment first, then the seed and a command that gives the same rolls", async () => {
  const seat = await lab.open({ seed: "it's $(a) بذرة", opponent: "human" });
  await seat.menu("fair-dice");
  const commitment = await shown(seat, "commitment");
  assert.doesNotMatch(await seat.find(".dialog").textContent(), /بذرة/);
  await seat.leaveDialogs();
  const { opening, lastMove } = await seat.play({ sides: ["white", "black"], turns: 3 });
  await seat.menu("resign", "white");
  await seat.find(".ending").waitFor();
  await seat.leaveDialogs();
  await seat.menu("fair-dice");
  await seat.find(".verdict").getByText("every throw matches").waitFor();
  const command = await shown(seat, "command");
  const run = (script) => execFileSync("sh", ["-c", script], { encoding: "utf8" });
  assert.equal(run(`sha256sum() { return 127; }\n${command}`), run(command));
  const [hash, ...throws] = run(command).trim().split("\n");
  assert.deepEqual(
    [hash.slice(0, 64), throws.length, throws[0]],
    [commitment, opening.length + 3, opening[0].join("-")],
  );
  assert.deepEqual(throws.at(-1).split("-").map(Number).sort().reverse(), lastMove.dice);
});

test("the player can choose the seed, and throw real dice for both sides", async () => {
  const seat = await lab.open();
  await seat.press("choose");
  await seat.find("summary").click();
  await seat.find('[name="seed"]').fill(" abc ");
  await seat.choose("real-dice");
  await seat.press("play");
  assert.match((await seat.state()).commitment, /^ba7816bf/);
  for (const moved of [1, 2]) {
    const { turn } = await seat.state();
    await seat.press("roll");
    await seat.find(".faces button").nth(moved).click();
    for (const key of ["6", "Enter"]) await seat.page.keyboard.press(key);
    if (turn === "white") await seat.finishMove().then(() => seat.press("confirm"));
    assert.deepEqual((await seat.until((state, turn) => state.turn !== turn, turn)).lastMove.dice, [6, moved + 1]);
  }
});

test("a position is copied as text, as an ID and as a link that opens it with its roll", async () => {
  const seat = await lab.problem(SET_UP, "6-5", {}, CLIPBOARD);
  await seat.menu("share-and-open");
  await seat.find(".codes summary").click();
  await seat.find(".copyable").filter({ hasText: "GNU" }).getByRole("button").click();
  assert.equal(await seat.page.evaluate(() => navigator.clipboard.readText()), "4HPwATDgc/ABMA");
  const pinned = await lab.problem("17p 16 | 8x2", "2-1", { variant: "mahbousa", first: "black" }, CLIPBOARD);
  await pinned.menu("share-and-open");
  const linked = await (await lab.visit(await pinned.sharedLink())).ready();
  await linked.press("roll");
  const { variant, position, dice, turn } = await linked.state();
  assert.equal(`${variant} ${turn} ${dice.join("-")}: ${position}`, await shown(pinned, "position"));
  assert.deepEqual([variant, position, dice, turn], ["mahbousa", "17p 16 | 8x2", [2, 1], "black"]);
});

test("a pasted position or ID is played, and a bad one says why", async () => {
  const seat = await lab.open({ position: "6 | 6" });
  await seat.menu("share-and-open");
  await seat.find("textarea[name=position]").fill("6x16 | 6");
  await seat.choose("play-position");
  await seat.find(".error").getByText("16 checkers").waitFor();
  await seat.find("textarea[name=position]").fill(" 4HPwATDgc/ABMA ");
  await seat.find(".paste summary").click();
  await seat.find('input[name="roll"]').fill("٣ ١");
  await seat.choose("play-position");
  await seat.press("roll");
  const { position, dice } = await seat.state();
  assert.deepEqual([position, dice], [SET_UP, [3, 1]]);
});

test("a match is exported as .mat", async () => {
  const seat = await lab.problem(SET_UP, "6-5", { opponent: 6 });
  await seat.tap(24, 13, "confirm");
  const [download] = await Promise.all([seat.page.waitForEvent("download"), seat.menu("share-and-open", "mat")]);
  assert.match(readFileSync(await download.path(), "utf8"), /White : 0 +Master : 0\n {2}1\) 65: 24\/18 18\/13/);
});

test("in Arabic, a bad position, file or attribute is explained with no English", async () => {
  const seat = await lab.open({ lang: "ar", opponent: "human" });
  const assertArabic = async (place, cause) => {
    await place.getByText(cause).waitFor();
    assert.doesNotMatch(await place.textContent(), /[a-z]{2,}\s+[a-z]{2,}/i);
  };
  await seat.menu("share-and-open");
  await seat.find("textarea[name=position]").fill("6x16 | 6");
  await seat.choose("play-position");
  await assertArabic(seat.find(".error"), "والحد الأقصى 15");
  await seat
    .find("input[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from("{") });
  await assertArabic(seat.find(".error"), "المحتوى ناقص");
  await seat.element.evaluate((element) => element.setAttribute("match-to", "100"));
  await assertArabic(seat.find(".splash"), "من 0 إلى 99");
});
