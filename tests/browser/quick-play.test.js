import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SET_UP, useBrowser } from "../support/browser.js";

const site = useBrowser();
/** A tap on the dice this soon after another is ignored. */
const REST_MS = 450;
/** Far longer than the game pauses before it does something by itself. */
const LONG_PAUSE_MS = 5_000;
const RACE = "12 9x2 8 6x4 5x3 2 | 11 10x2 7 5x4 4x3";

test("with quick play the dice roll themselves, a tap plays, and the dice swap and end the turn", async () => {
  const player = await site.open({ quick: "", position: SET_UP, roll: "5-3", lang: "ar" }, PHONE);
  await player.says("بنج سه");
  await player.tap(13);
  assert.equal(await player.steps(), "13/8:5");
  await player.tap("undo", "die-1", 13);
  assert.equal(await player.steps(), "13/10:3");
  await player.drag(13, 8);
  await player.tap("die-2");
  await player.until((state) => state.lastMove?.side === "black" && state.dice);
});

test("the attribute gives way to the player's own choice, and is no part of the match's key", async () => {
  const profile = await site.profile();
  await profile.clock.install();
  const stateAfterPause = (player) => profile.clock.runFor(LONG_PAUSE_MS).then(() => player.state());
  const player = await site.open({ quick: "", first: "white" }, profile);
  const { commitment, dice } = await stateAfterPause(player);
  assert.equal(dice.length, 2);
  assert.equal((await (await site.open({ first: "white" }, profile)).state()).commitment, commitment);
  await player.set("quick");
  const later = await site.open({ quick: "", position: SET_UP }, profile);
  assert.equal((await stateAfterPause(later)).dice, null);
});

test("quick play is offered after the first game, and never again", async () => {
  const profile = await site.profile();
  const offers = async (position) => {
    const player = await site.rolled(position, "2-1", {}, profile);
    await player.tap(1);
    await player.find(".ending").waitFor();
    return player.find(".ending [name=quick]").count();
  };
  assert.deepEqual([await offers("1 | 6"), await offers("1 | 5")], [1, 0]);
});

test("without it, a second tap plays a checker, a target brings checkers, and the dice roll and end the turn", async () => {
  const player = await site.open({ position: SET_UP, roll: "3-1", opponent: "human" }, PHONE);
  await player.tap("die-1", 13, 13);
  assert.equal(await player.steps(), "13/10:3");
  await player.tap("undo", 5);
  assert.equal(await player.steps(), "8/5:3 6/5:1");
  await player.page.waitForTimeout(REST_MS);
  // The second half of a double tap does not roll for the other player.
  await player.page.mouse.dblclick(...(await player.centre("die-1")));
  const { turn, dice } = await player.state();
  assert.deepEqual([turn, dice], ["black", null]);
});

test("one press plays out a race, and another stops it", async () => {
  const profile = await site.profile();
  await profile.clock.install();
  const player = await site.rolled(RACE, "2-1", { opponent: 3 }, profile);
  await player.press("race");
  await player.until((state) => state.lastMove);
  await player.press("stop");
  const stopped = await player.until((state) => state.turn === "white");
  await profile.clock.runFor(LONG_PAUSE_MS);
  assert.deepEqual([await player.state(), stopped.result], [stopped, null]);
  await player.press("race");
  await player.find(".ending").waitFor();
});
