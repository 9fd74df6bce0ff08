// The analysis in the background, "My play", notes, and the analysis of one position.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, useBrowser } from "../support/browser.js";
import { overflows } from "../support/overflow.js";
import { zipOf } from "../support/zip.js";

const site = useBrowser();
const SGF = readFileSync(new URL("../fixtures/club.sgf", import.meta.url), "utf8");
const RACE = "XGID=------B------------d------:0:0:1:00:0:0:0:0:10";

/** The same match against so many opponents, a day apart. The player has another name in every third. */
function matches(count) {
  const each = (_, index) => {
    const date = new Date(Date.UTC(2024, 0, 1 + index)).toISOString().slice(0, 10);
    const text = SGF.replaceAll("Sami", `Rival ${index}`).replace("2024-03-09", date);
    return [`${index}.sgf`, index % 3 ? text : text.replaceAll("<b>Zoë</b>", "zoe_77")];
  };
  return zipOf(Array.from({ length: count }, each));
}

async function inMyPlay(count, query = {}, device = {}) {
  const player = await site.open(query, device);
  await player.menu("matches");
  await player.openFile(matches(count));
  await player.choose("see-my-play");
  await player.find("[name=own-name]").first().click();
  return player;
}

const analysed = (player) => player.find("[name=pause]").waitFor({ state: "detached", timeout: 120_000 });
const botRequests = () => site.host.requests.filter((path) => /bot\.wasm|\.net/.test(path));

for (const [lang, device] of [
  ["ar", PHONE],
  ["en", {}],
]) {
  test(`the worst cube error is three taps from an import, and each dialog fits, in ${lang}`, async () => {
    const player = await inMyPlay(3, { lang }, device);
    await player.choose("worst-cube");
    await player.find(".choice.played").waitFor();
    assert.equal(await player.find(".cube-equities dd").count(), 3);
    const faults = await overflows(player);
    await player.find("[name=leave]").click();
    await player.find(".kinds").first().waitFor();
    await analysed(player);
    faults.push(...(await overflows(player)));
    await player.choose("all-errors");
    await player.find(".errors li").first().waitFor();
    assert.deepEqual([...faults, ...(await overflows(player))], []);
  });
}

test("several names are one player, who is asked once, and the largest leak can be practised", async () => {
  const player = await inMyPlay(45);
  assert.deepEqual(await player.find(".own-names bdi").allTextContents(), ["<b>Zoë</b>", "zoe_77"]);
  await analysed(player);
  await player.find(".play-figures").getByText("30 matches").waitFor();
  await player.find(".leak").getByText("not enough decisions").waitFor();
  await player.find("[name=own-name]").last().click();
  await player.find(".leak").getByText("Your largest leak is wrong drops").waitFor();
  assert.equal(await player.find(".course .chart").count(), 4);

  await player.page.reload();
  await (await player.ready()).menu("matches", "my-play");
  await player
    .find(".own-names:not([open])")
    .getByText(/You: .*Zoë.*zoe_77/)
    .waitFor();
  await player.choose("practise");
  await player.find(".banner").getByText("10 left").waitFor();
  await player.tap("take");
  await player.press("next");
  await player.find(".banner").getByText("9 left").waitFor();
});

test("errors are filtered, starred and drilled, and closing a review comes back to the list", async () => {
  const player = await inMyPlay(3);
  await analysed(player);
  await player.choose("all-errors");
  await player.find("select[name=kind]").selectOption({ label: "The cube" });
  const losses = async () =>
    (await player.find(".errors .listed-error > small").allTextContents()).map((text) =>
      Number(text.replace(/[^\d.]/g, "")),
    );
  await player.find(".head").getByText("My errors (4)").waitFor();
  assert.deepEqual(
    await losses(),
    (await losses()).sort((one, other) => other - one),
  );
  await player.find(".errors [name=star]").last().click();
  await player.find(".errors [name=star][aria-pressed=true]").waitFor();
  await player.choose("starred", "review");
  await player.find(".banner .icon.star").waitFor();
  await player.find(".study").getByText("Far too early").waitFor();
  await player.find("[name=deeper]:enabled").click();
  await player.find("[name=deeper]").getByText("3-ply").waitFor();
  await player.find("[name=leave]").click();
  await player.find(".errors [name=star][aria-pressed=true]").waitFor();
  await player.find(".head").getByText("My errors (1)").waitFor();
  await player.choose("drill");
  await player.find(".banner").getByText("1 left").waitFor();
  await player.find("[name=leave]").click();
  await player.find("select[name=period]").selectOption({ label: "Past month" });
  await player.find(".dialog").getByText("No error is like that").waitFor();
});

test("the analysis takes the newest first, pauses, goes on after a reload, and is not made twice", async () => {
  const player = await inMyPlay(60);
  await player.choose("all-errors");
  await player.find(".errors").getByText("Rival 59").first().waitFor();
  await player.find(".dialog .head > :last-child").click();
  await player.choose("pause");
  const paused = await player.find(".working").getByText("Paused at").textContent();
  await player.page.reload();
  await (await player.ready()).menu("matches", "my-play");
  await player.find(".working").getByText("Paused at").waitFor();
  assert.doesNotMatch(paused, /at 60/);
  await player.choose("pause");
  await player.find(".working").getByText("Analysed").waitFor();
  await player.page.reload();
  await (await player.ready()).press("play");
  await player.play({ turns: 1 });
  await player.page.waitForFunction(() => localStorage.getItem("shesh-besh:analysing") === null, null, {
    timeout: 120_000,
  });

  await player.page.reload();
  await player.until((state) => state.turn === "white");
  site.host.requests = [];
  await player.menu("matches", "my-play");
  await player.find(".play-figures").getByText("40 matches").waitFor();
  await player.find(".dialog .head > :last-child").click();
  await player.find(".matches [name=open]").getByText("Rival 59").click();
  await player.choose("yes");
  await player.find(".extra .chart").waitFor();
  assert.deepEqual(botRequests(), []);
});

test("a note is kept with its match and its export, and on a phone the review has the score and the pips", async () => {
  const player = await site.open({}, PHONE);
  await player.menu("share-and-open");
  await player.openFile(SGF);
  await player.find(".card.near").getByText("167 pips").waitFor();
  await player.find("[name=details]").tap();
  await player.find(".standing").getByText("0/3").first().waitFor();
  await player.find(".banner [name=note]").tap();
  await player.fill("note", "<i>Next</i> time");
  await player.choose("done");
  await player.page.reload();
  await (await player.ready()).says("<i>Next</i> time", "notes");
  await player.menu("matches");
  assert.match((await player.download("export-all")).text, /<i>Next<\/i> time/);
});

test("a pasted ID is analysed at once, with the cube's three equities, and so is an edited position", async () => {
  const player = await site.open({ opponent: "human" });
  await player.menu("share-and-open");
  await player.find("textarea[name=position]").fill(RACE);
  await player.choose("analyse");
  await player.find(".cube-equities").getByText("Right: double, and drop").waitFor();
  assert.deepEqual(await player.find(".cube-equities dt").allTextContents(), [
    "No double",
    "Double, take",
    "Double, drop",
  ]);
  await player.find(".commands [name=analyse]").click();
  await player.find("select[name=roll]").selectOption({ index: 3 });
  await player.find(".commands [name=analyse]").click();
  await player
    .find("button.choice")
    .getByText("6/4 6/5")
    .or(player.find("button.choice").getByText("6/5 6/4"))
    .waitFor();
  assert.deepEqual(await overflows(player), []);
});

test("a library from before analyses were kept opens whole", async () => {
  const profile = await site.profile();
  const blank = await site.visit(`${site.host.game}icon.svg`, profile);
  const { stored, entry } = JSON.parse(readFileSync(new URL("../fixtures/library-1.json", import.meta.url), "utf8"));
  await blank.page.evaluate(
    async ({ stored, entry }) => {
      const opening = indexedDB.open("shesh-besh-library", 1);
      opening.onupgradeneeded = ({ target: { result } }) => {
        result.createObjectStore("matches", { keyPath: "id" }).put(stored);
        const summaries = result.createObjectStore("summaries", { keyPath: "id" });
        summaries.createIndex("order", "order");
        for (const name of ["commitment", "address", "unratedSince"]) summaries.createIndex(name, `summary.${name}`);
        summaries.put(entry);
        for (const name of ["current", "journal"]) result.createObjectStore(name);
      };
      (await new Promise((done) => (opening.onsuccess = () => done(opening.result)))).close();
    },
    { stored, entry },
  );
  const player = await site.open({}, profile);
  await player.menu("matches", "my-play");
  await player.find("[name=own-name]").first().click();
  await player.find("[name=worst-cube]").waitFor();
  await player.find(".dialog .head > :last-child").click();
  await player.openFile(zipOf([["club.sgf", SGF]]));
  await player.find(".import-report").getByText("Matches added: 0. Already here: 1.").waitFor();
});

test("the report has the focus once its part has loaded", async () => {
  const player = await site.open();
  await player.menu("share-and-open");
  await player.openFile(readFileSync(new URL("../fixtures/club.mat", import.meta.url)));
  await player.part("forward").waitFor();
  await player.menu("matches");
  await player.find("[name=my-play]").press("Enter");
  await player.find(".dialog.my-play .loading").waitFor({ state: "detached" });
  await player.find(".dialog.my-play:focus-within").waitFor();
  await player.page.keyboard.press("Escape");
  await player.find(".dialog.my-play").waitFor({ state: "detached" });
});
