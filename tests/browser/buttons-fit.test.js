// Every button's words stay inside it, whole, at every common size and in both languages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MENU_DIALOGS, SET_UP, useBrowser } from "../support/browser.js";
import { invite, join, linkOf } from "../support/remote.js";
import { overflows } from "../support/overflow.js";

const lab = useBrowser();
const MAT = readFileSync(new URL("../fixtures/club.mat", import.meta.url), "utf8");

/** Gives a way to look at a screen, and fails the test at its end with all that did not fit. */
function testScreens(name, visit) {
  for (const lang of ["en", "ar"]) {
    test(`${name}, in ${lang}`, async () => {
      const faults = [];
      await visit(lang, async (seat, screen) => {
        faults.push(...(await overflows(seat)).map((fault) => `${screen} at ${fault}`));
      });
      assert.deepEqual(faults, []);
    });
  }
}

testScreens("the first screen, the day's problem and a lesson fit", async (lang, check) => {
  const seat = await lab.open({ lang });
  await check(seat, "first screen");
  await seat.find("[name=daily]").click();
  await seat.find("[data-screen=problem]").waitFor();
  await check(seat, "problem of the day");
  await seat.menu("learn", "aim");
  await seat.find("[data-screen=lesson]").waitFor();
  await check(seat, "lesson");

  await seat.page.evaluate(() => {
    const today = Math.floor((Date.now() - 60_000 * new Date().getTimezoneOffset()) / 86_400_000);
    const solved = (_, ago) => ({ day: today - ago, variant: "shesh-besh", tries: 1, isSolved: true, isShown: false });
    const days = Array.from({ length: 12 }, solved).reverse();
    localStorage["shesh-besh:journal"] = JSON.stringify({ version: 1, lessons: [], results: [], days, mistakes: [] });
  });
  const regular = await lab.open({ lang }, seat.page.context());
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
    const seat = await lab.problem(position, roll, { lang });
    await seat.press("hint");
    await seat.find(".hints").waitFor();
    await check(seat, `hints for ${roll}`);
  }
});

test("at 320 pixels, the longest hints leave the board where it is", async () => {
  const device = { viewport: { width: 320, height: 568 } };
  const seat = await lab.problem("bar 24 22 18 15 13x4 | 2 4 8 11 13 6x5", "1-1", { lang: "ar" }, device);
  const board = await seat.part("board").boundingBox();
  await seat.press("hint");
  await seat.find(".hints").waitFor();
  assert.deepEqual(await seat.part("board").boundingBox(), board);
});

testScreens("the cube's buttons, the dialogs and the editor fit", async (lang, check) => {
  const seat = await lab.open({ lang, cube: "", "match-to": 5, position: "6 5 | 6x3", opponent: "human" });
  await seat.press("hint");
  await seat.find(".hints").waitFor();
  await check(seat, "hints for the cube");
  await seat.tap("double");
  await check(seat, "a double");
  await seat.tap("take");
  for (const name of [undefined, "new-match", ...MENU_DIALOGS]) {
    await seat.menu(...(name ? [name] : []));
    await seat.find(".dialog").waitFor();
    await seat.find(".dialog details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await check(seat, name ?? "menu");
    await seat.leaveDialogs();
  }
  await seat.menu("share-and-open", "editor");
  await seat.find(".advice").waitFor();
  await check(seat, "editor");
});

testScreens("the tutor, a notice, a game's end and its review fit", async (lang, check) => {
  const tutored = await lab.problem(SET_UP, "3-1", { lang, opponent: 1 });
  await tutored.set("tutor");
  await tutored.tap(13, 12, 13, 10, "confirm");
  await tutored.find(".warning").waitFor();
  await check(tutored, "tutor");
  await tutored.tap("confirm");
  await tutored.until((state) => state.lastMove);
  const resumed = await (await lab.visit(tutored.page.url(), tutored.page.context())).ready();
  await resumed.find("[name=start-again]").waitFor();
  await check(resumed, "notice");

  const seat = await lab.problem("6 5 | 6x3", "6-5", { lang, "match-to": 3, opponent: 1 });
  await check(seat, "race");
  await seat.finishMove();
  await seat.find(".ending").waitFor();
  await check(seat, "ending");
  await seat.choose("review");
  await seat.find(".summary").waitFor();
  await check(seat, "summary");
  await seat.choose("replay");
  await check(seat, "review");
  await seat.find("[name=details]").click();
  await seat.find("button.choice").first().waitFor();
  await check(seat, "details");
  await seat.find("[name=leave]").click();
  await check(seat, "after a game");
});

testScreens("a diagram, a quiz and a replay fit", async (lang, check) => {
  await check(await lab.open({ lang, mode: "diagram", position: SET_UP, roll: "3-1" }), "diagram");
  const quiz = await lab.open({ lang, mode: "quiz", position: SET_UP, roll: "3-1", comment: "Make the point." });
  await check(quiz, "quiz");
  await quiz.tap(24, 20, "confirm");
  await quiz.part("retry").waitFor();
  await check(quiz, "answered quiz");
  const replay = await lab.open({ lang, mode: "replay", match: MAT, "comment-1-1": "The usual start." });
  await check(replay, "replay");
  await replay.find("[name=details]").click();
  await replay.find(".study").waitFor();
  await check(replay, "replay's details");
});

testScreens("the screens of remote play fit", async (lang, check) => {
  const { host, link } = await invite(lab, "none", { lang, first: "white" });
  await check(host, "invitation");
  const guest = await join(lab, link, { locale: lang });
  const reply = await linkOf(guest);
  await check(guest, "link to send");
  await guest.page.goto(reply);
  await guest.find(".remote-notice").waitFor();
  await check(guest, "notice");
  await guest.press("chat");
  await check(guest, "chat");
});
