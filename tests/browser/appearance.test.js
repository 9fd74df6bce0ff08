import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, SET_UP, useBrowser } from "../support/browser.js";
import { DIST } from "../support/server.js";

const site = useBrowser();

/** How many of the canvas's pixels are about this colour. */
function pixelsOf(player, colour) {
  return player.find("canvas").evaluate(async (canvas, colour) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      count += colour.every((part, index) => Math.abs(data[at + index] - part) < 8);
    return count;
  }, colour);
}

test("the first screen is the table, the chosen game and Play, with no dialog", async () => {
  const player = await site.open({ lang: "ar" }, PHONE);
  assert.equal(await player.find(".dialog").count(), 0);
  assert.deepEqual(await player.find(".primary:visible, [aria-pressed=true]").allTextContents(), [
    "شيش بيش",
    "الكمبيوتر",
    "العب",
  ]);
  await player.press("play");
  assert.ok(await player.find(".title strong").isVisible());
});

test("each board has its own picture, and the choice is kept", async () => {
  const player = await site.rolled(SET_UP, "3-1");
  const [sand, cloth] = [
    [0xc7, 0xab, 0x7c],
    [0x7b, 0x82, 0x75],
  ];
  const shows = async () => [(await pixelsOf(player, sand)) > 50_000, (await pixelsOf(player, cloth)) > 50_000];
  assert.deepEqual(await shows(), [false, false]);
  await player.set("board=tiles");
  assert.deepEqual(await shows(), [true, false]);
  await player.set("board=plain");
  await player.page.reload();
  await player.ready();
  assert.deepEqual(await shows(), [false, true]);
});

test("the opponent's last dice and move stay marked after the player's roll", async () => {
  const amber = [0xff, 0xc8, 0x3d];
  assert.ok((await pixelsOf(await site.rolled(SET_UP, "3-1", {}, PHONE), amber)) < 20);
  const player = await site.open({ first: "black", seed: "marks" }, PHONE);
  await player.says("Roll the dice");
  await player.press("roll");
  assert.ok((await pixelsOf(player, amber)) > 400);
});

test("hints stay until their move is made", async () => {
  const player = await site.rolled(SET_UP, "3-1");
  await player.press("hint");
  await player.find(".hints").waitFor();
  await player.tap(8, 5);
  assert.equal(await player.find(".hints").count(), 1);
  await player.tap(6);
  assert.equal(await player.find(".hints").count(), 0);
});

test("a win, a mars and a won match each have their own picture and tune, and a loss only a tune", async () => {
  const seen = [];
  for (const query of [
    { position: "1 | 6" },
    { position: "1 | 6x15", "match-to": 5 },
    { position: "1 | 6x15", "match-to": 2 },
    { position: "1 | 6x15", side: "black" },
  ]) {
    const profile = await site.profile();
    await profile.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...given) {
        if (this.buffer.duration > 1) window.tune = this.buffer.duration;
        start.apply(this, given);
      };
    });
    const player = await site.open(query, profile);
    await player.find(".title").click();
    if (!query.side) await player.tap("roll", 1);
    await player.find(".ending").waitFor();
    const tune = await (await player.page.waitForFunction(() => window.tune)).jsonValue();
    seen.push([(await player.find(".triumph").allTextContents()).join(), tune]);
  }
  assert.deepEqual(
    seen.map(([cheer]) => cheer),
    ["Well played!", "Mars!", "Champion!", ""],
  );
  assert.equal(new Set(seen.map(([, tune]) => tune)).size, 4);
});

test("on a phone, sharing opens the system's sheet and shows no address, and the settings have no keys", async () => {
  const profile = await site.profile(PHONE);
  await profile.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  const player = await site.rolled(SET_UP, "3-1", {}, profile);
  await player.menu("share", "tab=link", "share");
  assert.match((await player.page.evaluate(() => window.shared)).url, /position=.*roll=3-1/);
  assert.doesNotMatch(await player.find(".dialog").innerText(), /http|24x2/);
  await player.leaveDialogs();
  await player.menu("settings");
  assert.equal(await player.find(".keys").isVisible(), false);
});

test("installing is offered after a finished game, where the browser allows it", async () => {
  const player = await site.rolled("1 | 6", "2-1", { quick: "false" });
  await player.set("quick", "quick");
  await player.page.evaluate(() => {
    const prompt = async () => (window.wasPrompted = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await player.tap(1);
  await player.choose("install");
  assert.deepEqual(
    [await player.page.evaluate(() => window.wasPrompted), await player.find("[name=install]").count()],
    [true, 0],
  );
});

test("the page has a title and a picture for link previews", async () => {
  const { page } = await site.open();
  const meta = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.match(await meta("title"), /شيش بيش/);
  assert.deepEqual([...readFileSync(join(DIST, await meta("image"))).subarray(0, 2)], [0xff, 0xd8]);
});
