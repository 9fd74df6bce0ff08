// Every button's words stay inside it, whole, at every common size and in both languages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MENU_DIALOGS, SET_UP, useBrowser } from "../support/browser.js";
import { invite, join, linkOf } from "../support/remote.js";
import { overflows } from "../support/overflow.js";

const site = useBrowser();
const MAT = readFileSync(new URL("../fixtures/club.mat", import.meta.url), "utf8");

/** Gives a way to look at a screen, and fails the test at its end with all that did not fit. */
function testScreens(name, visit) {
  for (const lang of ["en", "ar"]) {
    test(`${name}, in ${lang}`, async () => {
      const faults = [];
      await visit(lang, async (player, screen) => {
        faults.push(...(await overflows(player)).map((fault) => `${screen} at ${fault}`));
      });
      assert.deepEqual(faults, []);
    });
  }
}

testScreens("the first screen, the day's problem and a lesson fit", async (lang, check) => {
  const player = await site.open({ lang });
  await check(player, "first screen");
  await player.find("[name=daily]").click();
  await player.find("[data-screen=problem]").waitFor();
  await check(player, "problem of the day");
  await player.menu("learn", "aim");
  await player.find("[data-screen=lesson]").waitFor();
  await check(player, "lesson");

  await player.page.evaluate(() => {
    const today = Math.floor((Date.now() - 60_000 * new Date().getTimezoneOffset()) / 86_400_000);
    const solved = (_, ago) => ({ day: today - ago, variant: "shesh-besh", tries: 1, isSolved: true, isShown: false });
    const days = Array.from({ length: 12 }, solved).reverse();
    localStorage["shesh-besh:journal"] = JSON.stringify({ version: 1, lessons: [], results: [], days, mistakes: [] });
  });
  const regular = await site.open({ lang }, player.page.context());
  await regular.find("[name=daily] small").waitFor();
  await check(regular, "first screen with a streak");
});

testScreens("the longest hints fit", async (lang, check) => {
  for (const [position, roll] of [
    [SET_UP, "2-2"],
    ["bar 24 22 18 15 13x4 | 2 4 8 11 13 6x5", "1-1"],
    ["24 13x5 6x5 | 5 9 13 17 6x5", "4-4"],
    ["barx2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x3 4 3", "4-3"],
    ["7 6x2 5 4 3 2 | 24 6x5", "3-3"],
  ]) {
    const player = await site.rolled(position, roll, { lang });
    await player.press("hint");
    await player.find(".hints").waitFor();
    await check(player, `hints for ${roll}`);
  }
});

test("at 320 pixels, the longest hints leave the board where it is", async () => {
  const device = { viewport: { width: 320, height: 568 } };
  const player = await site.rolled("bar 24 22 18 15 13x4 | 2 4 8 11 13 6x5", "1-1", { lang: "ar" }, device);
  const board = await player.part("board").boundingBox();
  await player.press("hint");
  await player.find(".hints").waitFor();
  assert.deepEqual(await player.part("board").boundingBox(), board);
});

testScreens("the cube's buttons, the dialogs and the editor fit", async (lang, check) => {
  const player = await site.open({ lang, cube: "", "match-to": 5, position: "6 5 | 6x3", opponent: "human" });
  await player.press("hint");
  await player.find(".hints").waitFor();
  await check(player, "hints for the cube");
  await player.tap("double");
  await check(player, "a double");
  await player.tap("take");
  for (const name of [undefined, "new-match", ...MENU_DIALOGS]) {
    await player.menu(...(name ? [name] : []));
    await player.find(".dialog").waitFor();
    await player.find(".dialog details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await check(player, name ?? "menu");
    await player.leaveDialogs();
  }
  await player.menu("share-and-open", "editor");
  await player.find(".advice").waitFor();
  await check(player, "editor");
});

testScreens("the tutor, a notice, a game's end and its review fit", async (lang, check) => {
  const tutored = await site.rolled(SET_UP, "3-1", { lang, opponent: 1 });
  await tutored.set("tutor");
  await tutored.tap(13, 12, 13, 10, "confirm");
  await tutored.find(".warning").waitFor();
  await check(tutored, "tutor");
  await tutored.tap("confirm");
  await tutored.until((state) => state.lastMove);
  const resumed = await (await site.visit(tutored.page.url(), tutored.page.context())).ready();
  await resumed.find("[name=start-again]").waitFor();
  await check(resumed, "notice");

  const player = await site.rolled("6 5 | 6x3", "6-5", { lang, "match-to": 3, opponent: 1 });
  await check(player, "race");
  await player.finishMove();
  await player.find(".ending").waitFor();
  await check(player, "ending");
  await player.choose("review");
  await player.find(".summary").waitFor();
  await check(player, "summary");
  await player.choose("replay");
  await check(player, "review");
  await player.find("[name=details]").click();
  await player.find("button.choice").first().waitFor();
  await check(player, "details");
  await player.find("[name=leave]").click();
  await check(player, "after a game");
});

testScreens("a diagram, a quiz and a replay fit", async (lang, check) => {
  await check(await site.open({ lang, mode: "diagram", position: SET_UP, roll: "3-1" }), "diagram");
  const quiz = await site.open({ lang, mode: "quiz", position: SET_UP, roll: "3-1", comment: "Make the point." });
  await check(quiz, "quiz");
  await quiz.tap(24, 20, "confirm");
  await quiz.part("retry").waitFor();
  await check(quiz, "answered quiz");
  const replay = await site.open({ lang, mode: "replay", match: MAT, "comment-1-1": "The usual start." });
  await check(replay, "replay");
  await replay.find("[name=details]").click();
  await replay.find(".study").waitFor();
  await check(replay, "replay's details");
});

testScreens("the screens of remote play fit", async (lang, check) => {
  const { host, link } = await invite(site, "none", { lang, first: "white" });
  await check(host, "invitation");
  const guest = await join(site, link, { locale: lang });
  const reply = await linkOf(guest);
  await check(guest, "link to send");
  await guest.page.goto(reply);
  await guest.find(".remote-notice").waitFor();
  await check(guest, "notice");
  await guest.press("chat");
  await check(guest, "chat");
});
