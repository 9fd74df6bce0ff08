import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { SET_UP, useBrowser } from "../support/browser.js";

const lab = useBrowser();
const FRIENDS = { opponent: "human", first: "white" };
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const records = (seat) => seat.stored("match:");

async function reloaded(seat) {
  await seat.page.reload();
  return (await seat.ready()).state();
}

async function openFile(seat, buffer) {
  await seat.find("input[type=file]").setInputFiles({ name: "match.json", mimeType: "application/json", buffer });
}

test("a closed tab reopens with the same dice and the same half-made move", async () => {
  const profile = await lab.profile();
  const seat = await lab.problem(SET_UP, "6-5", {}, profile);
  await seat.tap(24, 18);
  const before = await seat.state();
  await seat.page.close();
  assert.deepEqual(
    await (await lab.open({ position: SET_UP, roll: "6-5", opponent: "human" }, profile)).state(),
    before,
  );
});

test("reloading while the computer thinks never rerolls", async () => {
  const profile = await lab.profile();
  await profile.route("**/*.net", () => {});
  const seat = await lab.open({ first: "black" }, profile);
  const { dice, commitment } = await seat.until((state) => state.dice);
  await profile.unroute("**/*.net");
  await reloaded(seat);
  const after = await seat.until((state) => state.lastMove);
  assert.deepEqual([after.lastMove.dice, after.commitment], [dice, commitment]);
});

test("a finished game reopens with the same result and no roll", async () => {
  const seat = await lab.problem("1 | 6x3", "6-5");
  await seat.tap(1);
  const before = await seat.state();
  assert.deepEqual([before.phase, await reloaded(seat)], ["match-over", before]);
  await seat.says("White wins the game");
  assert.equal(await seat.part("roll").isVisible(), false);
});

test("/ and /index.html are one page, and a link never replaces its match", async () => {
  const profile = await lab.profile();
  const seat = await lab.open({}, profile);
  await seat.press("choose");
  await seat.choose("opponent=human");
  await seat.press("play");
  const before = await seat.play({ sides: ["white", "black"], turns: 1 });
  await lab.problem(SET_UP, "3-1", {}, profile);
  assert.deepEqual(
    await (await (await lab.visit(`${lab.host.game}index.html?lang=ar`, profile)).ready()).state(),
    before,
  );
});

test("two tabs never overwrite each other's match", async () => {
  const profile = await lab.profile();
  const one = await lab.problem(SET_UP, "6-5", {}, profile);
  const other = await lab.open({ position: SET_UP, roll: "6-5", opponent: "human" }, profile);
  await one.tap(24, 18);
  await other.tap(13, 8);
  await other.find(".notice").getByText("another tab").waitFor();
  await Promise.all([reloaded(one), reloaded(other)]);
  assert.deepEqual([await one.steps(), await other.steps(), (await records(one)).length], ["24/18:6", "13/8:5", 2]);
});

for (const [fault, spoil, cause] of [
  ["damaged", (text) => text.slice(0, 80), "cut short"],
  ["newer", (text) => text.replace('"version":1', '"version":2'), "newer version"],
]) {
  test(`a ${fault} save is set aside and reported, never deleted`, async () => {
    const seat = await lab.problem(SET_UP, "6-5");
    const [[name, text]] = await records(seat);
    const other = await lab.open({ opponent: "human" });
    await other.page.evaluate((entries) => void Object.assign(localStorage, entries), {
      [`shesh-besh:${name}`]: spoil(text),
      "shesh-besh:current:key:spoilt": name.slice("match:".length),
    });
    await other.page.goto(`${lab.host.game}?storage-key=spoilt`);
    await other.find(".notice").getByText(cause).waitFor();
    await other.press("play");
    assert.equal(Object.fromEntries(await records(other))[name], spoil(text));
  });
}

test("unreadable settings are reported, and moved aside before new ones are written", async () => {
  const seat = await lab.open(FRIENDS);
  await seat.page.evaluate(() => localStorage.setItem("shesh-besh:settings", '{"version":9}'));
  await reloaded(seat);
  await seat.find(".notice").getByText("settings").waitFor();
  await seat.set("sound");
  assert.ok((await seat.stored("settings")).some(([, text]) => text === '{"version":9}'));
});

test("a new match over an unfinished one asks first, and the old one can be taken up again", async () => {
  const seat = await lab.problem(SET_UP, "6-5");
  const before = await seat.state();
  await seat.menu("new-match");
  await seat.press("play");
  await seat.choose("no");
  assert.deepEqual(await seat.state(), before);
  await seat.press("play");
  await seat.choose("yes");
  assert.notEqual((await seat.state()).commitment, before.commitment);
  await seat.menu("matches");
  await seat.find('[name="open"]').last().click();
  assert.deepEqual(await seat.until((state) => state.dice), before);
});

test("storage-key=none saves nothing, and otherwise the page asks to keep its storage", async () => {
  const profile = await lab.profile();
  await profile.addInitScript(
    () => navigator.storage && (navigator.storage.persist = async () => (window.hasAsked = true)),
  );
  const seat = await lab.problem(SET_UP, "6-5", { "storage-key": "none" }, profile);
  await seat.set("sound");
  assert.deepEqual(await seat.stored(), []);
  assert.ok(await (await lab.problem(SET_UP, "6-5", {}, profile)).page.evaluate(() => window.hasAsked));
});

test("a match goes to a file and back, whatever an editor has done to the file", async () => {
  const seat = await lab.problem(SET_UP, "6-5");
  await seat.tap(24, 18);
  const [download] = await Promise.all([seat.page.waitForEvent("download"), seat.menu("share-and-open", "save-file")]);
  const edited = `\ufeff${JSON.stringify(JSON.parse(readFileSync(await download.path(), "utf8")), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  for (const encoding of ["utf8", "utf16le"]) {
    const other = await lab.open(FRIENDS);
    await other.menu("share-and-open");
    await openFile(other, Buffer.from(edited, encoding));
    assert.deepEqual(await other.until((state) => state.dice), await seat.state());
  }
});

test("a file that is no match, or is too large, gets a message and changes nothing", async () => {
  const seat = await lab.problem(SET_UP, "6-5");
  const before = await seat.state();
  await seat.menu("share-and-open");
  for (const [text, cause] of [
    ["hello", "holds no match, ID or position"],
    ["{", "not JSON"],
    [" ".repeat(9 << 20), "larger than 8 MB"],
  ]) {
    await openFile(seat, Buffer.from(text));
    await seat.find(".error").getByText(cause).waitFor();
  }
  assert.deepEqual(await seat.state(), before);
});

for (const name of readdirSync(new URL("../fixtures", import.meta.url)).filter((name) => name.startsWith("storage-"))) {
  test(`what a release stored opens whole: ${name}`, async () => {
    const { storage, state } = JSON.parse(fixture(name));
    const profile = await lab.profile();
    await profile.addInitScript((storage) => location.host && Object.assign(localStorage, storage), storage);
    const seat = await lab.open({}, profile);
    assert.deepEqual(await seat.state(), { cube: null, ...state });
    assert.match(await seat.find(".card.near").textContent(), /ليلى/);
    await seat.menu("settings");
    assert.ok(await seat.find('[name="numbers"]').isChecked());
    await seat.leaveDialogs();
    await seat.menu("matches");
    await seat.find(".matches").waitFor();
    assert.equal(await seat.find(".matches li").count(), 2);
    assert.match(await seat.find(".matches").textContent(), /PR \d/);
  });
}

test("the file of all matches that a release exported is taken in whole", async () => {
  const seat = await lab.open(FRIENDS);
  await seat.menu("matches");
  await seat.openFile(fixture("archive-1.json"));
  await seat.press("mine");
  await seat.find(".import-report").getByText("Matches added: 2.", { exact: true }).waitFor();
  const kept = (await records(seat)).map(([, text]) => text);
  assert.ok(JSON.parse(fixture("archive-1.json")).matches.every((text) => kept.includes(text)));
});
