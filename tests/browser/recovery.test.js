// Whatever the browser or the host takes away comes back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SET_UP, useBrowser } from "../support/browser.js";
import { builtName, DIST } from "../support/server.js";

const site = useBrowser();
const built = (name) => readFileSync(join(DIST, builtName(name)));

test("canvases that are dropped are painted again, whichever comes back last, and on becoming visible", async () => {
  const profile = await site.profile();
  await profile.addInitScript(() => {
    const real = HTMLCanvasElement.prototype.getContext;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (kind) {
      window.canvases.add(this);
      return real.call(this, kind);
    };
  });
  const player = await site.rolled(SET_UP, "6-5", {}, profile);
  await player.says("6-5");
  const pictures = await player.find("canvas").evaluate(async (screen) => {
    const frames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const drop = (canvas) => canvas.getContext("2d").reset();
    await document.fonts.ready.then(frames);
    const pictures = [screen.toDataURL()];
    // A canvas that the painter has done with is shrunk to one pixel.
    for (const canvas of [screen, ...window.canvases].filter(({ width }) => width > 1)) {
      drop(canvas);
      drop(screen);
      canvas.dispatchEvent(new Event("contextrestored"));
      await frames();
    }
    pictures.push(screen.toDataURL());
    window.canvases.forEach(drop);
    document.dispatchEvent(new Event("visibilitychange"));
    await frames();
    return [...pictures, screen.toDataURL()];
  });
  assert.ok(pictures[0].length > 50_000 && new Set(pictures).size === 1);
});

async function assertOffline(player, state) {
  await player.press("menu");
  await player.find(".offline").getByText(state).waitFor();
  await player.leaveDialogs();
}

async function assertPlaysOffline(profile) {
  site.host.isDown = true;
  await (await site.open({ variant: "mahbousa", first: "black" }, profile)).until((state) => state.lastMove);
  site.host.isDown = false;
}

test("offline play mends itself after a failed download and wiped caches, and the menu says how it stands", async () => {
  const profile = await site.profile({ serviceWorkers: "allow" });
  site.host.pages["/game/mahbousa.net"] = { status: 503 };
  const player = await site.open({ opponent: "human" }, profile);
  await assertOffline(player, /^Not ready/);
  // A host may recompress an icon, or lose one.
  site.host.pages = { "/game/icon-192.png": built("icon-512.png"), "/game/icon-512.png": { status: 404 } };
  const isKept = () => player.page.evaluate(async (net) => Boolean(await caches.match(net)), builtName("mahbousa.net"));
  while (!(await isKept())) await player.page.waitForTimeout(200);
  await assertOffline(player, /^Ready/);
  await assertPlaysOffline(profile);
  await player.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await player.page.reload();
  while (!(await isKept())) await player.page.waitForTimeout(200);
  await assertOffline(player, /^Ready/);
  await assertPlaysOffline(profile);
});

const CACHED_FOR_A_YEAR = { "cache-control": "max-age=31536000" };

for (const name of ["shesh-besh-app.wasm", "shesh-besh-bot.wasm", "shesh-besh.net"]) {
  test(`a half-uploaded ${name} in the browser's cache is passed over at the next try`, async () => {
    site.host.pages[`/game/${name}`] = { body: built(name).subarray(0, 9_000), headers: CACHED_FOR_A_YEAR };
    const player = await site.visit(`${site.host.game}?first=black`);
    await player.find("[role=alert], [part=status]").getByText("could not be loaded").waitFor();
    site.host.pages = {};
    await player.press("retry");
    assert.equal((await player.until((state) => state.lastMove)).lastMove.side, "black");
  });
}

test("an embed whose cached script is of a release that the host no longer has is mended by a reload", async () => {
  const core = built("shesh-besh-core.js").toString().replace(builtName("shesh-besh-app.wasm"), "gone.wasm");
  site.host.pages["/game/older-core.js"] = { body: core, headers: CACHED_FOR_A_YEAR };
  site.host.pages["/game/shesh-besh.js"] = { body: 'import "./older-core.js"', headers: CACHED_FOR_A_YEAR };
  const player = await site.embed("<shesh-besh></shesh-besh>");
  await player.find("[role=alert]").waitFor();
  delete site.host.pages["/game/shesh-besh.js"];
  await Promise.all([
    player.page.waitForResponse("**/shesh-besh.js").then((it) => it.finished()),
    player.press("retry"),
  ]);
  await player.page.reload();
  assert.equal((await (await player.ready()).state()).variant, "shesh-besh");
});

test("a worker that ends with no word is replaced", async () => {
  const profile = await site.profile();
  await profile.clock.install();
  const player = await site.open({ first: "black" }, profile);
  await player.until((state) => state.lastMove);
  await player.page.workers()[0].evaluate(() => self.close());
  await player.play({ turns: 1 });
  await player.until((state) => state.turn === "black" && state.dice);
  await profile.clock.fastForward(9_000);
  assert.equal((await player.until((state) => state.turn === "white")).lastMove.side, "black");
});

test("a roll after a long thought is heard, though the speaker is slow to wake", async () => {
  const profile = await site.profile();
  await profile.addInitScript(() => {
    const [{ resume }, { start }] = [AudioContext.prototype, AudioBufferSourceNode.prototype];
    window.heard = 0;
    AudioContext.prototype.resume = function () {
      return new Promise((awake) => setTimeout(awake, 150)).then(() => resume.call(this));
    };
    AudioBufferSourceNode.prototype.start = function (...values) {
      if (this.context instanceof AudioContext) [window.speaker, window.heard] = [this.context, window.heard + 1];
      return start.apply(this, values);
    };
  });
  const player = await site.rolled(SET_UP, "6-5", {}, profile);
  await player.tap(24, 13, "confirm");
  await player.says("Roll the dice");
  const before = await player.page.evaluate(() => window.speaker.suspend().then(() => window.heard));
  await player.press("roll");
  await player.page.waitForFunction((before) => window.heard > before, before);
});
