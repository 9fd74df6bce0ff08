// Times a first visit on a slow phone, beside the time that its download alone would take.

import { launchChromium } from "./page.js";
import { serveGzipped } from "./server.js";

const VISITS = 7;
const BYTES_A_SECOND = 1_600_000 / 8;
const ROUND_TRIP_MS = 150;
const CPU_SLOWDOWN = 4;
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Runs in the page, and notes when the first screen is ready and when the frame that shows it has been drawn. */
function noteTimes() {
  const times = new Promise((done) =>
    addEventListener("ready", () => {
      const ready = performance.now();
      requestAnimationFrame(() => setTimeout(() => done({ ready, drawn: performance.now() })));
    }),
  );
  Object.assign(window, { times });
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @returns {Promise<Record<"wasmAsked" | "wasmArrived" | "ready" | "drawn" | "bytes", number>>}
 */
async function firstVisit(browser, url) {
  const page = await browser.newPage({ ...PHONE, locale: "ar-EG", serviceWorkers: "block" });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(noteTimes);
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate(async () => {
    const times = await Reflect.get(window, "times");
    const files = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    const bytes = files.reduce((sum, file) => sum + (file.startTime < times.ready ? file.transferSize : 0), 0);
    const wasm = files.find(({ name }) => name.endsWith(".wasm"));
    return { ...times, bytes, wasmAsked: wasm?.startTime, wasmArrived: wasm?.responseEnd };
  });
  await page.close();
  return times;
}

export default async function run() {
  const [host, browser] = await Promise.all([serveGzipped(), launchChromium()]);
  const visits = [];
  while (visits.length < VISITS) visits.push(await firstVisit(browser, host.url));
  await browser.close();
  host.close();
  const { wasmAsked, wasmArrived, ready, drawn, bytes } = visits.sort((a, b) => a.ready - b.ready)[VISITS >> 1];
  const download = ROUND_TRIP_MS + (1000 * bytes) / BYTES_A_SECOND;
  /** @type {(time: number) => string} */
  const seconds = (time) => `${(time / 1000).toFixed(2)} s`;
  console.log(`A first visit in Arabic at 1.6 Mbit/s and 150 ms, CPU slowed four times, the median of ${VISITS}`);
  console.log(`  the wasm is asked for at ${seconds(wasmAsked)}, and has arrived at ${seconds(wasmArrived)}`);
  console.log(`  the first screen is ready at ${seconds(ready)}, and drawn at ${seconds(drawn)}`);
  console.log(`  its ${(bytes / 1000).toFixed(0)} KB, headers included, and one round trip need ${seconds(download)}`);
  console.log(`  ready takes ${(ready / download).toFixed(2)} times that, and the target is at most 1.6`);
}
