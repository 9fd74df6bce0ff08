import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { SET_UP, useBrowser } from "../support/browser.js";

const site = useBrowser();
const FRIENDS = { opponent: "human", first: "white" };
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const records = (player) => player.stored("match:");

async function reloaded(player) {
  await player.page.reload();
  return (await player.ready()).state();
}

async function openFile(player, buffer) {
  await player.find("input[type=file]").setInputFiles({ name: "match.json", mimeType: "application/json", buffer });
}

test("a closed tab reopens with the same dice and the same half-made move", async () => {
  const profile = await site.profile();
  const player = await site.rolled(SET_UP, "6-5", {}, profile);
  await player.tap(24, 18);
  const before = await player.state();
  await player.page.close();
  assert.deepEqual(
    await (await site.open({ position: SET_UP, roll: "6-5", opponent: "human" }, profile)).state(),
    before,
  );
});

test("reloading while the computer thinks never rerolls", async () => {
  const profile = await site.profile();
  await profile.route("**/*.net", () => {});
  const player = await site.open({ first: "black" }, profile);
  const { dice, commitment } = await player.until((state) => state.dice);
  await profile.unroute("**/*.net");
  await reloaded(player);
  const after = await player.until((state) => state.lastMove);
  assert.deepEqual([after.lastMove.dice, after.commitment], [dice, commitment]);
});

test("a finished game reopens with the same result and no roll", async () => {
  const player = await site.rolled("1 | 6x3", "6-5");
  await player.tap(1);
  const before = await player.state();
  assert.deepEqual([before.phase, await reloaded(player)], ["match-over", before]);
  await player.says("White wins the game");
  assert.equal(await player.part("roll").isVisible(), false);
});

test("/ and /index.html are one page, and a link never replaces its match", async () => {
  const profile = await site.profile();
  const player = await site.open({}, profile);
  await player.press("choose");
  await player.choose("opponent=human");
  await player.press("play");
  const before = await player.play({ sides: ["white", "black"], turns: 1 });
  await site.rolled(SET_UP, "3-1", {}, profile);
  assert.deepEqual(
    await (await (await site.visit(`${site.host.game}index.html?lang=ar`, profile)).ready()).state(),
    before,
  );
});

test("two tabs never overwrite each other's match", async () => {
  const profile = await site.profile();
  const one = await site.rolled(SET_UP, "6-5", {}, profile);
  const other = await site.open({ position: SET_UP, roll: "6-5", opponent: "human" }, profile);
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
    const player = await site.rolled(SET_UP, "6-5");
    const [[name, text]] = await records(player);
    const other = await site.open({ opponent: "human" });
    await other.page.evaluate((entries) => void Object.assign(localStorage, entries), {
      [`shesh-besh:${name}`]: spoil(text),
      "shesh-besh:current:key:spoilt": name.slice("match:".length),
    });
    await other.page.goto(`${site.host.game}?storage-key=spoilt`);
    await other.find(".notice").getByText(cause).waitFor();
    await other.press("play");
    assert.equal(Object.fromEntries(await records(other))[name], spoil(text));
  });
}

test("unreadable settings are reported, and moved aside before new ones are written", async () => {
  const player = await site.open(FRIENDS);
  await player.page.evaluate(() => localStorage.setItem("shesh-besh:settings", '{"version":9}'));
  await reloaded(player);
  await player.find(".notice").getByText("settings").waitFor();
  await player.set("sound");
  assert.ok((await player.stored("settings")).some(([, text]) => text === '{"version":9}'));
});

test("a new match over an unfinished one asks first, and the old one can be taken up again", async () => {
  const player = await site.rolled(SET_UP, "6-5");
  const before = await player.state();
  await player.menu("new-match");
  await player.press("play");
  await player.choose("no");
  assert.deepEqual(await player.state(), before);
  await player.press("play");
  await player.choose("yes");
  assert.notEqual((await player.state()).commitment, before.commitment);
  await player.menu("matches");
  await player.find('[name="open"]').last().click();
  assert.deepEqual(await player.until((state) => state.dice), before);
});

test("storage-key=none saves nothing, and otherwise the page asks to keep its storage", async () => {
  const profile = await site.profile();
  await profile.addInitScript(
    () => navigator.storage && (navigator.storage.persist = async () => (window.hasAsked = true)),
  );
  const player = await site.rolled(SET_UP, "6-5", { "storage-key": "none" }, profile);
  await player.set("sound");
  assert.deepEqual(await player.stored(), []);
  assert.ok(await (await site.rolled(SET_UP, "6-5", {}, profile)).page.evaluate(() => window.hasAsked));
});

test("a match goes to a file and back, whatever an editor has done to the file", async () => {
  const player = await site.rolled(SET_UP, "6-5");
  await player.tap(24, 18);
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.menu("share-and-open", "save-file"),
  ]);
  const edited = `\ufeff${JSON.stringify(JSON.parse(readFileSync(await download.path(), "utf8")), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  for (const encoding of ["utf8", "utf16le"]) {
    const other = await site.open(FRIENDS);
    await other.menu("share-and-open");
    await openFile(other, Buffer.from(edited, encoding));
    assert.deepEqual(await other.until((state) => state.dice), await player.state());
  }
});

test("a file that is no match, or is too large, gets a message and changes nothing", async () => {
  const player = await site.rolled(SET_UP, "6-5");
  const before = await player.state();
  await player.menu("share-and-open");
  for (const [text, cause] of [
    ["hello", "holds no match, ID or position"],
    ["{", "not JSON"],
    [" ".repeat(9 << 20), "larger than 8 MB"],
  ]) {
    await openFile(player, Buffer.from(text));
    await player.find(".error").getByText(cause).waitFor();
  }
  assert.deepEqual(await player.state(), before);
});

for (const name of readdirSync(new URL("../fixtures", import.meta.url)).filter((name) => name.startsWith("storage-"))) {
  test(`what a release stored opens whole: ${name}`, async () => {
    const { storage, state } = JSON.parse(fixture(name));
    const profile = await site.profile();
    await profile.addInitScript((storage) => location.host && Object.assign(localStorage, storage), storage);
    const player = await site.open({}, profile);
    assert.deepEqual(await player.state(), { cube: null, ...state });
    assert.match(await player.find(".card.near").textContent(), /ليلى/);
    await player.menu("settings");
    assert.ok(await player.find('[name="numbers"]').isChecked());
    await player.leaveDialogs();
    await player.menu("matches");
    await player.find(".matches").waitFor();
    assert.equal(await player.find(".matches li").count(), 2);
    assert.match(await player.find(".matches").textContent(), /PR \d/);
  });
}

test("the file of all matches that a release exported is taken in whole", async () => {
  const player = await site.open(FRIENDS);
  await player.menu("matches");
  await player.openFile(fixture("archive-1.json"));
  await player.press("mine");
  await player.find(".import-report").getByText("Matches added: 2.", { exact: true }).waitFor();
  const kept = (await records(player)).map(([, text]) => text);
  assert.ok(JSON.parse(fixture("archive-1.json")).matches.every((text) => kept.includes(text)));
});
