// No mark on the board hides the count of a tall stack.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useBrowser } from "../support/browser.js";

const site = useBrowser();

/** A profile whose canvases keep where they last wrote each number, in their own pixels. */
async function notingNumbers(device) {
  const profile = await site.profile({ ...device, deviceScaleFactor: 2 });
  await profile.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const size = parseFloat(/[\d.]+px/.exec(this.font)[0]);
      const transform = this.getTransform();
      const centre = transform.transformPoint({ x, y: y - 0.32 * size });
      (this.canvas.numbers ??= {})[text] = { x: centre.x, y: centre.y, size: size * transform.a };
      fillText.call(this, text, x, y);
    };
  });
  return profile;
}

/** How many pixels around a count are amber, orange or green, as marks are and checkers are not. */
function marksOver(player, count) {
  return player.find("canvas").evaluate(async (canvas, count) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const { x, y, size } = canvas.numbers[count];
    const [width, height] = [0.45 * size * String(count).length, 0.64 * size];
    const { data } = canvas.getContext("2d").getImageData(x - width / 2, y - height / 2, width, height);
    let marked = 0;
    for (let at = 0; at < data.length; at += 4)
      marked += Math.abs(data[at] - data[at + 2]) > 80 || data[at + 1] - data[at] > 20;
    return marked;
  }, count);
}

for (const [name, device] of Object.entries({ phone: PHONE, desktop: {} })) {
  test(`on a ${name}, the last move's arrows leave the counts clear`, async () => {
    const player = await site.rolled("13x9 8x6 | 24x2 6x13", "5-2", {}, await notingNumbers(device));
    await player.tap(13, 8, 13, 11, "confirm");
    await player.until((state) => state.turn === "black");
    assert.equal(await marksOver(player, 7), 0);

    const heap = await site.rolled("24x15 | 24x15", "6-5", { variant: "mahbousa" }, await notingNumbers(device));
    await heap.tap(24, 13, "confirm");
    await heap.until((state) => state.turn === "black");
    assert.equal(await marksOver(heap, 14), 0);
  });

  test(`on a ${name}, a target's dice and an answer's arrows leave the counts clear`, async () => {
    const position = "13x8 8x7 | 24x2 6x13";
    const player = await site.rolled(position, "5-2", {}, await notingNumbers(device));
    await player.tap(13);
    assert.equal(await marksOver(player, 7), 0);

    const query = { mode: "quiz", position, roll: "5-2", answer: "13/8 13/11" };
    const quiz = await site.open(query, await notingNumbers(device));
    await quiz.tap(8, 3, 8, 6, "confirm");
    await quiz.part("retry").waitFor();
    assert.deepEqual([await marksOver(quiz, 8), await marksOver(quiz, 7)], [0, 0]);
  });
}
