// A move in Arabic reads the way that it goes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";

const site = useBrowser();

/** The words, and the runs of digits and signs, as an eye meets them from the right. Each run is read from its left. */
function readFromTheRight(element) {
  const texts = document.createNodeIterator(element, NodeFilter.SHOW_TEXT);
  const runs = [];
  for (let text; (text = texts.nextNode());) {
    for (const { 0: run, index } of text.data.matchAll(/\p{L}+|[\d/*()-]+/gu)) {
      const signs = [...run].map((sign, offset) => {
        const range = new Range();
        range.setStart(text, index + offset);
        range.setEnd(text, index + offset + 1);
        return { sign, x: range.getBoundingClientRect().x };
      });
      if (!/\p{L}/u.test(run)) signs.sort((a, b) => a.x - b.x);
      runs.push({ run: signs.map(({ sign }) => sign).join(""), x: signs[0].x });
    }
  }
  runs.sort((a, b) => b.x - a.x);
  return runs.map(({ run }) => run).join(" ");
}

test("in Arabic, a move from the bar or off the board reads from the right, in the order of its steps", async () => {
  for (const [position, roll, taps, reading] of [
    ["bar 13x5 | 6x5 3", "5-3", ["bar", 22, 13, 8], "5-3 دخول 22* 13/8"],
    ["8 4x5 | 6x5", "6-4", [8, 2, 4], "6-4 8/2 إخراج 4"],
  ]) {
    const player = await site.rolled(position, roll, { lang: "ar" });
    for (const place of taps) if ((await player.state()).steps.length < 2) await player.tap(place);
    await player.tap("confirm");
    await player.menu("sheet");
    assert.equal(await player.find(".sheet details td span").first().evaluate(readFromTheRight), reading);
  }
});
