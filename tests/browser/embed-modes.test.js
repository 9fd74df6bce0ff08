import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, SET_UP, useBrowser } from "../support/browser.js";
import { Player } from "../support/player.js";

const site = useBrowser();
const MAT = readFileSync(new URL("../fixtures/club.mat", import.meta.url), "utf8");
const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src blob:";

/** A static page under the strict policy, which keeps what its elements tell it and what the policy refuses. */
async function article(body, options) {
  const device = await site.profile(options);
  await device.addInitScript(() => {
    window.heard = [];
    for (const type of ["answer", "step"]) addEventListener(type, ({ detail }) => window.heard.push(detail));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => reportError(new Error(`refused ${blockedURI}`)));
  });
  return site.embed(`<meta charset="utf-8">${body}`, { device, headers: { "content-security-policy": POLICY } });
}

const lastHeard = (player) => player.page.evaluate(() => window.heard.at(-1));
const loaded = (pattern) => site.host.requests.filter((path) => pattern.test(path));

test("twenty diagrams share one wasm, load no opponent, and cannot be played", async () => {
  const diagram = `<shesh-besh mode="diagram" position="${SET_UP}" roll="3-1" answer="8/5 6/5"></shesh-besh>`;
  const { page } = await article(diagram.repeat(20));
  const players = Array.from({ length: 20 }, (_, index) => new Player(page, `shesh-besh >> nth=${index}`));
  for (const player of players) await player.ready();
  await players[0].tap(8, 5);
  assert.deepEqual([await players[0].steps(), await players[0].stored(), page.workers()], ["", [], []]);
  assert.match(await players[19].part("point-13").getAttribute("aria-label"), /5 white/);
  assert.deepEqual(loaded(/wasm|net|bot|dialogs/).length, 1);
});

test("a quiz gives a verdict, the best move and the author's words, can be tried again, and stores nothing", async () => {
  const quiz = `<shesh-besh mode="quiz" position="${SET_UP}" roll="3-1"><p slot="answer">Make the point.</p></shesh-besh>`;
  const player = await (await article(quiz, PHONE)).ready();
  const words = player.page.getByText("Make the point.");
  assert.deepEqual([(await player.state()).dice, await words.isVisible()], [[3, 1], false]);
  await player.tap(24, 20, "confirm");
  await words.waitFor();
  await player.says("8/5 6/5");
  const { loss, ...wrong } = await lastHeard(player);
  assert.deepEqual([wrong, loss > 0.1], [{ text: "24/20", best: "8/5 6/5", correct: false }, true]);
  await player.tap("retry", 8, 5, 6, 5, "confirm");
  await player.says("Well done!");
  assert.deepEqual(await lastHeard(player), { text: "8/5 6/5", best: "8/5 6/5", loss: 0, correct: true });
  assert.deepEqual(await player.stored(), []);
});

test("an author's answer counts in place of the engine's, and one that is illegal is refused", async () => {
  const quiz = (answer) => `<shesh-besh mode="quiz" position="${SET_UP}" roll="3-1" answer="${answer}"></shesh-besh>`;
  const player = await (await article(quiz("24/20"))).ready();
  await player.tap(8, 5, 6, 5, "confirm");
  await player.says(/The author’s answer: .24\/20/);
  await player.tap("retry", 24, 20, "confirm");
  await player.says("Well done!");
  assert.equal((await lastHeard(player)).correct, true);
  await (await article(quiz("24/18"))).find(".splash").getByText("answer").waitFor();
});

test("on a phone on its side, an author's long words leave the verdict its room", async () => {
  const words = `<p slot="answer">${"Make the point while you can. ".repeat(12)}</p>`;
  const quiz = `<shesh-besh mode="quiz" position="${SET_UP}" roll="3-1">${words}</shesh-besh>`;
  const player = await (await article(quiz, { ...PHONE, viewport: { width: 740, height: 360 } })).ready();
  await player.tap(24, 20, "confirm");
  await player.says("8/5 6/5");
  assert.ok(await player.part("status").evaluate((status) => status.scrollHeight <= status.clientHeight + 2));
  assert.ok((await player.part("notes").boundingBox()).height > 40);
});

test("a quiz from an XGID with no dice is about the cube", async () => {
  const player = await article(
    '<shesh-besh mode="quiz" setup="XGID=---CC--------------dc-----:0:0:1:00:0:0:0:0:10"></shesh-besh>',
  );
  await (await player.ready()).tap("double");
  await player.says("Well done!");
  assert.deepEqual(await lastHeard(player), { text: "double", best: "double", loss: 0, correct: true });
});

const COMMENTS = '<p data-turn="2">A quiet reply.</p><p data-game="2" data-turn="1">The second game.</p>';
for (const [way, element] of [
  ["src", `<shesh-besh mode="replay" src="../club.mat">${COMMENTS}</shesh-besh>`],
  ["its own text", `<shesh-besh mode="replay"><pre>${MAT.replaceAll("<", "&lt;")}</pre>${COMMENTS}</shesh-besh>`],
]) {
  test(`a replay from ${way} steps both ways, with comments at their turns, and is reviewed only on request`, async () => {
    site.host.pages["/blog/club.mat"] = MAT;
    const player = await (await article(element)).ready();
    const shown = () => player.page.locator("shesh-besh > p:visible").allTextContents();
    await player.says("8/5 6/5");
    assert.deepEqual(await shown(), []);
    await player.press("forward");
    assert.deepEqual([await shown(), await lastHeard(player)], [["A quiet reply."], { game: 1, turn: 2 }]);
    while ((await lastHeard(player)).game === 1) await player.page.keyboard.press("ArrowRight");
    assert.deepEqual(await shown(), ["The second game."]);
    await player.press("previous");
    await player.says("Drop");
    assert.deepEqual([await shown(), loaded(/net|bot/)], [[], []]);
    await player.find(".actions").getByText("Review").click();
    await player.find(".dialog.summary").waitFor();
    assert.deepEqual(await player.stored(), []);
  });
}

test("a replay with no match says why", async () => {
  site.host.pages["/blog/notes.txt"] = "Nothing of a match.";
  for (const src of ["../notes.txt", "../missing.mat"]) {
    await (
      await article(`<shesh-besh mode="replay" src="${src}"></shesh-besh>`)
    )
      .find(".splash")
      .getByText("src")
      .waitFor();
  }
});

test("a replay marks its comments and leads to the next, and a long one scrolls while the board stays", async () => {
  site.host.pages["/blog/club.mat"] = MAT;
  const long = `<p data-turn="3" hidden>${"A long comment. ".repeat(200)}</p><p data-turn="none">Never shown.</p>`;
  const replay = `<shesh-besh mode="replay" src="../club.mat">${long}${COMMENTS}</shesh-besh>`;
  for (const device of [PHONE, {}]) {
    const player = await (await article(replay, device)).ready();
    const [next, notes] = [player.find("[name=next-comment]"), player.part("notes")];
    const board = await player.part("board").boundingBox();
    assert.equal(await player.find(".scrubber .commented").count(), 3);
    await next.click();
    await next.click();
    assert.deepEqual(
      [await lastHeard(player), await player.part("board").boundingBox()],
      [{ game: 1, turn: 3 }, board],
    );
    await notes.hover();
    await player.page.mouse.wheel(0, 200);
    await player.page.waitForFunction((box) => box.scrollTop > 0, await notes.elementHandle());
    await next.click();
    assert.deepEqual([await lastHeard(player), await next.isDisabled()], [{ game: 2, turn: 1 }, true]);
  }
});

test("the daily quiz changes with the day, gives a verdict, and stores nothing", async () => {
  const positions = [];
  for (const day of ["2027-03-01", "2027-03-01", "2027-03-02"]) {
    const device = await site.profile();
    await device.clock.setFixedTime(new Date(`${day}T12:00:00`));
    await device.addInitScript(
      () => (window.first = new Promise((done) => addEventListener("ready", ({ detail }) => done(detail)))),
    );
    const player = await site.embed('<shesh-besh mode="daily" variant="mahbousa"></shesh-besh>', { device });
    const { variant, position } = await player.page.evaluate(() => window.first);
    positions.push(`${variant} ${position}`);
    if (positions.length < 3) continue;
    await player.endTurn();
    await player.says(/Well done!|Best:/);
    assert.deepEqual([await player.stored(), await player.find("[name=leave], [name=share]").count()], [[], 0]);
  }
  assert.match(positions[0], /^mahbousa /);
  assert.deepEqual([positions[1] === positions[0], positions[2] === positions[0]], [true, false]);
});

test("board chooses the board until the player does, and a wrong one is named", async () => {
  const frameOf = (player) => player.find(".swatch[data-colour=frame]").evaluate((it) => getComputedStyle(it).color);
  const [tiles, plain] = ["rgb(27, 47, 82)", "rgb(90, 67, 48)"];
  const player = await (await site.embed('<shesh-besh board=" Tiles" first="white"></shesh-besh>')).ready();
  assert.equal(await frameOf(player), tiles);
  await player.set("board=plain");
  await player.page.reload();
  assert.equal(await frameOf(await player.ready()), plain);
  assert.equal(await frameOf(await site.open({ mode: "diagram", board: "tiles" })), tiles);
  await (await site.open({ board: "marble" })).find(".notice").getByText("tiles").waitFor();
});

test("side by side on a phone, each embed's board has its whole width and its words fit", async () => {
  site.host.pages["/blog/club.mat"] = MAT;
  const rows = [
    'mode="diagram" setup="XGID=---CC--------------dc-----:0:0:1:D:0:0:0:7:10" answer="take">',
    `mode="quiz" position="${SET_UP}" roll="3-1">`,
    `mode="replay" src="../club.mat">${COMMENTS}`,
  ].map((rest) => `<div style="display: flex; gap: 8px">${`<shesh-besh ${rest}</shesh-besh>`.repeat(2)}</div>`);
  for (const lang of ["ar", "en"]) {
    const device = { ...PHONE, viewport: { width: 360, height: 640 } };
    const { page } = await site.embed(`<meta charset="utf-8">${rows.join("")}`, { device, root: `lang="${lang}"` });
    for (const index of [0, 2, 4]) {
      const player = await new Player(page, `shesh-besh >> nth=${index}`).ready();
      const [whole, board] = await Promise.all([player.element.boundingBox(), player.find(".surface").boundingBox()]);
      assert.ok(whole.width < 180 && board.width > 0.9 * whole.width, `${lang} ${index}: ${board.width}`);
      const overflows = (box) => box.scrollHeight > box.clientHeight + 2;
      assert.deepEqual(
        [await player.part("status").evaluate(overflows), await player.find(".layout").evaluate(overflows)],
        [false, false],
      );
    }
  }
});
