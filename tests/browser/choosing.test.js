// Nothing is played that the player did not choose, and nothing that they made is dropped unasked.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SET_UP, useBrowser } from "../support/browser.js";

const lab = useBrowser();
const MOVING = { reducedMotion: "no-preference" };

/** The page's frames stop, so whatever is moving stays in the air however slow the machine is. */
const stopFrames = (seat) => seat.page.evaluate(() => void (window.requestAnimationFrame = () => 1));

test("a tap or a key does not move a checker while the dice tumble", async () => {
  const profile = await lab.profile({ ...PHONE, ...MOVING });
  await profile.addInitScript(() => addEventListener("roll", () => (window.requestAnimationFrame = () => 1), true));
  const quick = await lab.open({ quick: "", position: SET_UP, roll: "5-3" }, profile);
  await quick.until((state) => state.dice);
  await quick.page.touchscreen.tap(...(await quick.centre("point-13")));
  assert.equal(await quick.steps(), "");

  const byKeys = await lab.open({ position: "20 | 11x2 7x2", roll: "4-2" }, MOVING);
  await stopFrames(byKeys);
  for (const key of ["Enter", "Enter"]) await byKeys.page.keyboard.press(key);
  assert.deepEqual([(await byKeys.state()).dice, await byKeys.steps()], [[4, 2], ""]);
});
