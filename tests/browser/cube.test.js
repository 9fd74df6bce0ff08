import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useBrowser } from "../support/browser.js";

const lab = useBrowser();
const EVEN_GAME = "24x2 13x5 8x2 6x4 5x2 | 24x2 13x4 8x2 7x2 6x5";
/** The side on roll is far ahead in a race, or far behind. */
const [WON_RACE, LOST_RACE] = ["4x3 3x3 | 6x4 5x3", "6x4 5x3 | 4x3 3x3"];

test("a café match shows nothing of the cube", async () => {
  const seat = await lab.open({ first: "white" });
  await seat.page.keyboard.press("d");
  assert.deepEqual([(await seat.state()).cube, await seat.part("cube").count()], [null, 0]);
  assert.ok(await seat.part("double").isHidden());
});

test("a tournament match is set up and played to its end by touch, in Arabic", async () => {
  const seat = await lab.open({ lang: "ar" }, PHONE);
  await seat.press("choose");
  await seat.find(".dialog summary").click();
  await seat.choose("tournament", "opponent=5");
  assert.equal(await seat.find("select[name=length] option").count(), 25);
  await seat.find("select[name=length]").selectOption({ label: "3" });
  await seat.find("input[name=seed]").fill("tournament");
  await seat.press("play");
  const opening = await seat.until((state) => state.dice ?? state.lastMove);
  assert.deepEqual(opening.lastMove?.dice ?? opening.dice, opening.opening.at(-1).toSorted().reverse());

  const values = new Set();
  for (;;) {
    const { phase, cube } = await seat.until(({ result, turn, cube }) => result || (turn === "white") !== cube.offered);
    values.add(cube.value);
    if (phase === "match-over") break;
    if (phase === "game-over") await seat.choose("onward");
    else if (cube.offered) await seat.tap("take");
    else if (phase === "move") await seat.endTurn();
    else await seat.tap(cube.canDouble && cube.value === 1 ? "double" : "roll");
  }
  assert.ok(values.has(2));
  assert.ok(Math.max(...Object.values((await seat.state()).score)) >= 3);
  await seat.find(".ending").waitFor();
});

test("two people double, take and drop by keys, and a screen reader is told", async () => {
  const seat = await lab.open({ cube: "", "match-to": 7, position: EVEN_GAME, opponent: "human" });
  const press = async (key) => {
    await seat.find("[aria-disabled]").first().waitFor({ state: "detached" });
    await seat.page.keyboard.press(key);
  };
  assert.equal(await seat.part("cube").getAttribute("aria-label"), "Doubling cube: 1, in the middle, Double");
  await press("d");
  await seat.find("[role=log]").getByText("White doubles to 2").waitFor({ state: "attached" });
  await press("r");
  assert.equal((await seat.state()).dice, null);
  await seat.page.reload();
  assert.ok((await (await seat.ready()).state()).cube.offered);
  await press("y");
  await seat.find('[part=cube][aria-label="Doubling cube: 2, Black’s"]').waitFor();
  await seat.play({ turns: 1 });
  await press("d");
  await press("n");
  assert.deepEqual((await seat.until((state) => state.result)).score, { white: 0, black: 2 });
});

test("the computer doubles a won race, drops a lost one, and a tap on the cube doubles", async () => {
  const query = { cube: "", "match-to": 0, opponent: 6 };
  const behind = await lab.open({ ...query, position: WON_RACE, first: "black" });
  await behind.says("Master doubles to 2");
  await behind.tap("drop");
  assert.deepEqual((await behind.state()).result, { winner: "black", points: 1 });
  const ahead = await lab.open({ ...query, position: WON_RACE }, PHONE);
  await ahead.tap("cube");
  assert.deepEqual((await ahead.until((state) => state.result)).result, { winner: "white", points: 1 });
});

test("there is no double in the Crawford game, and there is after it", async () => {
  const query = { cube: "", "match-to": 5, score: "0-4", position: EVEN_GAME };
  const crawford = await lab.open(query);
  await crawford.find(".title").getByText("Crawford game").waitFor();
  assert.ok(await crawford.part("double").isDisabled());
  assert.ok(await (await lab.open({ ...query, crawford: "false" })).part("double").isEnabled());
});

test("a hint names the cube action, and the tutor warns of a bad one, even on a double tap", async () => {
  const seat = await lab.open({ cube: "", "match-to": 0, position: LOST_RACE, opponent: 6 });
  await seat.press("hint");
  await seat.find(".extra").getByText("No double").first().waitFor();
  await seat.set("tutor");
  await seat.part("cube").dblclick({ delay: 60 });
  await seat.find(".warning").waitFor();
  assert.equal((await seat.state()).cube.offered, false);
});
