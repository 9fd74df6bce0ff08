// demo.html, the builder of embeds as a page of its own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SET_UP, useBrowser } from "../support/browser.js";
import { Player } from "../support/player.js";
import { MARKUP, openDemo, readerOf, snippetOn } from "../support/snippets.js";

const site = useBrowser();
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const DOUBLED = "XGID=---CC--------------dc-----:0:0:1:D:0:0:0:0:10";

async function* readersOf(demo) {
  for (const way of ["module", "iframe", "link"]) yield readerOf(site, await snippetOn(demo, way));
}

async function assertShowsAsText(player) {
  await player.find("p").getByText(MARKUP).waitFor();
  assert.equal(await player.find("img").count(), 0);
}

async function assertRefuses(demo, cause) {
  await demo.locator(".share-actions").getByText(cause).waitFor();
  assert.deepEqual([await demo.inputValue("[name=snippet]"), await demo.isDisabled("[name=copy-snippet]")], ["", true]);
}

async function demoOf(mode) {
  const demo = await openDemo(site);
  await demo.check(`[name=mode][value=${mode}]`);
  return demo;
}

const chooseFile = (demo, name) =>
  demo.setInputFiles("[name=file]", { name, mimeType: "text/plain", buffer: fixture(name) });

test("a quiz is made in the editor, and the author's words stay text", async () => {
  const demo = await demoOf("quiz");
  await demo.click("[name=editor]");
  const editor = await new Player(demo, ".editor shesh-besh").ready();
  await demo.locator("input[name=roll]").waitFor({ state: "hidden" });
  await editor.drag(24, 23);
  await editor.find("select[name=roll]").selectOption({ index: 20 });
  await demo.fill("[name=comment]", MARKUP);
  for await (const reader of readersOf(demo)) {
    const { position, dice } = await reader.state();
    assert.deepEqual([position, dice], [SET_UP.replace("24x2", "24 23"), [6, 5]]);
    await reader.endTurn();
    await assertShowsAsText(reader);
  }
});

test("a replay is made from a file, with a comment that outlives a reload and a change of what to show", async () => {
  const demo = await openDemo(site);
  await chooseFile(demo, "club.mat");
  await demo.locator("[name=mode][value=replay]:checked").waitFor();
  await new Player(demo, ".preview shesh-besh").press("forward");
  await demo.getByLabel("turn 2").fill(MARKUP);
  await demo.check("[name=mode][value=daily]");
  assert.doesNotMatch(await snippetOn(demo), /comment|match=/);
  await demo.reload();
  await demo.check("[name=mode][value=replay]");
  for await (const reader of readersOf(demo)) {
    await reader.says("<b>Zoë</b>");
    await reader.press("forward");
    await assertShowsAsText(reader);
  }
});

test("no snippet is offered for what would not start, and the cause is named", async () => {
  const demo = await demoOf("quiz");
  await assertRefuses(demo, "Give a position first");
  await demo.fill("[name=position]", "6x16 | 6");
  await assertRefuses(demo, "16 checkers");
  await demo.fill("[name=position]", SET_UP);
  await assertRefuses(demo, "needs a roll");
  await demo.fill("[name=roll]", "٣ ١");
  await demo.fill("[name=answer]", "24/18");
  await assertRefuses(demo, "not legal");
  await new Player(demo, ".preview shesh-besh").says("How would you play this?");
  await demo.fill("[name=answer]", "24/20");
  assert.match(await snippetOn(demo), /answer=24%2F20/);
  await demo.check("[name=mode][value=replay]");
  await assertRefuses(demo, "Choose a match");
  await demo.fill("[name=src]", "missing.mat");
  await assertRefuses(demo, /connection|fetched|loaded/);
});

test("one of the game's links is a position, and the reader of a double sits on the chosen side", async () => {
  const demo = await demoOf("quiz");
  const link = new URLSearchParams({ variant: "mahbousa", position: "17p 16 | 8x2", first: "black", roll: "2-1" });
  await demo.fill("[name=position]", `How would you play this? https://example.org/game/?${link}`);
  const { variant, position, dice, turn } = await (await readerOf(site, await snippetOn(demo))).state();
  assert.deepEqual([variant, position, dice, turn], ["mahbousa", "17p 16 | 8x2", [2, 1], "black"]);
  await demo.fill("[name=position]", DOUBLED);
  for (const mode of ["quiz", "play"]) {
    await demo.check(`[name=mode][value=${mode}]`);
    for (const side of ["black", "white"]) {
      await demo.selectOption("[name=side]", side);
      const reader = await readerOf(site, await snippetOn(demo));
      await reader.find("[part=take]:enabled").waitFor();
      assert.equal(await reader.element.evaluate((element) => element.side), side);
    }
  }
});

test("an ID's own roll counts over a typed one, a link with none asks for it, and opening the editor keeps the text", async () => {
  const [demo, id] = [await demoOf("quiz"), "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10"];
  await demo.fill("[name=roll]", "31");
  await demo.fill("[name=position]", id);
  assert.match(await snippetOn(demo), /roll=5-2/);
  await demo.click("[name=editor]");
  await new Player(demo, ".editor shesh-besh").find(".advice").waitFor();
  assert.equal(await demo.inputValue("input[name=position]"), id);
  await demo.fill("input[name=position]", `https://example.org/?${new URLSearchParams({ position: SET_UP })}`);
  await demo.fill("input[name=roll]", "6-1");
  assert.match(await snippetOn(demo), /roll=6-1/);
});

test("a script that never comes shows neither the answer nor the match", async () => {
  const demo = await demoOf("quiz");
  await demo.fill("[name=position]", DOUBLED);
  await demo.fill("[name=comment]", "It is a drop.");
  const quiz = await snippetOn(demo, "module");
  await chooseFile(demo, "club.xg");
  await demo.locator("[name=mode][value=replay]:checked").waitFor();
  const snippets = quiz + (await snippetOn(demo));
  assert.match(snippets, /It is a drop.*"actions"/s);
  const { page } = await site.embed(snippets.replaceAll("shesh-besh.js", "missing.js"), { script: "" });
  assert.equal(await page.locator("body").innerText(), "");
});

test("drafts of version 1 open", async () => {
  const demo = await openDemo(site);
  await demo.evaluate((drafts) => void Object.assign(localStorage, drafts), JSON.parse(fixture("embed-drafts-1.json")));
  await demo.reload();
  const snippet = await snippetOn(demo);
  for (const part of [
    'type="module"',
    'mode="quiz"',
    'side="black"',
    'board="tiles"',
    'answer="6/off 6/1"',
    "Forced.",
  ]) {
    assert.ok(snippet.includes(part), `${part} in ${snippet}`);
  }
  site.host.pages["/game/club.mat"] = fixture("club.mat");
  await demo.check("[name=mode][value=replay]");
  assert.match(await snippetOn(demo), /data-turn="2">A quiet reply/);
});
