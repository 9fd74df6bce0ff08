// One slip of a finger or a key costs nothing, and the focus is always of use.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SET_UP, useBrowser } from "../support/browser.js";

const lab = useBrowser();
const keys = async (seat, ...all) => {
  for (const key of all) await seat.page.keyboard.press(key);
};

test("real dice are seen before they count, and Undo takes them back", async () => {
  const seat = await lab.open({ dice: "manual", first: "white" }, PHONE);
  await seat.press("roll");
  await seat.choose("first=6", "second=4", "second=4");
  assert.ok(await seat.find("[name=enter]").isDisabled());
  await seat.choose("second=4", "second=5");
  assert.equal((await seat.state()).dice, null);
  await seat.choose("enter");
  assert.deepEqual((await seat.state()).dice, [6, 5]);
  await seat.press("undo");
  assert.equal((await seat.state()).phase, "roll");
});

test("between two people, Resign asks who, and says what it scores and drops", async () => {
  const seat = await lab.problem("13x2 | 6x15", "6-5", { "match-to": 5 });
  await seat.tap(13, 7);
  await seat.menu("resign");
  assert.match(
    await seat.find(".ask").innerText(),
    /White resigns\s+Black scores 1 point[^]*White scores 2 points[^]*dropped/,
  );
  await seat.choose("black");
  assert.deepEqual((await seat.state()).score, { white: 2, black: 0 });
});

for (const [hand, device, twice] of [
  ["click", {}, (page, at) => page.mouse.dblclick(...at, { delay: 40 })],
  ["tap", PHONE, (page, at) => Promise.all([page.touchscreen.tap(...at), page.touchscreen.tap(...at)])],
]) {
  test(`a double ${hand} on End turn neither rolls the friend's dice nor skips the tutor`, async () => {
    for (const [settings, turn, phase] of [
      [[], "black", "roll"],
      [["tutor"], "white", "move"],
    ]) {
      const seat = await lab.problem(SET_UP, "3-1", {}, device);
      await seat.set(...settings);
      await seat.tap(6, 2);
      await seat.find("[part=confirm]:not([aria-disabled])").waitFor();
      await twice(seat.page, await seat.centre("confirm"));
      await seat.says(settings.length ? "Look again" : "Roll the dice");
      const state = await seat.state();
      assert.deepEqual([state.turn, state.phase], [turn, phase]);
    }
  });
}

test("a double click on a dialog's button does not reach the board under it", async () => {
  const seat = await lab.open({ dice: "manual", first: "white" });
  await seat.press("roll");
  await seat.choose("first=6", "second=6");
  const [button, [x]] = [await seat.find("[name=enter]").boundingBox(), await seat.centre("point-8")];
  await seat.page.mouse.dblclick(x, button.y + button.height / 2);
  assert.deepEqual([(await seat.state()).dice, await seat.steps()], [[6, 6], ""]);
});

test("a host's script presses one button after another, with no rest", async () => {
  const seat = await lab.open({ position: SET_UP, roll: "6-5", opponent: "human" });
  await seat.element.evaluate(({ shadowRoot }) => {
    for (const part of ["roll", "point-24", "point-13", "confirm"]) shadowRoot.querySelector(`[part=${part}]`).click();
  });
  assert.equal((await seat.state()).turn, "black");
});

test("more Enters after the last checker do not pass over the result", async () => {
  const seat = await lab.open({ position: "1 | 6", roll: "2-1" }, { reducedMotion: "no-preference" });
  await keys(seat, "r", "Enter");
  while (!(await seat.find(".ending").count())) await keys(seat, "Enter");
  await keys(seat, "Enter");
  assert.equal((await seat.state()).phase, "match-over");
});

test("the choices of a new match outlast a tap outside, a change of colour and a lesson", async () => {
  const seat = await lab.open();
  await seat.press("choose");
  await seat.choose("variant=tawla-31", "opponent=1");
  await seat.find("summary").click();
  await seat.find('.field [name="white"]').fill("Rami");
  await seat.choose("side=black");
  await seat.page.mouse.click(5, 5);
  await seat.choose("learn", "runner");
  await seat.says("The first runner");
  await seat.find(".banner button").click();
  await seat.press("choose");
  await seat.press("play");
  assert.equal((await seat.state()).variant, "tawla-31");
  assert.match(await seat.find(".card.near").textContent(), /Rami/);
  assert.equal(await seat.find(".card.near .checker.black").count(), 1);
});

test("a refusal goes when the turn passes", async () => {
  const seat = await lab.problem("bar 13 | 6x2 5x2", "6-5");
  await seat.tap("bar");
  await seat.says("Roll the dice");
});

test("the focus is in view and of use after a reload, in menus, and on the computer's turn", async () => {
  const profile = await lab.profile();
  await profile.route("**/*.net", () => {});
  const seat = await lab.problem(SET_UP, "6-5", { opponent: 1 }, profile);
  await seat.page.reload();
  await (await seat.ready()).find("[role=log]").getByText("Shesh Besh").waitFor({ state: "attached" });
  assert.deepEqual(await seat.focus(), ["point-8", true]);
  await seat.part("menu").press("Enter");
  await seat.find(".dialog.menu").waitFor();
  assert.deepEqual(await seat.focus(), ["new-match", true]);
  await seat.find("[name=settings]").press("Enter");
  for (const focused of ["board", "settings", "menu"]) {
    assert.deepEqual(await seat.focus(), [focused, true]);
    await keys(seat, "Escape");
  }
  for (const point of [24, 13]) await seat.part(`point-${point}`).press("Enter");
  await keys(seat, "c");
  assert.deepEqual(await seat.focus(), ["status", true]);
});

test("after a game that was ended by mouse, the result is announced and arrows step through the review", async () => {
  const seat = await lab.problem("6 1 | 6 5", "2-1", { seed: "steps" });
  await seat.finishMove();
  await seat.press("confirm");
  await seat.play({ sides: ["white", "black"] });
  await seat.find("[role=log]").getByText("wins the game").waitFor({ state: "attached" });
  await seat.choose("review", "replay");
  await keys(seat, "ArrowRight");
  await seat.says("Black · ");
});
