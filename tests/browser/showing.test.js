import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, SET_UP, useBrowser } from "../support/browser.js";
import { Seat } from "../support/seat.js";

const lab = useBrowser();
const MAT = readFileSync(new URL("../fixtures/club.mat", import.meta.url), "utf8");
const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src blob:";
const MARKUP = '</p><img src=x onerror="alert(1)"> & "so"';

/** A static page under the strict policy, which keeps what its elements tell it and what the policy refuses. */
async function article(body, options) {
  const device = await lab.profile(options);
  await device.addInitScript(() => {
    window.heard = [];
    for (const type of ["answer", "step"]) addEventListener(type, ({ detail }) => window.heard.push(detail));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => reportError(new Error(`refused ${blockedURI}`)));
  });
  return lab.post(`<meta charset="utf-8">${body}`, { device, headers: { "content-security-policy": POLICY } });
}

const lastHeard = (seat) => seat.page.evaluate(() => window.heard.at(-1));
const loaded = (pattern) => lab.host.requests.filter((path) => pattern.test(path));

test("twenty diagrams share one wasm, load no opponent, and cannot be played", async () => {
  const diagram = `<shesh-besh mode="diagram" position="${SET_UP}" roll="3-1" answer="8/5 6/5"></shesh-besh>`;
  const { page } = await article(diagram.repeat(20));
  const seats = Array.from({ length: 20 }, (_, index) => new Seat(page, `shesh-besh >> nth=${index}`));
  for (const seat of seats) await seat.ready();
  await seats[0].tap(8, 5);
  assert.deepEqual([await seats[0].steps(), await seats[0].stored(), page.workers()], ["", [], []]);
  assert.match(await seats[19].part("point-13").getAttribute("aria-label"), /5 white/);
  assert.deepEqual(loaded(/wasm|net|bot|dialogs/).length, 1);
});

test("a quiz gives a verdict, the best move and the author's words, can be tried again, and stores nothing", async () => {
  const quiz = `<shesh-besh mode="quiz" position="${SET_UP}" roll="3-1"><p slot="answer">Make the point.</p></shesh-besh>`;
  const seat = await (await article(quiz, PHONE)).ready();
  const words = seat.page.getByText("Make the point.");
  assert.deepEqual([(await seat.state()).dice, await words.isVisible()], [[3, 1], false]);
  await seat.tap(24, 20, "confirm");
  await words.waitFor();
  await seat.says("8/5 6/5");
  const { loss, ...wrong } = await lastHeard(seat);
  assert.deepEqual([wrong, loss > 0.1], [{ text: "24/20", best: "8/5 6/5", correct: false }, true]);
  await seat.tap("retry", 8, 5, 6, 5, "confirm");
  await seat.says("Well done!");
  assert.deepEqual(await lastHeard(seat), { text: "8/5 6/5", best: "8/5 6/5", loss: 0, correct: true });
  assert.deepEqual(await seat.stored(), []);
});

test("an author's answer counts in place of the engine's, and one that is illegal is refused", async () => {
  const quiz = (answer) => `<shesh-besh mode="quiz" position="${SET_UP}" roll="3-1" answer="${answer}"></shesh-besh>`;
  const seat = await (await article(quiz("24/20"))).ready();
  await seat.tap(8, 5, 6, 5, "confirm");
  await seat.says(/The author’s answer: .24\/20/);
  await seat.tap("retry", 24, 20, "confirm");
  await seat.says("Well done!");
  assert.equal((await lastHeard(seat)).correct, true);
  await (await article(quiz("24/18"))).find(".splash").getByText("answer").waitFor();
});

test("on a phone on its side, an author's long words leave the verdict its room", async () => {
  const words = `<p slot="answer">${"Make the point while you can. ".repeat(12)}</p>`;
  const quiz = `<shesh-besh mode="quiz" position="${SET_UP}" roll="3-1">${words}</shesh-besh>`;
  const seat = await (await article(quiz, { ...PHONE, viewport: { width: 740, height: 360 } })).ready();
  await seat.tap(24, 20, "confirm");
  await seat.says("8/5 6/5");
  assert.ok(await seat.part("status").evaluate((status) => status.scrollHeight <= status.clientHeight + 2));
  assert.ok((await seat.part("notes").boundingBox()).height > 40);
});

test("a quiz from an XGID with no dice is about the cube", async () => {
  const seat = await article(
    '<shesh-besh mode="quiz" setup="XGID=---CC--------------dc-----:0:0:1:00:0:0:0:0:10"></shesh-besh>',
  );
  await (await seat.ready()).tap("double");
  await seat.says("Well done!");
  assert.deepEqual(await lastHeard(seat), { text: "double", best: "double", loss: 0, correct: true });
});

const COMMENTS = '<p data-turn="2">A quiet reply.</p><p data-game="2" data-turn="1">The second game.</p>';
for (const [way, element] of [
  ["src", `<shesh-besh mode="replay" src="../club.mat">${COMMENTS}</shesh-besh>`],
  ["its own text", `<shesh-besh mode="replay"><pre>${MAT.replaceAll("<", "&lt;")}</pre>${COMMENTS}</shesh-besh>`],
]) {
  test(`a replay from ${way} steps both ways, with comments at their turns, and is reviewed only on request`, async () => {
    lab.host.pages["/blog/club.mat"] = MAT;
    const seat = await (await article(element)).ready();
    const shown = () => seat.page.locator("shesh-besh > p:visible").allTextContents();
    await seat.says("8/5 6/5");
    assert.deepEqual(await shown(), []);
    await seat.press("forward");
    assert.deepEqual([await shown(), await lastHeard(seat)], [["A quiet reply."], { game: 1, turn: 2 }]);
    while ((await lastHeard(seat)).game === 1) await seat.page.keyboard.press("ArrowRight");
    assert.deepEqual(await shown(), ["The second game."]);
    await seat.press("previous");
    await seat.says("Drop");
    assert.deepEqual([await shown(), loaded(/net|bot/)], [[], []]);
    await seat.find(".actions").getByText("Review").click();
    await seat.find(".dialog.summary").waitFor();
    assert.deepEqual(await seat.stored(), []);
  });
}

test("a replay with no match says why", async () => {
  lab.host.pages["/blog/notes.txt"] = "Nothing of a match.";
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
      ? lab.visit(snippet)
      : lab.post(`<meta charset="utf-8">${snippet}`, { script: "" }));
    yield new Seat(page, "shesh-besh", way === "iframe" ? page.frameLocator("iframe") : page).ready();
  }
}

async function assertShowsAsText(seat) {
  await seat.find("p").getByText(MARKUP).waitFor();
  assert.equal(await seat.find("img").count(), 0);
}

test("the demo page makes a quiz from its editor, and the author's words stay text", async () => {
  const { page } = await lab.visit(`${lab.host.game}demo.html`);
  await page.selectOption("[name=mode]", "quiz");
  await page.click("#edit");
  const editor = await new Seat(page, "#editing shesh-besh").ready();
  await page.locator("input[name=roll]").waitFor({ state: "hidden" });
  await editor.drag(24, 23);
  await editor.find("select[name=roll]").selectOption({ index: 20 });
  await page.fill("#comment", MARKUP);
  for await (const seat of embedsOf(page)) {
    const { position, dice } = await seat.state();
    assert.deepEqual([position, dice], [SET_UP.replace("24x2", "24 23"), [6, 5]]);
    await seat.endTurn();
    await assertShowsAsText(seat);
  }
});

test("the demo page makes a replay from a file, with a comment at the turn on show", async () => {
  const { page } = await lab.visit(`${lab.host.game}demo.html`);
  await page.setInputFiles("#file", { name: "club.mat", mimeType: "text/plain", buffer: Buffer.from(MAT, "latin1") });
  await new Seat(page, "#preview shesh-besh").press("forward");
  await page.fill("#comment", MARKUP);
  for await (const seat of embedsOf(page)) {
    await seat.says("<b>Zoë</b>");
    await seat.press("forward");
    await assertShowsAsText(seat);
  }
});
