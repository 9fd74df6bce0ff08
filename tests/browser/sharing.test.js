// The share sheet, and the element's toPicture().

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { CLIPBOARD, PHONE, SET_UP, useBrowser } from "../support/browser.js";
import { Player } from "../support/player.js";
import { serve } from "../support/server.js";
import { MARKUP, readerOf, snippetOn } from "../support/snippets.js";

const site = useBrowser();
const blog = await serve();
after(() => blog.close());
const MAT = readFileSync(new URL("../fixtures/club.mat", import.meta.url));
const ARROW_GREEN = [0x5f, 0xd3, 0xb8];

/** A PNG's type, its size, and how many of its pixels have a colour at all, and the arrows' colour. Runs in the page. */
async function measure([png, green]) {
  const bitmap = await createImageBitmap(png);
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  context.drawImage(bitmap, 0, 0);
  const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
  let [coloured, arrows] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    coloured += Math.abs(data[at] - data[at + 2]) > 2;
    arrows += green.every((value, channel) => data[at + channel] === value);
  }
  return { type: png.type, size: [bitmap.width, bitmap.height], coloured, arrows };
}

async function measured(page, png) {
  return page.evaluate(measure, [await png, ARROW_GREEN]);
}

const pictureOf = ({ page, element }) =>
  measured(
    page,
    element.evaluateHandle((it) => it.toPicture()),
  );

async function copiedPicture(player) {
  await player.choose("copy-picture");
  await player.find(".share-actions").getByText("is copied").waitFor();
  return measured(
    player.page,
    player.page.evaluateHandle(async () => (await navigator.clipboard.read())[0].getType("image/png")),
  );
}

async function reviewed(query, options) {
  const player = await site.open(query, options);
  await player.menu("share-and-open");
  await player.openFile(MAT);
  await player.part("forward").waitFor();
  return player;
}

test("toPicture gives a large PNG with the arrows, from the moment that the element is added, and leaves play as it was", async () => {
  const { page } = await site.embed("");
  const early = page.evaluateHandle(async (position) => {
    await customElements.whenDefined("shesh-besh");
    document.body.innerHTML = `<shesh-besh mode="diagram" position="${position}" roll="3-1" answer="8/5 6/5"></shesh-besh>`;
    return document.querySelector("shesh-besh").toPicture();
  }, SET_UP);
  const diagram = await measured(page, early);
  assert.deepEqual([diagram.type, diagram.size, diagram.arrows > 2000], ["image/png", [1600, 1372], true]);

  const player = await site.rolled(SET_UP, "6-5", {}, PHONE);
  const { size, arrows } = await pictureOf(player);
  assert.deepEqual([size, arrows], [diagram.size, 0]);
  await player.tap(24, 18);
  assert.equal(await player.steps(), "24/18:6");

  const refused = await site.embed('<shesh-besh position="6x16 | 6"></shesh-besh>');
  await refused.find(".splash h2").waitFor();
  await assert.rejects(pictureOf(refused), /no board/);
});

test("the review's picture is copied with its arrows or without, saved in black and white, and described", async () => {
  const player = await reviewed({}, CLIPBOARD);
  await player.find("[name=share]").click();
  assert.ok((await copiedPicture(player)).arrows > 2000);
  const description = () => player.find("[data-name=alt]").textContent();
  assert.match(
    await description(),
    /Match to 3\. Score: White 0, Black 0\. White’s turn: 3-1\..* White: 2 on point 24, 5 on point 13.*show 8\/5 6\/5\.$/,
  );
  await player.choose("move");
  assert.equal((await copiedPicture(player)).arrows, 0);
  assert.doesNotMatch(await description(), /arrows/);
  await player.choose("style=print");
  assert.equal((await copiedPicture(player)).coloured, 0);
  const { name, text } = await player.download("save-picture");
  assert.deepEqual([name.endsWith(".png"), text.slice(1, 4)], [true, "PNG"]);
});

test("a phone hands the picture to its share sheet, from a problem in two taps", async () => {
  const device = await site.profile(PHONE);
  await device.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (window.shared = files[0]);
  });
  const player = await site.open({}, device);
  await player.find("[name=daily]").tap();
  await player.until((state) => state.dice);
  await player.finishMove();
  await player.find("[name=share]").tap();
  await player.find("[name=move]:not(:checked)").waitFor();
  assert.doesNotMatch(await player.find("[data-name=alt]").textContent(), /Played/);
  await player.find("[name=share-picture]").tap();
  assert.equal(
    (
      await measured(
        player.page,
        player.page.waitForFunction(() => window.shared),
      )
    ).type,
    "image/png",
  );
});

test("a replay's preview opens at the review's turn, a newer note wins over a draft, and Escape closes the sheet", async () => {
  const author = await reviewed({});
  author.element = author.page.locator("#game");
  await author.press("forward");
  await author.find("[name=details]").click();
  const [comment, preview] = [author.page.getByLabel("turn 2"), new Player(author.page, ".preview shesh-besh")];
  for (const note of ["First note", "Rewritten"]) {
    await author.find("[name=note]").click();
    await author.fill("note", note);
    await author.choose("done");
    await author.find("[name=share]").click();
    await author.choose("tab=embed", "mode=replay");
    assert.equal(await comment.inputValue(), note);
    await comment.fill(`${note}!`);
    await preview.find("p").getByText(`${note}!`).waitFor();
    await preview.press("forward");
    await author.page.keyboard.press("Escape");
    await author.find(".dialog").waitFor({ state: "detached" });
  }
});

test("the editor shares its own position, and the preview's events stay inside the sheet", async () => {
  const player = await site.rolled(SET_UP, "6-5");
  await player.menu("share-and-open", "editor");
  await player.find(".advice").waitFor();
  await player.drag(24, 23);
  await player.page.evaluate(() =>
    ["ready", "step"].forEach((type) => addEventListener(type, () => reportError(new Error(type)))),
  );
  await player.find("[name=share]").click();
  await player.choose("tab=embed");
  const { position, dice } = await (await readerOf(site, await snippetOn(player.page))).state();
  assert.deepEqual([position, dice], [SET_UP.replace("24x2", "24 23"), [6, 5]]);
});

test("the sheet keeps the focus while it loads, so Escape closes it", async () => {
  const player = await reviewed({});
  await player.find("[name=share]").press("Enter");
  await player.find("[name=save-picture]:enabled").waitFor();
  await player.page.keyboard.press("Escape");
  await player.find(".dialog").waitFor({ state: "detached" });
  assert.deepEqual(await player.focus(), ["share", true]);
});

test("an element with no page to point to offers no embed", async () => {
  const player = await (await site.embed('<shesh-besh first="white"></shesh-besh>')).ready();
  await player.menu("share", "tab=link");
  assert.deepEqual(await player.find("[name=tab]").evaluateAll((tabs) => tabs.map(({ value }) => value)), [
    "picture",
    "link",
  ]);
});

for (const [lang, device] of [
  ["ar", PHONE],
  ["en", {}],
]) {
  test(`a post with a quiz and an annotated replay is made in the game, and read on another origin, in ${lang}`, async () => {
    const author = await reviewed({ lang }, device);
    // The sheet's preview is a second element.
    author.element = author.page.locator("#game");
    await author.find("[name=details]").click();
    await author.find("[name=note]").click();
    await author.fill("note", "From the review.");
    await author.choose("done");
    await author.menu("share", "tab=embed", "mode=quiz");
    await author.fill("answer", "24/20");
    await author.fill("comment", MARKUP);
    await author.choose("mode=replay");
    await new Player(author.page, ".preview shesh-besh").press("forward");
    await author.page.getByLabel(/(turn|الدور) 2/).fill("From the sheet.");

    await author.page.reload();
    await (await author.ready()).menu("share", "tab=embed");
    const replay = await snippetOn(author.page);
    await author.choose("mode=quiz");
    blog.pages["/post.html"] = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
      ${await snippetOn(author.page)}${replay}`;

    const { page } = await site.visit(`${blog.origin}/post.html`, device);
    const [quiz, match] = [0, 1].map(
      (index) => new Player(page, "shesh-besh", page.frameLocator(`iframe >> nth=${index}`)),
    );
    const words = (await quiz.ready()).find("p").getByText(MARKUP);
    assert.deepEqual([await words.isVisible(), await quiz.find(".root").getAttribute("lang")], [false, lang]);
    await quiz.tap(24, 20, "confirm");
    await words.waitFor();
    await (await match.ready()).find("p").getByText("From the review.").waitFor();
    await match.find("[name=next-comment]").click();
    await match.find("p").getByText("From the sheet.").waitFor();
  });
}
