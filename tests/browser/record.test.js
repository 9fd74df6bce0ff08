// My matches holds each match once, as it was played.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SET_UP, useBrowser } from "../support/browser.js";
import { limitDatabase } from "../support/storage.js";

const lab = useBrowser();
async function rows(seat) {
  await seat.find(".matches").waitFor({ state: "attached" });
  return seat.find(".matches li").allTextContents();
}
const results = async (seat) =>
  (await seat.find(".my-matches tbody tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " "));

/** A match from the set-up against the Beginner, given up after one turn each. */
async function lostMatch(profile) {
  const seat = await lab.open({ first: "white", opponent: 1 }, profile);
  await seat.play({ turns: 1 });
  await seat.until((state) => state.turn === "white");
  await seat.menu("resign", "yes");
  await seat.find(".ending").waitFor();
  await seat.leaveDialogs();
  return seat;
}

/** The same, while its rating cannot come. `letRate` lets it. */
async function unratedMatch() {
  const profile = await lab.profile();
  let letRate;
  const allowed = new Promise((resolve) => (letRate = resolve));
  await profile.route("**/*.net", (route) => allowed.then(() => route.continue()).catch(() => {}));
  const seat = await lab.problem("3 1 | 6", "4-3", { opponent: 2 }, profile);
  await seat.tap(3, 1);
  await seat.find(".ending").waitFor();
  await seat.choose("onward");
  return { seat, profile, letRate };
}

test("a file is one entry however often it is opened, and counts only where it was played", async () => {
  const own = await lostMatch();
  await own.menu("share-and-open");
  const { text } = await own.download("save-file");
  await own.leaveDialogs();
  const friend = await lab.problem("1 | 6", "2-1", { opponent: 1 });
  await friend.tap(1);
  await friend.find(".ending").waitFor();
  await friend.leaveDialogs();
  for (const [seat, entries, counted] of [
    [own, 1, ["Beginner 0 1"]],
    [friend, 2, []],
  ]) {
    for (let time = 0; time < 3; time++) {
      await seat.menu("share-and-open");
      await seat.openFile(text);
      await seat.find(".dialog").waitFor({ state: "detached" });
    }
    await seat.menu("matches");
    assert.deepEqual([(await rows(seat)).length, await results(seat)], [entries, counted]);
  }
});

test("a match whose rating comes while the list is open is reopened as one, or deleted", async () => {
  for (const isDeleted of [false, true]) {
    const { seat, letRate } = await unratedMatch();
    await seat.menu("matches");
    const finished = seat.find(".matches li").filter({ hasNotText: "Unfinished" });
    if (isDeleted) await finished.getByLabel("Delete").click();
    letRate();
    await seat.untilRated();
    await (isDeleted ? seat.choose("yes") : finished.locator("[name=open]").click());
    await finished.waitFor({ state: "detached" });
    assert.deepEqual([(await seat.stored("match:")).length, await seat.find(".notice").textContent()], [1, ""]);
    assert.equal((await seat.state()).phase, isDeleted ? "roll" : "match-over");
  }
});

test("a match that was closed before its rating is rated at the next visit", async () => {
  const { seat, profile, letRate } = await unratedMatch();
  await seat.page.close();
  letRate();
  await (await lab.open({}, profile)).untilRated();
});

test("deleting the match on the board takes it off the board", async () => {
  const seat = await lab.problem(SET_UP, "6-5");
  const { commitment } = await seat.state();
  await seat.menu("matches");
  await seat.find(".matches li").getByLabel("Delete").click();
  await seat.choose("yes");
  await seat.find(".matches:empty").waitFor({ state: "attached" });
  await seat.leaveDialogs();
  await seat.press("roll");
  assert.deepEqual(
    (await seat.stored("match:")).map(([, text]) => text.includes(commitment)),
    [false],
  );
});

test("with storage full, leaving a match warns and offers its file, and the notice goes once there is room", async () => {
  const profile = await lab.profile();
  await lostMatch(profile);
  const seat = await lab.open({ position: SET_UP, roll: "6-5", opponent: "human" }, profile);
  await seat.stored();
  await seat.page.evaluate(limitDatabase, 0);
  await seat.tap("roll", 24, 13);
  await seat.find(".notice").getByText("not being saved").waitFor();
  await seat.menu("new-match");
  await seat.press("play");
  await seat.find(".ask").getByText("will be lost").waitFor();
  assert.match((await seat.download("save-file")).text, /steps 24\/18:6 18\/13:5/);
  await seat.leaveDialogs();
  await seat.menu("matches");
  await seat.find(".matches li").filter({ hasText: "Beginner" }).getByLabel("Delete").click();
  await seat.page.evaluate(() => (window.room = Infinity));
  await seat.choose("yes");
  await seat.find(".notice:empty").waitFor({ state: "attached" });
  assert.match((await seat.stored("match:"))[0][1], /steps 24/);
});

test("of two tabs' forks, each row has its time and progress, and the last one played resumes", async () => {
  const [profile, query] = [await lab.profile(), { position: SET_UP, roll: "6-5", opponent: "human" }];
  const stale = await lab.problem(SET_UP, "6-5", {}, profile);
  const last = await lab.open(query, profile);
  await stale.tap(13, 8);
  await last.tap(24, 13, "confirm");
  await stale.page.reload();
  await stale.ready();
  const restarted = await lab.open(query, profile);
  assert.deepEqual(await restarted.state(), await last.state());
  await restarted.menu("matches");
  assert.deepEqual(
    (await rows(restarted)).map((row) => /\d\d?:\d\d.*at move (\d)/.exec(row)[1]),
    ["2", "1"],
  );
});

test("the sheet shows a roll that was resigned, and how each game ended", async () => {
  const seat = await lab.problem("1 | 6x15", "2-1", { "match-to": 7, "winner-starts": "", seed: "abc" });
  await seat.tap(1);
  await seat.choose("onward");
  await seat.press("roll");
  await seat.menu("resign", "white");
  await seat.find(".ending").waitFor();
  await seat.leaveDialogs();
  await seat.menu("sheet");
  assert.match(await seat.find(".sheet").innerText(), /Game 1 mars[^]*Game 2 resigned[^]*6-1. resigns/);
});

test("all matches go to one file, named for the player's own date, and come back once with their results", async () => {
  const profile = await lab.profile({ timezoneId: "Pacific/Kiritimati" });
  await profile.clock.setSystemTime("2027-03-01T23:00:00Z");
  await (await lostMatch(profile)).untilRated();
  const seat = await lab.problem(SET_UP, "6-5", {}, profile);
  await seat.menu("matches");
  await seat.find(".my-matches").getByText("Safari can clear").waitFor();
  const { name, text } = await seat.download("export-all");
  assert.equal(name, "shesh-besh-matches-2027-03-02.json");
  const other = await lab.open({ opponent: "human" });
  await other.menu("matches");
  for (const outcome of ["Matches added: 2.", "Matches added: 0. Already here: 2."]) {
    await other.openFile(text);
    await other.press("mine");
    await other.find(".import-report").getByText(outcome).waitFor();
    await other.find(".matches li").nth(2).waitFor();
    await other.find(".my-matches tbody").waitFor();
    assert.deepEqual([(await rows(other)).length, await results(other)], [3, ["Beginner 0 1"]]);
  }
});

test("a link that is opened again can be started again, and a pasted link or text brings its game", async () => {
  const [profile, query] = [
    await lab.profile(),
    { variant: "tawla-31", position: "13 6 | 17", first: "black", roll: "5-1", opponent: "human" },
  ];
  await profile.grantPermissions(["clipboard-read", "clipboard-write"]);
  const seat = await lab.open(query, profile);
  await seat.press("roll");
  const start = await seat.state();
  await seat.menu("share-and-open");
  const shared = [await seat.sharedLink(), await seat.find("[data-name=position]").textContent()];
  await seat.leaveDialogs();
  await seat.finishMove();
  const assertAtStart = async (seat) => {
    await seat.press("roll");
    assert.deepEqual({ ...(await seat.state()), commitment: start.commitment }, start);
  };
  const again = await lab.open(query, profile);
  await again.find(".notice [name=start-again]").click();
  await assertAtStart(again);
  for (const text of shared) {
    const other = await lab.open({ opponent: 1, first: "white" });
    await other.menu("share-and-open");
    await other.find("textarea[name=position]").fill(text.startsWith("http") ? `Try this (${text}).` : text);
    await other.choose("play-position");
    await assertAtStart(other);
  }
});

test("importing a later state of the match on the board brings the board up to it", async () => {
  const here = await lab.problem(SET_UP, "6-5");
  await here.menu("matches");
  const elsewhere = await lab.open({ opponent: "human", first: "white" });
  await elsewhere.menu("matches");
  await elsewhere.openFile((await here.download("export-all")).text);
  await elsewhere.press("mine");
  await elsewhere.find(".matches li").nth(1).waitFor();
  await elsewhere.find("[name=open][aria-current=false]").click();
  await elsewhere.find(".dialog").waitFor({ state: "detached" });
  await elsewhere.tap(24, 13, "confirm");
  await elsewhere.menu("matches");
  await here.openFile((await elsewhere.download("export-all")).text);
  await here.press("mine");
  assert.deepEqual(await here.until((state) => state.lastMove), await elsewhere.state());
  await here.leaveDialogs();
  await here.press("roll");
  assert.equal((await here.stored("match:")).length, 1);
});
