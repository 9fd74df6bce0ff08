import assert from "node:assert/strict";
import { test } from "node:test";
import { MENU_DIALOGS, SET_UP, useBrowser } from "../support/browser.js";

const site = useBrowser();

for (const [width, height, deviceScaleFactor, lang] of [
  [320, 568, 2, "ar"],
  [568, 320, 3, "en"],
  [390, 844, 2.625, "en"],
  [820, 1180, 1, "ar"],
  [1024, 768, 1.25, "ar"],
  [3840, 2160, 1, "en"],
]) {
  test(`at ${width}×${height} it fits, the board has most of the screen, and it is sharp`, async () => {
    const player = await site.rolled(SET_UP, "6-5", { lang }, { viewport: { width, height }, deviceScaleFactor });
    const board = await player.find("canvas").boundingBox();
    assert.ok((board.width * board.height) / (width * height) > 0.6);
    assert.equal(board.height > board.width, height > width);
    assert.ok(
      Math.abs((await player.find("canvas").evaluate((canvas) => canvas.width)) - board.width * deviceScaleFactor) <
        0.5,
    );
    const buttons = await player.find(".actions button:visible, [part=menu]").all();
    assert.equal(buttons.length, 4);
    for (const button of buttons) {
      const box = await button.boundingBox();
      assert.ok(
        box.width >= 44 && box.height >= 44 && box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height,
      );
    }
    const overflow = await player.page.evaluate(() =>
      [...document.querySelectorAll("html, main")].map((box) => box.scrollHeight - box.clientHeight),
    );
    assert.deepEqual(overflow, [0, 0]);
  });
}

test("on a short, wide screen every control of every dialog can be reached, and is 44 pixels or more", async () => {
  const player = await site.rolled(SET_UP, "6-5", { lang: "ar" }, { viewport: { width: 568, height: 320 } });
  for (const name of [undefined, "new-match", ...MENU_DIALOGS]) {
    await player.menu(...(name ? [name] : []));
    await player.find(".dialog .loading").waitFor({ state: "detached" });
    const faults = await player.find(".dialog").evaluate((dialog) => {
      for (const details of dialog.querySelectorAll("details")) details.open = true;
      return [...dialog.querySelectorAll("button, a, summary, input:not([hidden])")].flatMap((control) => {
        control.scrollIntoView({ block: "center" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const isReached = control.contains(dialog.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
        return isReached && Math.min(width, height) >= 43.9 ? [] : `${control.outerHTML} ${width}×${height}`;
      });
    });
    assert.deepEqual(faults, [], name);
    await player.leaveDialogs();
  }
});

test("turning the phone in mid-move turns the board and keeps the move", async () => {
  const player = await site.rolled(SET_UP, "6-5", {}, { viewport: { width: 390, height: 780 } });
  await player.tap(24, 18);
  await player.page.setViewportSize({ width: 780, height: 390 });
  await player
    .find("canvas")
    .evaluate((canvas) => new Promise((done) => setInterval(() => canvas.width > canvas.height && done(), 10)));
  await player.tap(13, 8);
  assert.equal(await player.steps(), "24/18:6 13/8:5");
});

test("on the smallest screens, every lesson's text fits its place", async () => {
  for (const [width, height, lang] of [
    [320, 568, "en"],
    [568, 320, "en"],
    [320, 568, "ar"],
  ]) {
    const player = await site.open({ lang, opponent: "human" }, { viewport: { width, height } });
    // The dialogs and the lessons load when they are first asked for.
    await player.menu("learn");
    await player.leaveDialogs();
    const spills = await player.element.evaluate(async ({ shadowRoot }) => {
      const find = (selector) => shadowRoot.querySelector(selector);
      const spills = [];
      for (const [game, lessons] of Object.entries({ "shesh-besh": 18, mahbousa: 15, "tawla-31": 11 })) {
        for (let lesson = 0; lesson < lessons; lesson++) {
          for (const selector of ["[part=menu]", "[name=learn]", `[value=${game}]`]) find(selector).click();
          await new Promise(requestAnimationFrame);
          shadowRoot.querySelectorAll(".learn .rows .row")[lesson].click();
          spills.push(find(".detail").getBoundingClientRect().bottom - find(".status").getBoundingClientRect().bottom);
        }
      }
      return spills;
    });
    assert.ok(
      spills.every((pixels) => pixels <= 0),
      `${width}×${height}: ${spills}`,
    );
  }
});

test("at 320 pixels, long names are cut at their own end, and long words stay off the board", async () => {
  const names = { white: "عبد الرحمن بن عبد العزيز", black: "Wolfeschlegelsteinhausen" };
  for (const lang of ["ar", "en"]) {
    const player = await site.open({ lang, opponent: "human" }, { viewport: { width: 320, height: 568 } });
    await player.menu("new-match");
    for (const [side, name] of Object.entries(names)) await player.find(`.field [name=${side}]`).fill(name);
    await player.press("play");
    const directions = await player
      .find(".card strong")
      .evaluateAll((all) => all.map((name) => getComputedStyle(name).direction));
    assert.deepEqual(directions, ["ltr", "rtl"]);
    const assertFits = async () =>
      assert.ok(
        await player.part("status").evaluate((status) => status.scrollHeight <= status.clientHeight + 2),
        await player.part("status").textContent(),
      );
    await player.menu("share-and-open");
    await player.find("textarea[name=position]").fill("shesh-besh white 3-1: 24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5");
    await player.choose("play-position");
    await player.set("tutor");
    await assertFits();
    await player.tap("roll", 13, 12);
    await assertFits();
    await player.tap(13, 9, "confirm");
    await player.find(".warning").waitFor();
    await assertFits();
  }
});

test("the Arabic list of moves has no English, and the page follows the device's theme", async () => {
  const player = await site.rolled("bar 6 | 1", "6-5", { lang: "ar", theme: "auto" }, { colorScheme: "light" });
  await player.tap("bar", 14, "confirm", "roll", 24);
  await player.find(".ending").waitFor();
  await player.leaveDialogs();
  await player.menu("sheet");
  assert.match(await player.find(".sheet").textContent(), /^[^a-z]*دخول[^a-z]*إخراج[^a-z]*$/);
  await player.page.emulateMedia({ colorScheme: "dark" });
  await player.page.waitForFunction(
    () => getComputedStyle(document.documentElement).backgroundColor === "rgb(23, 16, 12)",
  );
});
