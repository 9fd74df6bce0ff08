// An embed leaves its page as it was.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { launch, PHONE, SET_UP, useBrowser } from "../support/browser.js";
import { Player } from "../support/player.js";
import { openDemo, snippetOn } from "../support/snippets.js";
import { serve } from "../support/server.js";

const site = useBrowser();
const PROBLEM = `position="${SET_UP}" roll="6-5" opponent="human"`;
const GAME = `<shesh-besh ${PROBLEM}></shesh-besh>`;
const TEXT = '<p style="height:2500px;margin:0"></p>';
const scrolls = (page) => page.waitForFunction(() => scrollY > 50);
const framed = (page) => new Player(page, "shesh-besh", page.frameLocator("iframe")).ready();

async function snippet(choose, options) {
  const demo = await openDemo(site, options);
  await choose?.(demo);
  return snippetOn(demo);
}

for (const [hand, device, scroll] of [
  ["wheel", {}, (player, at) => player.page.mouse.move(...at).then(() => player.page.mouse.wheel(0, 300))],
  ["swipe", PHONE, (player, [x, y]) => player.swipe([x, y], [x, y - 150])],
]) {
  test(`a ${hand} over the demo's iframe, or over a dialog, scrolls the post`, async () => {
    const { page } = await site.embed((await snippet()) + TEXT, { script: "", device });
    const inFrame = await framed(page);
    await scroll(inFrame, await inFrame.centre("board"));
    await scrolls(page);
    const player = await (await site.embed(GAME + TEXT, { device })).ready();
    await player.menu("resign");
    const { x, y, width, height } = await player.find(".ask .body").boundingBox();
    await scroll(player, [x + width / 2, y + height / 2]);
    await scrolls(player.page);
  });
}

const FULL = "<style>shesh-besh{height:100%}</style>";
const beside = (style) =>
  `<div style="${style}"><article style="flex:1">${GAME}${TEXT}</article><aside style="width:480px"></aside></div>`;
for (const [place, body, size, viewport = { width: 1280, height: 800 }] of [
  ["an article beside a sidebar, by flex", beside("display:flex"), [800, 500]],
  ["an article beside a sidebar, by grid", beside("display:grid;grid-template-columns:1fr auto"), [800, 500]],
  [
    "a row with a tall sidebar",
    `<div style="display:flex">${GAME}<aside style="flex:0 0 480px">${TEXT}</aside></div>`,
    [800, 500],
  ],
  ["a narrow column on a desktop", `<div style="width:540px">${GAME}</div>`, [540, 752]],
  ["a phone on its side", GAME, [800, 376], { width: 800, height: 400 }],
  ["a centred flex wrapper", `<div style="display:flex;justify-content:center"><div>${GAME}</div></div>`, [960, 600]],
  [
    "a narrow centred wrapper",
    `<div style="width:640px;display:flex;justify-content:center"><div>${GAME}</div></div>`,
    [640, 400],
  ],
  ["a figure that is a table", `<figure style="display:table;margin:0">${GAME}</figure>`, [960, 600]],
  ["a container with a height", `<div style="height:900px">${GAME}</div>`, [1280, 752]],
  ["all of a container with a height", `${FULL}<div style="height:900px"><span>${GAME}</span></div>`, [1280, 900]],
  ["all of a container with a ratio", `${FULL}<div style="aspect-ratio:4;min-height:0">${GAME}</div>`, [1280, 320]],
  ["all of a container with no height", `${FULL}<div style="width:800px">${GAME}</div>`, [800, 500]],
  [
    "the rest of a column",
    `<style>shesh-besh{flex:1;min-height:0}</style><div style="height:700px;display:flex;flex-flow:column"><nav style="flex:0 0 100px"></nav>${GAME}</div>`,
    [1280, 600],
  ],
  [
    "a box that it is pinned to",
    `<style>shesh-besh{position:absolute;inset:0;height:auto}</style><div style="position:relative;height:300px"><div>${GAME}</div></div>`,
    [1280, 300],
  ],
  ["a window that it is fixed to", `${FULL}<style>shesh-besh{position:fixed;inset:0}</style>${GAME}`, [1280, 800]],
  [
    "a column, with a ratio of its own",
    `<style>shesh-besh{aspect-ratio:1}</style><div style="width:500px">${GAME}</div>`,
    [500, 500],
  ],
  [
    "a long text in a page of one screen",
    `<div style="height:100vh;display:flex;flex-flow:column"><main style="flex:1;width:800px">${GAME}${TEXT}</main></div>`,
    [800, 500],
  ],
  [
    "an article, with a height of its own",
    `<style>shesh-besh{height:333px}</style>${beside("display:flex")}`,
    [800, 333],
  ],
]) {
  test(`in ${place} it is ${size.join(" by ")}`, async () => {
    const player = await (await site.embed(`<style>body{margin:0}</style>${body}`, { device: { viewport } })).ready();
    assert.deepEqual(await player.element.evaluate((element) => [element.offsetWidth, element.offsetHeight]), size);
  });
}

test("in a frame that is fitted to its content, as an editor's preview is, it has its own shape", async () => {
  site.host.pages["/inner.html"] = `<!doctype html><script type="module" src="/game/shesh-besh.js"></script>${GAME}`;
  const player = await framed((await site.embed('<iframe src="/inner.html" width="816" height="0"></iframe>')).page);
  assert.ok((await player.element.evaluate((element) => element.offsetHeight)) > 480);
});

test("with all of its container's height, it follows one that is given later", async () => {
  const player = await (await site.embed(`${FULL}<main>${GAME}</main>`)).ready();
  await player.page.locator("main").evaluate((main) => (main.style.height = "300px"));
  await player.page.waitForFunction(() => document.querySelector("shesh-besh").offsetHeight === 300);
});

test("a swipe from the empty part of a movable point scrolls, and a tap on a target may slide", async () => {
  const player = await (await site.embed(GAME + TEXT, { device: PHONE })).ready();
  await player.press("roll");
  await player.tap(13);
  const [x, y] = await player.centre("point-7");
  await player.swipe([x, y], [x, y - 20]);
  assert.deepEqual([await player.steps(), await player.page.evaluate(() => scrollY)], ["13/7:6", 0]);
  const [[stack], [middle, height]] = [await player.checkersOn(7), await player.centre("point-7")];
  const tip = middle + (middle - stack);
  await player.swipe([tip, height], [tip, height - 150]);
  await scrolls(player.page);
  assert.equal(await player.steps(), "13/7:6");
});

test("until it is touched, an embed stores nothing and announces nothing", async () => {
  const player = await (await site.embed('<shesh-besh first="black"></shesh-besh>')).ready();
  await player.says("Roll the dice");
  assert.deepEqual([await player.stored(), await player.find("[role=log]").textContent()], [[], ""]);
  await player.press("roll");
  await player.find("[role=log] p").first().waitFor({ state: "attached" });
  assert.equal((await player.stored("match:")).length, 1);
});

test("keys typed in a field, and arrows past the ends of a review, stay inside", async () => {
  const listen =
    '<script>heard = []; for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, (event) => heard.push(event.key))</script>';
  const body = `${listen}<shesh-besh position="1 | 6" roll="2-1" opponent="human"></shesh-besh><p style="width:3000px">.</p>`;
  const player = await (await site.embed(body)).ready();
  await player.menu("share-and-open");
  await player.find("textarea[name=position]").pressSequentially("j/k");
  await player.leaveDialogs();
  await player.tap("roll", 1);
  await player.choose("review", "replay");
  await player.page.evaluate(() => addEventListener("keydown", (event) => (window.pressed ??= []).push(event), true));
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight", "j"]) await player.page.keyboard.press(key);
  const leftToBrowser = await player.page.evaluate(() =>
    window.pressed.filter((event) => !event.defaultPrevented).map(({ key }) => key),
  );
  assert.deepEqual([await player.page.evaluate(() => window.heard), leftToBrowser], [["j", "j", "j"], ["j"]]);
});

test("each post has a match of its own: by its query, around one iframe, and from another origin", async (context) => {
  const elsewhere = await serve();
  context.after(() => elsewhere.close());
  const device = await site.profile();
  for (const [body, addresses] of [
    [GAME, ["post/?p=1", "post/?p=2", "post/?utm_source=x&p=1"]],
    [await snippet(), ["one/", "two/", "one/"]],
    [(await snippet()).replace(site.host.origin, elsewhere.origin), ["one/", "two/", "one/"]],
  ]) {
    const commitments = [];
    for (const address of addresses) {
      const { page } = await site.embed(body, { device, address });
      const player = await (body === GAME ? new Player(page).ready() : framed(page));
      await player.press("menu");
      commitments.push((await player.state()).commitment);
    }
    assert.deepEqual(
      commitments.map((each) => commitments.indexOf(each)),
      [0, 1, 0],
      body,
    );
  }
});

test("a match that was stored for a whole path resumes on a post, and is then that post's alone", async () => {
  const { storage, state } = JSON.parse(readFileSync(new URL("../fixtures/storage-1.json", import.meta.url), "utf8"));
  const device = await site.profile();
  const blank = await site.visit(`${site.host.game}icon.svg`, device);
  const pointer = { "shesh-besh:current:/blog/post/@0": storage["shesh-besh:current:/game/#game"] };
  await blank.page.evaluate((stored) => void Object.assign(localStorage, stored), { ...storage, ...pointer });
  const visit = async (address) => (await site.embed("<shesh-besh></shesh-besh>", { device, address })).ready();
  const first = await visit("post/?p=1");
  assert.deepEqual(await first.state(), { cube: null, ...state });
  await first.press("undo");
  const resumes = async (address) => (await (await visit(address)).state()).commitment === state.commitment;
  assert.deepEqual([await resumes("post/?p=2"), await resumes("post/?p=1")], [false, true]);
});

/** How light the middle of each is on the screen, from 0 to 255. */
async function lightness(player, ...places) {
  const picture = (await player.page.screenshot()).toString("base64");
  return player.page.evaluate(
    async ([picture, places]) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return places.map(([x, y]) => context.getImageData(x, y, 1, 1).data[1]);
    },
    [picture, places],
  );
}

async function assertSidesApart(player) {
  await player.page.setViewportSize({ width: 1100, height: 760 });
  await player.page.waitForTimeout(500);
  const badges = await Promise.all(
    ["white", "black"].map((side) => player.find(`.card .checker.${side}`).boundingBox()),
  );
  // Beside the inlay in the middle of a checker.
  const onCheckers = (part) => player.centre(part).then(([x, y]) => [x + 14, y]);
  const middles = badges.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  const [white, black, whiteBadge, blackBadge] = await lightness(
    player,
    await onCheckers("point-6"),
    await onCheckers("point-19"),
    ...middles,
  );
  assert.ok(
    Math.min(white, whiteBadge) > 150 && Math.max(black, blackBadge) < 100,
    `${[white, black, whiteBadge, blackBadge]}`,
  );
}

test("under Dark Reader the sides stay apart", async () => {
  const player = await (await site.embed(`<shesh-besh ${PROBLEM} theme="light"></shesh-besh>`)).ready();
  await player.page.addScriptTag({ path: createRequire(import.meta.url).resolve("darkreader") });
  await player.page.evaluate(() => window.DarkReader.enable({}));
  await assertSidesApart(player);
});

test("in a forced dark mode the sides stay apart", async (context) => {
  const browser = await launch("--blink-settings=forceDarkModeEnabled=true");
  context.after(() => browser.close());
  for (const theme of ["light", "dark"]) {
    const device = await browser.newContext({ colorScheme: "dark" });
    await assertSidesApart(
      await (await site.embed(`<shesh-besh ${PROBLEM} theme="${theme}"></shesh-besh>`, { device })).ready(),
    );
  }
});

test("the demo's problem is the reader's in either colour, its frame is in Arabic and has a key, and Copy shows", async () => {
  const body = await snippet(
    async (demo) => {
      await demo.selectOption("[name=side]", "black");
      await demo.fill("[name=position]", SET_UP);
      await demo.fill("[name=key]", "my post");
      await demo.click("[name=copy-snippet]");
      await demo.locator(".share-actions p:not(:empty)").waitFor();
    },
    { locale: "ar" },
  );
  assert.match(body, /storage-key=my\+post/);
  const player = await framed((await site.embed(body, { script: "" })).page);
  await player.says("دورك");
  assert.equal((await player.state()).turn, "black");
});

test("a frame from the post's own origin takes the post's language", async () => {
  const { page } = await site.embed('<iframe src="/game/?first=white" width="800" height="600"></iframe>', {
    root: 'lang="ar"',
  });
  await (await framed(page)).says("دورك");
});

test("Back closes one dialog at a time on the full page and then leaves it, and an embed leaves the history alone", async () => {
  const embed = await (await site.embed(GAME)).ready();
  const length = () => embed.page.evaluate(() => history.length);
  const before = await length();
  await embed.menu("settings");
  assert.equal(await length(), before);
  await embed.page.goto(`${site.host.game}?opponent=human`);
  const player = await embed.ready();
  await player.menu("settings");
  await player.page.goBack();
  await player.find(".dialog.menu").waitFor();
  await player.page.goBack();
  await player.find(".dialog").waitFor({ state: "detached" });
  await player.menu();
  await player.leaveDialogs();
  await player.page.evaluate(() => history.back());
  await player.page.waitForURL("**/blog/post/");
});
