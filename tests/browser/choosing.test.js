// Nothing is played that the player did not choose, and nothing that they made is dropped unasked.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, SET_UP, useBrowser } from "../support/browser.js";
import { limitDatabase } from "../support/storage.js";

const lab = useBrowser();
const MOVING = { reducedMotion: "no-preference" };

/** The page's frames stop, so whatever is moving stays in the air however slow the machine is. */
const stopFrames = (seat) => seat.page.evaluate(() => void (window.requestAnimationFrame = () => 1));

test("a tap or a key does not move a checker while the dice tumble", async () => {
  const profile = await lab.profile({ ...PHONE, ...MOVING });
  await profile.addInitScript(() => addEventListener("roll", () => (window.requestAnimationFrame = () => 1), true));
  const quick = await lab.open({ quick: "", position: SET_UP, roll: "5-3" }, profile);
  await quick.until((state) => state.dice);
  await quick.page.touchscreen.tap(...(await quick.centre("point-13")));
  assert.equal(await quick.steps(), "");

  const byKeys = await lab.open({ position: "20 | 11x2 7x2", roll: "4-2" }, MOVING);
  await stopFrames(byKeys);
  for (const key of ["Enter", "Enter"]) await byKeys.page.keyboard.press(key);
  assert.deepEqual([(await byKeys.state()).dice, await byKeys.steps()], [[4, 2], ""]);
});

/** White rolls, and Black then doubles at this score whatever White has played. */
const DOUBLED_NEXT = { setup: "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:6:2:0:7:10", opponent: 6 };

async function awaitDouble(seat) {
  await seat.part("take").waitFor();
  await seat.find("[aria-disabled]").first().waitFor({ state: "detached" });
}

test("Enter, Space or a tap on the table, meant to roll, does not take a double", async () => {
  const seat = await lab.open(DOUBLED_NEXT);
  await seat.page.keyboard.press("r");
  await seat.finishMove();
  await seat.page.keyboard.press("c");
  await awaitDouble(seat);
  for (const key of ["Enter", "Space", "Enter"]) await seat.page.keyboard.press(key);
  assert.ok((await seat.state()).cube.offered);
  await seat.page.mouse.click(...(await seat.centre("cube")));
  assert.ok((await seat.state()).cube.offered);
  await seat.page.keyboard.press("y");
  assert.equal((await seat.state()).cube.value, 2);
});

test("a Space that is held on End turn does not roll the friend's dice", async () => {
  const seat = await lab.problem(SET_UP, "6-5");
  await seat.tap(24, 13);
  await seat.settled("confirm");
  await seat.part("confirm").press("Space");
  await seat.settled("roll");
  // Only the first of these is no repeat, and it is spent on the status.
  await seat.part("status").focus();
  await seat.page.keyboard.down("Space");
  await seat.part("roll").focus();
  await seat.page.keyboard.down("Space");
  await seat.page.keyboard.up("Space");
  assert.deepEqual([(await seat.state()).turn, (await seat.state()).dice], ["black", null]);
});

/** These take turns as the main button, and each of the others has a place of its own. */
const SHARED_PLACES = { confirm: "roll", next: "roll", stop: "race", back: "race" };

for (const [device, lang, options] of [
  ["a phone", "ar", PHONE],
  ["a small phone", "en", { ...PHONE, viewport: { width: 320, height: 568 } }],
  ["a phone on its side", "en", { ...PHONE, viewport: { width: 844, height: 390 } }],
  ["a desktop", "ar", DESKTOP],
]) {
  test(`on ${device}, no button takes another's place from contact to the end of the game`, async () => {
    const query = { position: "9 6x2 | 17 6x2", roll: "6-5", cube: "", "match-to": 7, opponent: "human", lang };
    const seat = await lab.open(query, options);
    const seen = [];
    const look = async (awaited) => {
      await seat.find(`[part=${awaited}]:enabled`).waitFor();
      const boxes = await seat
        .find(".layout button[part]:not(.surface > *):visible")
        .evaluateAll((all) => all.map((button) => [button.part.value, button.getBoundingClientRect().toJSON()]));
      seen.push(...boxes.map(([part, box]) => ({ place: SHARED_PLACES[part] ?? part, ...box })));
    };
    await look("roll");
    await seat.tap("roll");
    await seat.finishMove();
    for (const part of ["confirm", "double", "take", "race"]) {
      await look(part);
      await seat.tap(part);
    }
    await seat.find(".ending").waitFor();
    await seat.leaveDialogs();
    await look("next");
    const overlap = (one, other) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    const clashes = seen.flatMap((one) =>
      seen
        .filter((other) => one.place < other.place && overlap(one, other))
        .map(({ place }) => `${one.place} ${place}`),
    );
    assert.deepEqual([...new Set(clashes)], []);
  });
}

test("after a wrong answer, Undo is where it was and does not show the answer", async () => {
  const seat = await lab.open({ mode: "quiz", position: SET_UP, roll: "3-1" });
  await seat.tap(6, 2);
  const undo = await seat.centre("undo");
  await seat.tap("confirm");
  await seat.part("retry").waitFor();
  await seat.page.mouse.click(...undo);
  assert.equal(await seat.steps(), "6/3:3");
});

test("Play it out completes a half-made move, and the review does not rate what it played", async () => {
  const seat = await lab.problem("11 10 8 6x2 | 3x2 2x3", "4-1", { opponent: 0, first: "white" });
  await seat.tap(6, 2, "race");
  await seat.find(".ending").waitFor();
  await seat.page.reload();
  const [[, record]] = await (await seat.ready()).stored("match:");
  assert.match(JSON.parse(record).actions[1], /^move 6\/2:4 /);
  await seat.menu("review");
  assert.equal(await seat.find(".summary tbody td").first().textContent(), "–");
  await seat.choose("replay");
  await seat.says("not rated");
});

async function enterDice(seat, [first, second]) {
  await seat.tap("roll");
  await seat.choose(`first=${first}`, `second=${second}`, "enter");
}

test("with real dice, a double tap on Undo takes back one roll, and the turn before only if the player says so", async () => {
  const seat = await lab.open({ dice: "manual", first: "black" }, PHONE);
  await enterDice(seat, [3, 1]);
  const before = await seat.until((state) => state.lastMove);
  await enterDice(seat, [6, 4]);
  await seat.tap("undo", "undo");
  assert.deepEqual(await seat.state(), before);
  await seat.choose("yes");
  assert.equal((await seat.state()).lastMove, null);
});

test("a mistyped roll that ends the game is taken back from its result", async () => {
  const seat = await lab.open({ dice: "manual", first: "black", position: "6x2 | 1x2" }, PHONE);
  const before = await seat.state();
  await enterDice(seat, [6, 6]);
  await seat.choose("undoRoll");
  assert.equal(await seat.find(".dialog").count(), 0);
  await seat.page.reload();
  assert.deepEqual(await (await seat.ready()).state(), before);
});

test("a new match keeps its length and its tournament rules through a change of game", async () => {
  const seat = await lab.open();
  const length = () => seat.find("input[name=length]:checked, select[name=length]").inputValue();
  const lengthIn = (variant) => seat.choose(`variant=${variant}`).then(length);
  await seat.press("choose");
  assert.deepEqual([await lengthIn("tawla-31"), await lengthIn("shesh-besh")], ["31", "1"]);
  await seat.choose("length=5");
  assert.deepEqual(
    [await lengthIn("mahbousa"), await lengthIn("tawla-31"), await lengthIn("shesh-besh")],
    ["5", "31", "5"],
  );
  await seat.find(".dialog summary").click();
  await seat.choose("tournament");
  await seat.find("select[name=length]").selectOption("11");
  assert.deepEqual([await lengthIn("mahbousa"), await lengthIn("shesh-besh")], ["7", "11"]);
  await seat.choose("variant=mahbousa");
  await seat.press("play");
  const { variant, matchTo, cube } = await seat.state();
  assert.deepEqual([variant, matchTo, cube], ["mahbousa", 7, null]);
});

test("two people keep their names after a visit to Black against the computer", async () => {
  const seat = await lab.open();
  const field = (side) => seat.find(`.field [name="${side}"]`);
  await seat.press("choose");
  await seat.choose("opponent=human");
  await seat.find(".dialog summary").click();
  await field("white").fill("Rami");
  await field("black").fill("Layla");
  await seat.choose("opponent=1", "side=black");
  assert.equal(await field("black").inputValue(), "Rami");
  await seat.choose("opponent=human");
  assert.deepEqual([await field("white").inputValue(), await field("black").inputValue()], ["Rami", "Layla"]);
});

const mode = (seat) => seat.find(".layout").getAttribute("data-screen");

async function openEditor(seat) {
  await seat.menu("share-and-open", "editor");
  await seat.find(".tools").waitFor();
}

test("the editor asks before Back, its own button or a pasted position drops the edits, and only then", async () => {
  const seat = await lab.open({ first: "white" });
  await openEditor(seat);
  await seat.find("[name=leave]").click();
  assert.equal(await mode(seat), "play");

  await openEditor(seat);
  await seat.drag(24, 20);
  const position = () => seat.find(".study [data-name=position]").textContent();
  const edited = await position();
  const paste = () =>
    seat.find(".layout").evaluate((layout) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "6 5 | 6 5");
      layout.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
  for (const leave of [() => seat.page.goBack(), () => seat.find("[name=leave]").click(), paste]) {
    await leave();
    await seat.find(".ask").getByText("will be lost").waitFor();
    await seat.leaveDialogs();
    assert.deepEqual([await mode(seat), await position()], ["editor", edited]);
  }
  await seat.find("[name=leave]").click();
  await seat.choose("yes");
  assert.deepEqual([await mode(seat), (await seat.state()).position], ["play", SET_UP]);
});

/** Reloads, and gives whether the browser asked first. */
async function reloadAsks(seat) {
  let hasAsked = false;
  const agree = (dialog) => ((hasAsked = dialog.type() === "beforeunload"), dialog.accept());
  seat.page.on("dialog", agree);
  await seat.page.reload();
  await seat.ready();
  seat.page.off("dialog", agree);
  return hasAsked;
}

test("with storage full, the browser asks before the page goes, and a reload keeps the play", async () => {
  const seat = await lab.problem(SET_UP, "6-5");
  assert.equal(await reloadAsks(seat), false);
  await seat.stored();
  await seat.page.addInitScript(limitDatabase, 0);
  await seat.page.evaluate(limitDatabase, 0);
  await seat.tap(24, 13, "confirm");
  const played = await seat.state();
  await seat.find(".notice").getByText("not being saved").waitFor();
  assert.deepEqual([await reloadAsks(seat), await seat.state()], [true, played]);
  await seat.find(".notice").getByText("not being saved").waitFor();

  await seat.page.evaluate(() => (window.room = Infinity));
  await seat.tap("roll");
  await seat.find(".notice:empty").waitFor({ state: "attached" });
  const rolled = await seat.state();
  assert.deepEqual([await reloadAsks(seat), await seat.state()], [false, rolled]);
  assert.equal((await seat.stored("match:")).length, 1);
});

test("the browser asks before a reload drops the editor's edits", async () => {
  const seat = await lab.open({ first: "white" });
  await openEditor(seat);
  await seat.drag(24, 20);
  assert.equal(await reloadAsks(seat), true);
});
