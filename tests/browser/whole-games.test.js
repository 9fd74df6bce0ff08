import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useBrowser } from "../support/browser.js";

const site = useBrowser();

for (const [hand, device, locale, ending] of [
  ["mouse", {}, "en-GB", /wins? the game/],
  ["touch", PHONE, "ar-EG", /فزت|الفائز/],
]) {
  test(`a first visit plays a whole game by ${hand}, in ${locale}, after two taps`, async () => {
    const player = await site.open({}, { ...device, locale });
    await player.press("play");
    const { result, phase, score } = await player.play();
    assert.deepEqual([phase, score[result.winner]], ["match-over", result.points]);
    assert.match(await player.find(".ending h2").textContent(), ending);
    assert.ok(site.host.requests.every((path) => !/mahbousa|tawla/.test(path)));
  });
}

for (const [variant, device, lang] of [
  ["mahbousa", {}, "ar"],
  ["tawla-31", PHONE, "en"],
]) {
  test(`a whole game of ${variant} against the computer, in ${lang}`, async () => {
    const player = await site.open({ variant, lang, seed: "whole", opponent: 4 }, device);
    const { result } = await player.play();
    assert.ok(result.points > 0);
    await player.find(".ending").waitFor();
  });
}

test("a match goes from game to game to its end, and then to a rematch", async () => {
  const player = await site.rolled("1 | 6x15", "2-1", { "match-to": 3, "winner-starts": "" });
  await player.tap(1);
  await player.find(".ending").getByText("Mars!", { exact: true }).waitFor();
  await player.choose("onward");
  await player.play({ sides: ["white", "black"], turns: 1 });
  await player.menu("resign", "black");
  await player.find(".ending").getByText("White wins the match").waitFor();
  assert.deepEqual(await player.find(".scores b").allTextContents(), ["4", "0"]);
  await player.choose("onward");
  assert.deepEqual((await player.state()).score, { white: 0, black: 0 });
});

for (const [variant, position, from, explained] of [
  ["mahbousa", "7 | 24 6", 7, "The mother is pinned on"],
  ["mahbousa", "24p 7 | 24 1", 7, "Both mothers are pinned"],
  ["tawla-31", "1 | 6x7", 1, "has left is a point: 7 points"],
]) {
  test(`the end is explained: ${explained}`, async () => {
    const player = await site.rolled(position, "4-2", { variant });
    await player.tap(from, ...(from === 7 ? [1, "confirm"] : []));
    await player.find(".ending").getByText(explained).waitFor();
  });
}
