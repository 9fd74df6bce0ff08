import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, SET_UP, useBrowser } from "../support/browser.js";
import { Player } from "../support/player.js";

const site = useBrowser();
const MAT = readFileSync(new URL("../fixtures/club.mat", import.meta.url), "utf8");
const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src blob:";
const MARKUP = '</p><img src=x onerror="alert(1)"> & "so"';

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

/** The element that each of the demo page's snippets gives, in a post or by itself. */
async function* embedsOf(demo) {
  for (const way of ["module", "iframe", "link"]) {
    await demo.selectOption("#way", way);
    await demo.selectOption("[name=lang]", "en");
    const snippet = await demo.inputValue("#snippet");
    const { page } = await (way === "link"
      ? site.visit(snippet)
      : site.embed(`<meta charset="utf-8">${snippet}`, { script: "" }));
    yield new Player(page, "shesh-besh", way === "iframe" ? page.frameLocator("iframe") : page).ready();
  }
}

async function assertShowsAsText(player) {
  await player.find("p").getByText(MARKUP).waitFor();
  assert.equal(await player.find("img").count(), 0);
}

test("the demo page makes a quiz from its editor, and the author's words stay text", async () => {
  const { page } = await site.visit(`${site.host.game}demo.html`);
  await page.selectOption("[name=mode]", "quiz");
  await page.click("#edit");
  const editor = await new Player(page, "#editing shesh-besh").ready();
  await page.locator("input[name=roll]").waitFor({ state: "hidden" });
  await editor.drag(24, 23);
  await editor.find("select[name=roll]").selectOption({ index: 20 });
  await page.fill("#comment", MARKUP);
  for await (const player of embedsOf(page)) {
    const { position, dice } = await player.state();
    assert.deepEqual([position, dice], [SET_UP.replace("24x2", "24 23"), [6, 5]]);
    await player.endTurn();
    await assertShowsAsText(player);
  }
});

test("the demo page makes a replay from a file, with a comment at the turn on show", async () => {
  const { page } = await site.visit(`${site.host.game}demo.html`);
  await page.setInputFiles("#file", { name: "club.mat", mimeType: "text/plain", buffer: Buffer.from(MAT, "latin1") });
  await new Player(page, "#preview shesh-besh").press("forward");
  await page.fill("#comment", MARKUP);
  for await (const player of embedsOf(page)) {
    await player.says("<b>Zoë</b>");
    await player.press("forward");
    await assertShowsAsText(player);
  }
});
