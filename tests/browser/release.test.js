import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { RELEASES } from "../support/releases.js";
import { Seat } from "../support/seat.js";

const lab = useBrowser();
const read = (release, file) => readFileSync(join(RELEASES.find(({ name }) => name === release).folder, file), "utf8");

test("the page of 489e101 works", async () => {
  lab.host.pages["/page.html"] = read("489e101", "page.html");
  const seat = await (await lab.visit(`${lab.host.origin}/page.html`)).ready();
  const points = Array.from({ length: 24 }, (_, index) => `point-${index + 1}`);
  for (const part of [...points, ..."bar off die-1 die-2 roll undo confirm hint next menu board status".split(" ")]) {
    assert.equal(await seat.part(part).count(), 1, part);
  }
  assert.equal(await seat.part("roll").evaluate((button) => getComputedStyle(button).letterSpacing), "3px");
  assert.equal(await seat.find(".root").evaluate((root) => getComputedStyle(root).backgroundColor), "rgb(1, 2, 3)");
  await seat.menu("settings", "speed=fast");
  await seat.leaveDialogs();
  await seat.press("roll");
  await seat.finishMove();
  await seat.find(".ending").waitFor();
  assert.deepEqual(await seat.page.evaluate(() => [window.look, ...window.heard]), [
    { lang: "ar", theme: "light" },
    "ready roll black",
    "roll move black",
    "move match-over white",
    "game-over match-over white",
    "match-over match-over white",
  ]);
  const { variant, matchTo, score, seed } = await seat.state();
  assert.deepEqual([variant, matchTo, score, seed], ["tawla-31", 5, { white: 0, black: 7 }, "abc"]);
});

test("the page of 80b2bae works", async () => {
  lab.host.pages["/page.html"] = read("80b2bae", "page.html");
  const { page } = await lab.visit(`${lab.host.origin}/page.html`);
  const heard = async (type) => (await page.waitForFunction((type) => window.heard[type], type)).jsonValue();
  async function scrolledTo(id) {
    const seat = await new Seat(page, `#${id}`).ready();
    await seat.element.scrollIntoViewIfNeeded();
    return seat;
  }

  const match = await scrolledTo("match");
  for (const part of "cube take drop".split(" ")) assert.equal(await match.part(part).count(), 1, part);
  await match.tap("take");
  const { cube, score, matchTo } = await heard("cube");
  assert.deepEqual([cube.value, cube.owner, score, matchTo], [4, "black", { white: 3, black: 1 }, 7]);
  assert.match(await match.element.evaluate((element) => element.side), /^(white|black)$/);

  assert.deepEqual((await (await scrolledTo("diagram")).state()).dice, [5, 2]);

  await (await scrolledTo("quiz")).tap(8, 5, 6, 5, "confirm");
  assert.deepEqual(await heard("answer"), { text: "8/5 6/5", best: "8/5 6/5", loss: 0, correct: true });
  await page.getByText("The 5-point").waitFor();

  await (await scrolledTo("replay")).tap("forward");
  assert.deepEqual(await heard("step"), { game: 1, turn: 2 });
  await page.getByText("The match turned here").waitFor();

  assert.equal(typeof (await heard("edit")), "object");
});

for (const { name } of RELEASES) {
  test(`what ${name} stored in a browser resumes at each address`, async () => {
    const { storage, pages, visits, listed, settings } = JSON.parse(read(name, "storage.json"));
    lab.host.pages = pages;
    const profile = await lab.profile();
    const blank = await lab.visit(`${lab.host.game}icon.svg`, profile);
    await blank.page.evaluate((storage) => void Object.assign(localStorage, storage), storage);
    let seat;
    for (const { address, state, names } of visits) {
      seat = await (await lab.visit(lab.host.origin + address, profile)).ready();
      const resumed = await seat.state();
      assert.deepEqual(Object.fromEntries(Object.keys(state).map((key) => [key, resumed[key]])), state, address);
      assert.deepEqual(await seat.find(".card strong").allTextContents(), names, address);
    }
    await seat.menu("matches");
    await seat.find(".matches").waitFor();
    const rows = await seat.find(".matches li").allTextContents();
    assert.equal(rows.length, listed.length);
    for (const facts of listed)
      assert.ok(
        rows.some((row) => facts.every((fact) => row.includes(fact))),
        `${facts}`,
      );
    await seat.leaveDialogs();
    await seat.menu("settings");
    await seat.find(".dialog.settings").waitFor();
    const chosen = await seat
      .find(".dialog :checked")
      .evaluateAll((all) => all.map(({ name, value }) => `${name}=${value}`));
    assert.deepEqual(
      settings.filter((setting) => !chosen.includes(setting)),
      [],
    );
  });
}
