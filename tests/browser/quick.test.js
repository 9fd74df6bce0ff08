import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SET_UP, useBrowser } from "../support/browser.js";

const lab = useBrowser();
/** A tap on the dice this soon after another is ignored. */
const REST_MS = 450;
/** Far longer than the game pauses before it does something by itself. */
const LONG_PAUSE_MS = 5_000;
const RACE = "12 9x2 8 6x4 5x3 2 | 11 10x2 7 5x4 4x3";

test("with quick play the dice roll themselves, a tap plays, and the dice swap and end the turn", async () => {
  const seat = await lab.open({ quick: "", position: SET_UP, roll: "5-3", lang: "ar" }, PHONE);
  await seat.says("بنج سه");
  await seat.tap(13);
  assert.equal(await seat.steps(), "13/8:5");
  await seat.tap("undo", "die-1", 13);
  assert.equal(await seat.steps(), "13/10:3");
  await seat.drag(13, 8);
  await seat.tap("die-2");
  await seat.until((state) => state.lastMove?.side === "black" && state.dice);
});

test("the attribute gives way to the player's own choice, and is no part of the match's key", async () => {
  const profile = await lab.profile();
  await profile.clock.install();
  const stateAfterPause = (seat) => profile.clock.runFor(LONG_PAUSE_MS).then(() => seat.state());
  const seat = await lab.open({ quick: "", first: "white" }, profile);
  const { commitment, dice } = await stateAfterPause(seat);
  assert.equal(dice.length, 2);
  assert.equal((await (await lab.open({ first: "white" }, profile)).state()).commitment, commitment);
  await seat.set("quick");
  const later = await lab.open({ quick: "", position: SET_UP }, profile);
  assert.equal((await stateAfterPause(later)).dice, null);
});

test("quick play is offered after the first game, and never again", async () => {
  const profile = await lab.profile();
  const offers = async (position) => {
    const seat = await lab.problem(position, "2-1", {}, profile);
    await seat.tap(1);
    await seat.find(".ending").waitFor();
    return seat.find(".ending [name=quick]").count();
  };
  assert.deepEqual([await offers("1 | 6"), await offers("1 | 5")], [1, 0]);
});

test("without it, a second tap plays a checker, a target brings checkers, and the dice roll and end the turn", async () => {
  const seat = await lab.open({ position: SET_UP, roll: "3-1", opponent: "human" }, PHONE);
  await seat.tap("die-1", 13, 13);
  assert.equal(await seat.steps(), "13/10:3");
  await seat.tap("undo", 5);
  assert.equal(await seat.steps(), "8/5:3 6/5:1");
  await seat.page.waitForTimeout(REST_MS);
  // The second half of a double tap does not roll for the other player.
  await seat.page.mouse.dblclick(...(await seat.centre("die-1")));
  const { turn, dice } = await seat.state();
  assert.deepEqual([turn, dice], ["black", null]);
});

test("one press plays out a race, and another stops it", async () => {
  const profile = await lab.profile();
  await profile.clock.install();
  const seat = await lab.problem(RACE, "2-1", { opponent: 3 }, profile);
  await seat.press("race");
  await seat.until((state) => state.lastMove);
  await seat.press("stop");
  const stopped = await seat.until((state) => state.turn === "white");
  await profile.clock.runFor(LONG_PAUSE_MS);
  assert.deepEqual([await seat.state(), stopped.result], [stopped, null]);
  await seat.press("race");
  await seat.find(".ending").waitFor();
});
