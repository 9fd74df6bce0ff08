// Times every animation frame's script while turns are played on a phone-sized page.

import { openPage } from "./page.js";

const TURNS = 8;

export default async function run() {
  const { page, close } = await openPage("first=white&seed=frames", {
    viewport: { width: 390, height: 780 },
    deviceScaleFactor: 2,
  });
  await page.waitForSelector("[part=roll]");
  const times = await page.evaluateHandle(() => {
    const [request, times] = [requestAnimationFrame, /** @type {number[]} */ ([])];
    window.requestAnimationFrame = (draw) =>
      request((now) => {
        const began = performance.now();
        draw(now);
        times.push(performance.now() - began);
      });
    return times;
  });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let turn = 0; turn < TURNS; turn++) {
    await page.click("[part=roll]");
    await page.waitForTimeout(600);
    while (await page.locator(".movable").count()) {
      await page
        .locator((await page.locator(".target").count()) ? ".target" : ".movable")
        .last()
        .click();
      await page.waitForTimeout(300);
    }
    if (await page.isVisible("[part=confirm]")) await page.click("[part=confirm]");
    await page.getByText("Roll the dice").waitFor();
  }
  const sorted = (await times.jsonValue()).sort((a, b) => a - b);
  await close();
  /** @param {number} share */
  const at = (share) => `${sorted[Math.floor(share * (sorted.length - 1))].toFixed(1)} ms`;
  console.log(`Script for a frame, CPU slowed four times, ${sorted.length} frames`);
  console.log(`  median ${at(0.5)}, 9 in 10 within ${at(0.9)}, 99 in 100 within ${at(0.99)}`);
}
