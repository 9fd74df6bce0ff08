import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CLIPBOARD, SET_UP, useBrowser } from "../support/browser.js";

const site = useBrowser();
const shown = (player, name) => player.find(`[data-name="${name}"]`).textContent();

/** A short game against the computer, in which White's first move is a blunder. */
async function finishedGame(options = {}) {
  const player = await site.rolled("8 6x2 5 | 4x2 3x2 2", "6-2", { opponent: 5, seed: "it's a seed" }, options);
  await player.tap(8, 2, 5, 3, "confirm");
  await player.play();
  await player.find(".ending").waitFor();
  return player;
}

test("a hint gives the best moves with their chances and a reason, and draws arrows", async () => {
  const player = await site.rolled(SET_UP, "3-1");
  await player.says("3-1");
  const picture = () =>
    player.find("canvas").evaluate((canvas) => new Promise(requestAnimationFrame).then(() => canvas.toDataURL()));
  const plain = await picture();
  await player.press("hint");
  await player.says("makes your 5-point");
  const hints = await player.find(".hints button").allTextContents();
  assert.equal(hints.length, 3);
  assert.match(hints[0], /8\/5 6\/5.*5\d\.\d%/);
  const best = await picture();
  await player.find(".hints button").last().click();
  assert.equal(new Set([plain, best, await picture()]).size, 3);
  assert.equal(player.page.workers().length, 1);
});

test("a hint that is cancelled while the net loads is never sent to the worker", async () => {
  const profile = await site.profile();
  await profile.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.tasks = 0;
    Worker.prototype.postMessage = function (message) {
      if (message.request) window.tasks++;
      postMessage.call(this, message);
    };
  });
  const route = new Promise((hold) => profile.route("**/*.net", hold));
  const player = await site.rolled(SET_UP, "3-1", {}, profile);
  await player.tap(8, 5, "hint");
  await player.says("Thinking");
  await player.tap("undo", 24, 21, "hint");
  await (await route).continue();
  // Tasks are sent in order, so the first would have gone before the second is answered.
  await player.find(".hints").waitFor();
  assert.equal(await player.page.evaluate(() => window.tasks), 1);
});

test("a review opens on the player's worst move, whose loss is in view in the table of choices", async () => {
  const player = await finishedGame();
  await player.choose("review", "worst");
  const [, loss] = /−(\d\.\d\d)/.exec(await player.find(".detail.warning").textContent());
  await player.find("[name=details]").click();
  const [cell, list] = [player.find(".choice.played > b"), player.find(".choice-list .scroller")];
  assert.equal(Number(/−(\d\.\d+)/.exec(await cell.textContent())[1]).toFixed(2), loss);
  const [inner, outer] = [await cell.boundingBox(), await list.boundingBox()];
  assert.ok(inner.y + inner.height <= outer.y + outer.height);
});

test("a review rates both sides, steps both ways, and lets one try again without touching the record", async () => {
  const player = await finishedGame();
  const final = await player.state();
  await player.choose("review");
  await player.find(".summary .chart").waitFor();
  assert.match(await player.find(".summary table").innerText(), /Skill \(PR\)\s+\d+\.\d.*\nLuck\s+.[+−]\d\.\d\d/);
  await player.find(".listed-error").first().click();
  await player.says("Better:");
  await player.press("forward");
  await player.says("Teacher");
  await player.press("previous");
  await player.press("next");
  const practice = await player.state();
  assert.deepEqual([practice.position, practice.dice], ["8 6x2 5 | 4x2 3x2 2", [6, 2]]);
  await player.find(".banner").getByText("Practice").waitFor();
  await player.tap(8, 2, 5, 3, "confirm");
  await player.says("There is a better move");
  await player.press("next");
  await player.until((state) => state.lastMove?.side === "black");
  await player.find(".title").getByText("Practice").waitFor();
  await player.press("back");
  await player.says("Better:");
  await player.tap("forward", "next");
  assert.equal(await player.find(".card.near .checker.black").count(), 1);
  await player.page.reload();
  assert.deepEqual(await (await player.ready()).state(), final);
});

test("a review shows its progress and can be cancelled", async () => {
  const profile = await site.profile();
  await profile.route("**/*.net", () => {});
  const player = await site.rolled("1 | 6", "2-1", {}, profile);
  await player.tap(1);
  await player.choose("review");
  await player.find("progress").waitFor();
  await player.choose("cancel");
  await player.find(".ending").waitFor();
});

test("a finished match is kept with its PR, and can be exported and deleted", async () => {
  const player = await finishedGame();
  await player.untilRated();
  await player.choose("onward");
  await player.menu("matches");
  const kept = player.find(".matches li").filter({ hasText: "PR" });
  const [download] = await Promise.all([player.page.waitForEvent("download"), kept.getByLabel("Export").click()]);
  assert.equal(JSON.parse(readFileSync(await download.path(), "utf8")).options.seed, "it's a seed");
  await kept.getByLabel("Delete").click();
  await player.choose("yes");
  await player.find(".matches").waitFor();
  await kept.waitFor({ state: "detached" });
  assert.equal(await player.find(".matches li").count(), 1);
});

test("the dice can be checked: the commitment first, then the seed and a command that gives the same rolls", async () => {
  const player = await site.open({ seed: "it's $(a) بذرة", opponent: "human" });
  await player.menu("fair-dice");
  const commitment = await shown(player, "commitment");
  assert.doesNotMatch(await player.find(".dialog").textContent(), /بذرة/);
  await player.leaveDialogs();
  const { opening, lastMove } = await player.play({ sides: ["white", "black"], turns: 3 });
  await player.menu("resign", "white");
  await player.find(".ending").waitFor();
  await player.leaveDialogs();
  await player.menu("fair-dice");
  await player.find(".verdict").getByText("nobody tampered with the dice").waitFor();
  const command = await shown(player, "command");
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
  const player = await site.open();
  await player.press("choose");
  await player.fill("seed", " abc ");
  await player.choose("real-dice");
  await player.press("play");
  assert.match((await player.state()).commitment, /^ba7816bf/);
  for (const moved of [1, 2]) {
    const { turn } = await player.state();
    await player.press("roll");
    await player.find(".faces button").nth(moved).click();
    for (const key of ["6", "Enter"]) await player.page.keyboard.press(key);
    if (turn === "white") await player.finishMove().then(() => player.press("confirm"));
    assert.deepEqual((await player.until((state, turn) => state.turn !== turn, turn)).lastMove.dice, [6, moved + 1]);
  }
});

test("a position is copied as text, as an ID and as a link that opens it with its roll", async () => {
  const player = await site.rolled(SET_UP, "6-5", {}, CLIPBOARD);
  await player.menu("share", "tab=link");
  await player.find(".codes summary").click();
  await player.find(".copyable").filter({ hasText: "GNU" }).getByRole("button").click();
  assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), "4HPwATDgc/ABMA");
  const pinned = await site.rolled("17p 16 | 8x2", "2-1", { variant: "mahbousa", first: "black" }, CLIPBOARD);
  await pinned.menu("share-and-open");
  const linked = await (await site.visit(await pinned.sharedLink())).ready();
  await linked.press("roll");
  const { variant, position, dice, turn } = await linked.state();
  assert.equal(`${variant} ${turn} ${dice.join("-")}: ${position}`, await shown(pinned, "position"));
  assert.deepEqual([variant, position, dice, turn], ["mahbousa", "17p 16 | 8x2", [2, 1], "black"]);
});

test("a pasted position or ID is played, and a bad one says why", async () => {
  const player = await site.open({ position: "6 | 6" });
  await player.menu("share-and-open");
  await player.find("textarea[name=position]").fill("6x16 | 6");
  await player.choose("play-position");
  await player.find(".error").getByText("16 checkers").waitFor();
  await player.find("textarea[name=position]").fill(" 4HPwATDgc/ABMA ");
  await player.find(".paste summary").click();
  await player.find('input[name="roll"]').fill("٣ ١");
  await player.choose("play-position");
  await player.press("roll");
  const { position, dice } = await player.state();
  assert.deepEqual([position, dice], [SET_UP, [3, 1]]);
});

test("a match is exported as .mat", async () => {
  const player = await site.rolled(SET_UP, "6-5", { opponent: 6 });
  await player.tap(24, 13, "confirm");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.menu("share-and-open", "mat")]);
  assert.match(readFileSync(await download.path(), "utf8"), /White : 0 +Master : 0\n {2}1\) 65: 24\/18 18\/13/);
});

test("in Arabic, a bad position, file or attribute is explained with no English", async () => {
  const player = await site.open({ lang: "ar", opponent: "human" });
  const assertArabic = async (place, cause) => {
    await place.getByText(cause).waitFor();
    assert.doesNotMatch(await place.textContent(), /[a-z]{2,}\s+[a-z]{2,}/i);
  };
  await player.menu("share-and-open");
  await player.find("textarea[name=position]").fill("6x16 | 6");
  await player.choose("play-position");
  await assertArabic(player.find(".error"), "والحد الأقصى 15");
  await player
    .find("input[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from("{") });
  await assertArabic(player.find(".error"), "المحتوى ناقص");
  await player.element.evaluate((element) => element.setAttribute("match-to", "100"));
  await assertArabic(player.find(".splash"), "من 0 إلى 99");
});
