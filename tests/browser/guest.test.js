// An embed leaves its page as it was.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { launch, PHONE, SET_UP, useBrowser } from "../support/browser.js";
import { Seat } from "../support/seat.js";
import { serve } from "../support/server.js";

const lab = useBrowser();
const PROBLEM = `position="${SET_UP}" roll="6-5" opponent="human"`;
const GAME = `<shesh-besh ${PROBLEM}></shesh-besh>`;
const TEXT = '<p style="height:2500px;margin:0"></p>';
const scrolls = (page) => page.waitForFunction(() => scrollY > 50);
const framed = (page) => new Seat(page, "shesh-besh", page.frameLocator("iframe")).ready();

async function snippet(choose, host = lab.host) {
  const { page } = await (await lab.visit(`${host.game}demo.html`)).ready();
  await page.selectOption("#way", "iframe");
  await choose?.(page);
  return page.inputValue("#snippet");
}

for (const [hand, device, scroll] of [
  ["wheel", {}, (seat, at) => seat.page.mouse.move(...at).then(() => seat.page.mouse.wheel(0, 300))],
  ["swipe", PHONE, (seat, [x, y]) => seat.swipe([x, y], [x, y - 150])],
]) {
  test(`a ${hand} over the demo's iframe, or over a dialog, scrolls the post`, async () => {
    const { page } = await lab.post((await snippet()) + TEXT, { script: "", device });
    const inFrame = await framed(page);
    await scroll(inFrame, await inFrame.centre("board"));
    await scrolls(page);
    const seat = await (await lab.post(GAME + TEXT, { device })).ready();
    await seat.menu("resign");
    const { x, y, width, height } = await seat.find(".ask .body").boundingBox();
    await scroll(seat, [x + width / 2, y + height / 2]);
    await scrolls(seat.page);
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
    const seat = await (await lab.post(`<style>body{margin:0}</style>${body}`, { device: { viewport } })).ready();
    assert.deepEqual(await seat.element.evaluate((element) => [element.offsetWidth, element.offsetHeight]), size);
  });
}

test("in a frame that is fitted to its content, as an editor's preview is, it has its own shape", async () => {
  lab.host.pages["/inner.html"] = `<!doctype html><script type="module" src="/game/shesh-besh.js"></script>${GAME}`;
  const seat = await framed((await lab.post('<iframe src="/inner.html" width="816" height="0"></iframe>')).page);
  assert.ok((await seat.element.evaluate((element) => element.offsetHeight)) > 480);
});

test("with all of its container's height, it follows one that is given later", async () => {
  const seat = await (await lab.post(`${FULL}<main>${GAME}</main>`)).ready();
  await seat.page.locator("main").evaluate((main) => (main.style.height = "300px"));
  await seat.page.waitForFunction(() => document.querySelector("shesh-besh").offsetHeight === 300);
});

test("a swipe from the empty part of a movable point scrolls, and a tap on a target may slide", async () => {
  const seat = await (await lab.post(GAME + TEXT, { device: PHONE })).ready();
  await seat.press("roll");
  await seat.tap(13);
  const [x, y] = await seat.centre("point-7");
  await seat.swipe([x, y], [x, y - 20]);
  assert.deepEqual([await seat.steps(), await seat.page.evaluate(() => scrollY)], ["13/7:6", 0]);
  const [[stack], [middle, height]] = [await seat.checkersOn(7), await seat.centre("point-7")];
  const tip = middle + (middle - stack);
  await seat.swipe([tip, height], [tip, height - 150]);
  await scrolls(seat.page);
  assert.equal(await seat.steps(), "13/7:6");
});

test("until it is touched, an embed stores nothing and announces nothing", async () => {
  const seat = await (await lab.post('<shesh-besh first="black"></shesh-besh>')).ready();
  await seat.says("Roll the dice");
  assert.deepEqual([await seat.stored(), await seat.find("[role=log]").textContent()], [[], ""]);
  await seat.press("roll");
  await seat.find("[role=log] p").first().waitFor({ state: "attached" });
  assert.equal((await seat.stored("match:")).length, 1);
});

test("keys typed in a field, and arrows past the ends of a review, stay inside", async () => {
  const listen =
    '<script>heard = []; for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, (event) => heard.push(event.key))</script>';
  const body = `${listen}<shesh-besh position="1 | 6" roll="2-1" opponent="human"></shesh-besh><p style="width:3000px">.</p>`;
  const seat = await (await lab.post(body)).ready();
  await seat.menu("share-and-open");
  await seat.find("textarea[name=position]").pressSequentially("j/k");
  await seat.leaveDialogs();
  await seat.tap("roll", 1);
  await seat.choose("review", "replay");
  await seat.page.evaluate(() => addEventListener("keydown", (event) => (window.pressed ??= []).push(event), true));
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight", "j"]) await seat.page.keyboard.press(key);
  const leftToBrowser = await seat.page.evaluate(() =>
    window.pressed.filter((event) => !event.defaultPrevented).map(({ key }) => key),
  );
  assert.deepEqual([await seat.page.evaluate(() => window.heard), leftToBrowser], [["j", "j", "j"], ["j"]]);
});

test("each post has a match of its own: by its query, around one iframe, and from another origin", async (context) => {
  const elsewhere = await serve();
  context.after(() => elsewhere.close());
  const device = await lab.profile();
  for (const [body, addresses] of [
    [GAME, ["post/?p=1", "post/?p=2", "post/?utm_source=x&p=1"]],
    [await snippet(), ["one/", "two/", "one/"]],
    [await snippet(undefined, elsewhere), ["one/", "two/", "one/"]],
  ]) {
    const commitments = [];
    for (const address of addresses) {
      const { page } = await lab.post(body, { device, address });
      const seat = await (body === GAME ? new Seat(page).ready() : framed(page));
      await seat.press("menu");
      commitments.push((await seat.state()).commitment);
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
  const device = await lab.profile();
  const blank = await lab.visit(`${lab.host.game}icon.svg`, device);
  const pointer = { "shesh-besh:current:/blog/post/@0": storage["shesh-besh:current:/game/#game"] };
  await blank.page.evaluate((stored) => void Object.assign(localStorage, stored), { ...storage, ...pointer });
  const visit = async (address) => (await lab.post("<shesh-besh></shesh-besh>", { device, address })).ready();
  const first = await visit("post/?p=1");
  assert.deepEqual(await first.state(), { cube: null, ...state });
  await first.press("undo");
  const resumes = async (address) => (await (await visit(address)).state()).commitment === state.commitment;
  assert.deepEqual([await resumes("post/?p=2"), await resumes("post/?p=1")], [false, true]);
});

/** How light the middle of each is on the screen, from 0 to 255. */
async function lightness(seat, ...places) {
  const picture = (await seat.page.screenshot()).toString("base64");
  return seat.page.evaluate(
    async ([picture, places]) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return places.map(([x, y]) => context.getImageData(x, y, 1, 1).data[1]);
    },
    [picture, places],
  );
}

async function assertSidesApart(seat) {
  await seat.page.setViewportSize({ width: 1100, height: 760 });
  await seat.page.waitForTimeout(500);
  const badges = await Promise.all(["white", "black"].map((side) => seat.find(`.card .checker.${side}`).boundingBox()));
  // Beside the inlay in the middle of a checker.
  const onCheckers = (part) => seat.centre(part).then(([x, y]) => [x + 14, y]);
  const middles = badges.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  const [white, black, whiteBadge, blackBadge] = await lightness(
    seat,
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
  const seat = await (await lab.post(`<shesh-besh ${PROBLEM} theme="light"></shesh-besh>`)).ready();
  await seat.page.addScriptTag({ path: createRequire(import.meta.url).resolve("darkreader") });
  await seat.page.evaluate(() => window.DarkReader.enable({}));
  await assertSidesApart(seat);
});

test("in a forced dark mode the sides stay apart", async (context) => {
  const browser = await launch("--blink-settings=forceDarkModeEnabled=true");
  context.after(() => browser.close());
  for (const theme of ["light", "dark"]) {
    const device = await browser.newContext({ colorScheme: "dark" });
    await assertSidesApart(
      await (await lab.post(`<shesh-besh ${PROBLEM} theme="${theme}"></shesh-besh>`, { device })).ready(),
    );
  }
});

test("the demo's problem is the reader's in either colour, its frame is in Arabic and has a key, and Copy shows", async () => {
  const body = await snippet(async (demo) => {
    await demo.selectOption("[name=side]", "black");
    await demo.fill("[name=position]", SET_UP);
    await demo.fill("[name=key]", "my post");
    await demo.click("#copy");
    await demo.locator("#copied:not(:empty)").waitFor();
  });
  assert.match(body, /storage-key=my\+post/);
  const seat = await framed((await lab.post(body, { script: "" })).page);
  await seat.says("دورك");
  assert.equal((await seat.state()).turn, "black");
});

test("a frame from the post's own origin takes the post's language", async () => {
  const { page } = await lab.post('<iframe src="/game/?first=white" width="800" height="600"></iframe>', {
    root: 'lang="ar"',
  });
  await (await framed(page)).says("دورك");
});

test("Back closes one dialog at a time on the full page and then leaves it, and an embed leaves the history alone", async () => {
  const embed = await (await lab.post(GAME)).ready();
  const length = () => embed.page.evaluate(() => history.length);
  const before = await length();
  await embed.menu("settings");
  assert.equal(await length(), before);
  await embed.page.goto(`${lab.host.game}?opponent=human`);
  const seat = await embed.ready();
  await seat.menu("settings");
  await seat.page.goBack();
  await seat.find(".dialog.menu").waitFor();
  await seat.page.goBack();
  await seat.find(".dialog").waitFor({ state: "detached" });
  await seat.menu();
  await seat.leaveDialogs();
  await seat.page.evaluate(() => history.back());
  await seat.page.waitForURL("**/blog/post/");
});
