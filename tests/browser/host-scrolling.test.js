// How the page around the element scrolls under a player's keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SET_UP, useBrowser } from "../support/browser.js";
import { Player } from "../support/player.js";

const site = useBrowser();
const GAME = `<shesh-besh position="${SET_UP}" roll="6-5" opponent="human"></shesh-besh>`;
const space = (height) => `<p style="height:${height}px;margin:0"></p>`;
const frames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });

/** Whether all of what has the focus lies in the window. */
async function isFocusInView(player) {
  const { y, height } = await player.find(":focus").boundingBox();
  return y > -1 && y + height < player.page.viewportSize().height + 1;
}

const FRAMED = `<iframe src="/game/?${new URLSearchParams({ position: SET_UP, roll: "6-5", opponent: "human" })}"
  width="1000" height="640"></iframe>`;
for (const [way, embed] of Object.entries({ element: GAME, iframe: FRAMED })) {
  test(`with the ${way} partly in view, the page follows the keyboard's focus`, async () => {
    const { page } = await site.embed(`<style>html{scroll-behavior:smooth}</style>${space(450)}${embed}${space(900)}`);
    const player = await new Player(page, "shesh-besh", way === "iframe" ? page.frameLocator("iframe") : page).ready();
    await player.part("menu").focus();
    for (const key of ["r", "ArrowDown", "ArrowUp", "Enter", "Enter", "Enter", "Enter"]) {
      await page.keyboard.press(key);
      await frames(page);
      assert.ok(await isFocusInView(player), `after ${key}, on ${await player.focus()}`);
    }
    assert.ok((await page.evaluate(() => scrollY)) > 100);
  });
}

test("the page does not follow a pointer's focus, nor come back to a player who has scrolled away", async () => {
  const player = await (await site.embed(space(450) + GAME + space(3000))).ready();
  const scrolled = () => frames(player.page).then(() => player.page.evaluate(() => scrollY));
  await player.tap("menu");
  await player.find(".dialog").waitFor();
  assert.equal(await scrolled(), 0);
  await player.page.keyboard.press("Escape");
  await player.part("roll").focus();
  await player.page.keyboard.press("Shift");
  await player.page.evaluate(() => scrollTo(0, 2000));
  await frames(player.page);
  // The game goes on by itself, as it does when the opponent has moved.
  await player.part("roll").evaluate((button) => button.click());
  await player.find(".movable:focus").waitFor();
  assert.equal(await scrolled(), 2000);
});

test("arrow keys scroll a dialog, and never the page under it", async () => {
  const game = '<shesh-besh position="1 | 6" roll="2-1" opponent="human" style="height:400px"></shesh-besh>';
  const player = await (await site.embed(`${game}<p style="width:3000px;height:3000px"></p>`)).ready();
  const pageAfterArrows = async () => {
    for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown"]) await player.page.keyboard.press(key);
    await frames(player.page);
    return player.page.evaluate(() => [scrollX, scrollY]);
  };
  await player.menu("rules");
  assert.deepEqual(await pageAfterArrows(), [0, 0], "rules");
  assert.ok((await player.find(".dialog .body").evaluate((body) => body.scrollTop)) > 0);
  await player.leaveDialogs();
  await player.tap("roll", 1);
  await player.find(".ending").waitFor();
  assert.deepEqual(await pageAfterArrows(), [0, 0], "ending");
  await player.choose("review");
  await player.find(".summary").waitFor();
  assert.deepEqual(await pageAfterArrows(), [0, 0], "summary");
  await player.choose("replay");
  await player.find("[name=details]").click();
  await player.find(".study [name=moves]").click();
  assert.deepEqual(await pageAfterArrows(), [0, 0], "details");
});

test("arrow keys still choose among a dialog's choices, and move in its fields", async () => {
  const player = await (await site.embed(GAME)).ready();
  await player.menu("settings", "board=tiles");
  await player.page.keyboard.press("ArrowRight");
  assert.equal(await player.find("[name=board]:checked").inputValue(), "plain");
  await player.leaveDialogs();
  await player.menu("share-and-open");
  const field = player.find("textarea[name=position]");
  for (const key of ["b", "ArrowLeft", "a"]) await field.press(key);
  assert.equal(await field.inputValue(), "ab");
});
