// From a real build of the last release to this one, under a half-made move.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { before, test } from "node:test";
import { SET_UP, useBrowser } from "../support/browser.js";
import { RELEASES } from "../support/releases.js";
import { builtName, DIST, ROOT } from "../support/server.js";

const site = useBrowser();
const { name: commit } = RELEASES.at(-1);
const hasHistory = spawnSync("git", ["cat-file", "-e", commit], { cwd: ROOT }).status === 0;

/** The release is built once, by its own scripts and with this checkout's tools. */
function buildRelease() {
  const folder = join(ROOT, "target/releases", commit);
  if (!existsSync(join(folder, "dist/sw.js"))) {
    mkdirSync(folder, { recursive: true });
    execFileSync("sh", ["-c", 'git archive "$0" | tar -x -C "$1"', commit, folder], { cwd: ROOT });
    const env = { ...process.env, PATH: join(ROOT, ".tools/bin") + delimiter + process.env.PATH };
    execFileSync("scripts/build", { cwd: folder, env, stdio: "pipe" });
  }
  return join(folder, "dist");
}

let released;
// Outside the test, whose time limit is shorter than a build.
before(() => (released = hasHistory && buildRelease()));

test(
  `an update from ${commit} waits for a reload, keeps a half-made move, and plays offline`,
  { skip: !hasHistory && "this checkout has no history" },
  async () => {
    site.host.folder = released;
    const profile = await site.profile({ serviceWorkers: "allow" });
    const player = await site.rolled(SET_UP, "6-5", { opponent: 1 }, profile);
    await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await player.tap(24, 18);

    site.host.folder = DIST;
    const isWaiting = await player.page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      while (registration.installing) await new Promise((done) => setTimeout(done, 50));
      return Boolean(registration.waiting);
    });
    await player.tap(13, 8);
    const earlier = await player.state();
    assert.deepEqual([isWaiting, earlier.steps.length], [true, 2]);

    await player.page.reload({ waitUntil: "commit" });
    await player.page.locator(`link[href="${builtName("shesh-besh-core.js")}"]`).waitFor({ state: "attached" });
    assert.deepEqual(await (await player.ready()).state(), earlier);
    site.host.isDown = true;
    await player.page.reload();
    await (await player.ready()).press("confirm");
    await player.until((state) => state.lastMove.side === "black");
    assert.equal((await player.page.evaluate(() => caches.keys())).length, 1);
  },
);

test(
  `a tab of ${commit} that stays open plays on, and this release takes in each of its moves`,
  { skip: !hasHistory && "this checkout has no history" },
  async () => {
    const [profile, query] = [await site.profile(), { position: SET_UP, roll: "6-5", opponent: "human" }];
    site.host.folder = released;
    const old = await site.rolled(SET_UP, "6-5", {}, profile);
    await old.tap(24, 18);

    site.host.folder = DIST;
    const updated = await site.open(query, profile);
    assert.deepEqual(await updated.state(), await old.state());
    await old.tap(13, 8, "confirm");
    await updated.menu("matches");
    await updated.find(".matches li").getByText("at move 2").waitFor();
    assert.equal((await updated.stored("match:")).length, 1);
    assert.deepEqual(await (await site.open(query, profile)).state(), await old.state());
  },
);
