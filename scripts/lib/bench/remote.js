// Times a turn between two browsers, through a relay on this machine: from End turn to the friend's first frame of it.

import { chromium } from "playwright-core";
import { preview } from "vite";
import { CHROMIUM_FLAGS, chromiumPath } from "../programs.js";
import { startRelay } from "../relay.js";

const TURNS = 40;

/**
 * Rolls, makes any move, and returns the time at which it ended the turn, or nothing if the turn ended by itself.
 * @param {Element} element
 */
async function takeTurn({ shadowRoot }) {
  /** @type {(selector: string) => HTMLElement | null | undefined} */
  const find = (selector) => shadowRoot?.querySelector(selector);
  /** @type {(milliseconds: number) => Promise<void>} */
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  // A person first watches the friend's move.
  await pause(2_500);
  find("[part=roll]")?.click();
  for (let next; (next = find(".target") ?? find(".movable")); await pause(50)) next.click();
  await pause(800);
  const confirm = find("[part=confirm]:enabled");
  const time = Date.now();
  confirm?.click();
  return confirm && time;
}

/** Returns the time of the first frame after the next move of the other side. @param {Element & { side?: string }} element */
function watch(element) {
  return new Promise((done) => {
    element.addEventListener("move", (event) => {
      const { lastMove } = /** @type {CustomEvent} */ (event).detail;
      if (lastMove.side !== element.side) requestAnimationFrame(() => done(Date.now()));
    });
  });
}

export default async function run() {
  const relay = await startRelay();
  const server = await preview({ configFile: false, preview: { host: "127.0.0.1", port: 0 } });
  const launch = () => chromium.launch({ executablePath: chromiumPath, args: CHROMIUM_FLAGS });
  const browsers = [await launch(), await launch()];
  const [host, guest] = await Promise.all(browsers.map((browser) => browser.newPage({ serviceWorkers: "block" })));
  // A game of Tawla 31 is long enough, however it is played.
  await host.goto(`${server.resolvedUrls?.local[0]}?opponent=remote&variant=tawla-31&first=white&relays=${relay.url}`);
  await host.click("[part=invite]");
  await guest.goto(await host.inputValue(".dialog [part=link]"));
  await guest.click("[part=join]");
  await host.waitForSelector(".dialog", { state: "detached" });
  const times = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const [mover, watcher] = (turn % 2 ? [guest, host] : [host, guest]).map((page) => page.locator("shesh-besh"));
    const [seen, ended] = await Promise.all([watcher.evaluate(watch), mover.evaluate(takeTurn)]);
    if (ended) times.push(Number(seen) - ended);
  }
  times.sort((one, other) => one - other);
  console.log(`A turn through a relay on this machine, over ${times.length} turns`);
  console.log(`  median ${times[times.length >> 1]} ms, and at most ${times.at(-1)} ms`);
  await Promise.all([relay.stop(), server.close(), ...browsers.map((browser) => browser.close())]);
}
