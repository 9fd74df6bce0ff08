import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { MENU_DIALOGS, PHONE, SET_UP, useBrowser } from "../support/browser.js";
import { linkOf } from "../support/remote.js";

const site = useBrowser();
const focused = (player) => player.element.evaluate((element) => element.shadowRoot.activeElement?.part.value);

async function assertNoViolations(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${screen}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}

test("a whole match is played by keyboard alone, with the focus always on what comes next", async () => {
  const player = await site.open({ position: "bar 13 8 6x2 | 13 8x3 6x3", seed: "keys", opponent: 1 });
  for (let presses = 0; !(await player.state()).result; presses++) {
    assert.ok(presses < 400);
    if ((await player.until((state) => state.result || state.turn === "white")).result) break;
    await player.find(":focus:not([aria-disabled])").waitFor();
    await player.page.keyboard.press("Enter");
    if ((await focused(player)) === "status") await player.page.waitForTimeout(100);
  }
  await player.find(".ending").waitFor();
  await player.find("[name=onward]:not([aria-disabled])").waitFor();
  await player.page.keyboard.press("Enter");
  assert.equal((await player.state()).result, null);
});

test("arrows travel the board as it is seen, and reach the bar and the tray", async () => {
  const player = await site.rolled(SET_UP, "6-5", { lang: "ar" });
  await player.part("point-7").focus();
  const visited = [];
  for (const key of ["Right", "Right", "Up", "Down", "Right", "Right", "Right", "Right", "Right", "Right"]) {
    await player.page.keyboard.press(`Arrow${key}`);
    visited.push((await focused(player)).replace("point-", ""));
  }
  assert.deepEqual(visited, ["bar", "6", "19", "6", "5", "4", "3", "2", "1", "off"]);
  assert.equal(await player.part("off").evaluate((button) => getComputedStyle(button).outlineStyle), "solid");
});

test("a screen reader finds the points, moves by clicks alone, and hears both sides in the page's language", async () => {
  const player = await site.rolled("13 8x2 | 18 6x2", "6-1", { lang: "ar", opponent: 1, seed: "spoken" });
  await player.element
    .getByRole("button", { name: "الخانة 13: 1 للأبيض، يمكن التحريك منها" })
    .evaluate((button) => button.click());
  await player.element
    .getByRole("button", { name: "الخانة 7: 1 للأسود، يمكن النقل إليها" })
    .evaluate((button) => button.click());
  const hears = (text) => player.element.getByRole("log").getByText(text).first().waitFor({ state: "attached" });
  await hears("شيش يك");
  await hears("من 13 إلى 7، ضرب");
  await player.finishMove();
  await player.press("confirm");
  await hears("السوّاق:");
  await hears("دورك");
});

test("with reduced motion, a checker never glides", async () => {
  const framesOfAStep = async (reducedMotion) => {
    const player = await site.rolled(SET_UP, "6-5", {}, { reducedMotion });
    await player.set("speed=slow");
    await player.says("6-5");
    await player.tap(24);
    await player.find("canvas").evaluate((canvas) => {
      const [context, real] = [canvas.getContext("2d"), CanvasRenderingContext2D.prototype.drawImage];
      window.places = new Set();
      context.drawImage = (...values) => (window.places.add(`${values.slice(1)}`), real.apply(context, values));
    });
    await player.tap(13);
    await player.find("[role=log]").getByText("from 18 to 13").waitFor({ state: "attached" });
    // Anything in the air is drawn larger than at rest.
    return player.page.evaluate(() => new Set([...window.places].map((place) => place.split(",")[2])).size);
  };
  assert.ok((await framesOfAStep("reduce")) < (await framesOfAStep("no-preference")));
});

for (const [lang, theme, device] of [
  ["ar", "dark", PHONE],
  ["ar", "light", {}],
  ["en", "dark", {}],
  ["en", "light", PHONE],
]) {
  test(`axe finds nothing on any screen, in ${lang} and ${theme}`, async () => {
    const welcome = await site.open({ lang, theme }, device);
    await assertNoViolations(welcome.page, "welcome");
    await welcome.press("choose");
    await welcome.find("summary").first().click();
    await assertNoViolations(welcome.page, "new match");
    await welcome.choose("learn", "aim");
    await assertNoViolations(welcome.page, "lesson");

    const player = await site.rolled("6 5 | 6x3", "6-5", { lang, theme, dice: "manual", "match-to": 3 }, device);
    const check = (screen) => assertNoViolations(player.page, screen);
    await player.press("hint");
    await player.find(".hints").waitFor();
    await check("board with hints");
    for (const names of [[], ...MENU_DIALOGS.map((name) => [name])]) {
      await player.menu(...names);
      await check(names[0] ?? "menu");
      await player.leaveDialogs();
    }
    await player.finishMove();
    await player.find(".ending").waitFor();
    await check("ending");
    await player.choose("review");
    await player.find(".summary").waitFor();
    await check("summary");
    await player.choose("replay");
    await check("replay");
    await player.find("[name=details]").click();
    await player.find("button.choice").first().waitFor();
    await check("details");
    await player.find("[name=leave]").click();
    await player.press("next");
    await player.press("roll");
    await check("entering dice");

    const cubed = await site.open(
      { lang, theme, cube: "", "match-to": 5, position: "6 5 | 6x3", opponent: "human" },
      device,
    );
    await cubed.tap("double");
    await assertNoViolations(cubed.page, "a double");
    await cubed.menu("share-and-open", "editor");
    await cubed.find(".advice").waitFor();
    await assertNoViolations(cubed.page, "editor");
    await cubed.find("[name=share]").click();
    await cubed.choose("tab=embed");
    await cubed.page.locator("[name=copy-snippet]:enabled").waitFor();
    await assertNoViolations(cubed.page, "embedding");
  });
}

test("axe finds nothing on the demo page", async () => {
  const { page } = await (await site.visit(`${site.host.game}demo.html`)).ready();
  await assertNoViolations(page, "demo");
});

test("a question is spoken with the button that has the focus, and the keys are the game's in focus mode", async () => {
  const player = await site.rolled(SET_UP, "6-5", { opponent: 1 });
  assert.equal(await player.element.getByRole("toolbar").count(), 2);
  await player.menu("resign");
  const session = await player.page.context().newCDPSession(player.page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const cancel = nodes.find(({ role, name }) => role?.value === "button" && name?.value === "Cancel");
  assert.match(cancel.description.value, /Give up this game\?.*scores 2 points/);
});

test("the screens of remote play have no violations", async () => {
  const host = await site.open({ opponent: "remote", relays: "ws://127.0.0.1:1", lang: "ar" }, PHONE);
  await host.choose("live");
  await assertNoViolations(host.page, "inviting");
  await host.press("invite");
  const link = await host.find(".dialog [part=link]").inputValue();
  await assertNoViolations(host.page, "the invitation");
  const guest = await (await site.visit(link)).ready();
  await guest.part("join").waitFor();
  await assertNoViolations(guest.page, "joining");
  await guest.press("join");
  await guest.page.goto(await linkOf(guest));
  await guest.find(".remote-notice").waitFor();
  await assertNoViolations(guest.page, "the table");
  await guest.press("chat");
  await assertNoViolations(guest.page, "the chat");
});
