// How the page around the element scrolls under a player's keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SET_UP, useBrowser } from "../support/browser.js";
import { Seat } from "../support/seat.js";

const lab = useBrowser();
const GAME = `<shesh-besh position="${SET_UP}" roll="6-5" opponent="human"></shesh-besh>`;
const space = (height) => `<p style="height:${height}px;margin:0"></p>`;
const frames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });

/** Whether all of what has the focus lies in the window. */
async function isFocusInView(seat) {
  const { y, height } = await seat.find(":focus").boundingBox();
  return y > -1 && y + height < seat.page.viewportSize().height + 1;
}

const FRAMED = `<iframe src="/game/?${new URLSearchParams({ position: SET_UP, roll: "6-5", opponent: "human" })}"
  width="1000" height="640"></iframe>`;
for (const [way, embed] of Object.entries({ element: GAME, iframe: FRAMED })) {
  test(`with the ${way} partly in view, the page follows the keyboard's focus`, async () => {
    const { page } = await lab.post(`<style>html{scroll-behavior:smooth}</style>${space(450)}${embed}${space(900)}`);
    const seat = await new Seat(page, "shesh-besh", way === "iframe" ? page.frameLocator("iframe") : page).ready();
    await seat.part("menu").focus();
    for (const key of ["r", "ArrowDown", "ArrowUp", "Enter", "Enter", "Enter", "Enter"]) {
      await page.keyboard.press(key);
      await frames(page);
      assert.ok(await isFocusInView(seat), `after ${key}, on ${await seat.focus()}`);
    }
    assert.ok((await page.evaluate(() => scrollY)) > 100);
  });
}

test("the page does not follow a pointer's focus, nor come back to a player who has scrolled away", async () => {
  const seat = await (await lab.post(space(450) + GAME + space(3000))).ready();
  const scrolled = () => frames(seat.page).then(() => seat.page.evaluate(() => scrollY));
  await seat.tap("menu");
  await seat.find(".dialog").waitFor();
  assert.equal(await scrolled(), 0);
  await seat.page.keyboard.press("Escape");
  await seat.part("roll").focus();
  await seat.page.keyboard.press("Shift");
  await seat.page.evaluate(() => scrollTo(0, 2000));
  await frames(seat.page);
  // The game goes on by itself, as it does when the opponent has moved.
  await seat.part("roll").evaluate((button) => button.click());
  await seat.find(".movable:focus").waitFor();
  assert.equal(await scrolled(), 2000);
});

test("arrow keys scroll a dialog, and never the page under it", async () => {
  const game = '<shesh-besh position="1 | 6" roll="2-1" opponent="human" style="height:400px"></shesh-besh>';
  const seat = await (await lab.post(`${game}<p style="width:3000px;height:3000px"></p>`)).ready();
  const pageAfterArrows = async () => {
    for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown"]) await seat.page.keyboard.press(key);
    await frames(seat.page);
    return seat.page.evaluate(() => [scrollX, scrollY]);
  };
  await seat.menu("rules");
  assert.deepEqual(await pageAfterArrows(), [0, 0], "rules");
  assert.ok((await seat.find(".dialog .body").evaluate((body) => body.scrollTop)) > 0);
  await seat.leaveDialogs();
  await seat.tap("roll", 1);
  await seat.find(".ending").waitFor();
  assert.deepEqual(await pageAfterArrows(), [0, 0], "ending");
  await seat.choose("review");
  await seat.find(".summary").waitFor();
  assert.deepEqual(await pageAfterArrows(), [0, 0], "summary");
  await seat.choose("replay");
  await seat.find("[name=details]").click();
  await seat.find(".study [name=moves]").click();
  assert.deepEqual(await pageAfterArrows(), [0, 0], "details");
});

test("arrow keys still choose among a dialog's choices, and move in its fields", async () => {
  const seat = await (await lab.post(GAME)).ready();
  await seat.menu("settings", "board=tiles");
  await seat.page.keyboard.press("ArrowRight");
  assert.equal(await seat.find("[name=board]:checked").inputValue(), "plain");
  await seat.leaveDialogs();
  await seat.menu("share-and-open");
  const field = seat.find("textarea[name=position]");
  for (const key of ["b", "ArrowLeft", "a"]) await field.press(key);
  assert.equal(await field.inputValue(), "ab");
});
