// The page with no stored match, with 100 and with 5,000: its start, the list, a search, a delete, the export and the import.

import { readFileSync, writeFileSync } from "node:fs";
import { asReleased, exportOf, records } from "../sample-matches.js";
import { launchChromium } from "./page.js";
import { serveGzipped } from "./server.js";

const [FEW, MANY] = [100, 5_000];
/** About as many as `localStorage` has room for. */
const MIGRATED = 450;
const ROUNDS = 15;
/** Playwright passes a large file only by its path. */
const IMPORTED = "target/bench-export.json";

/** @typedef {import("playwright-core").Page} Page */

/** @param {number[]} times */
const median = (times) => times.sort((one, other) => one - other)[times.length >> 1] ?? NaN;

/** Matches of about the size of a tournament match, with a hundred different seeds. @param {number} count */
function matches(count) {
  const each = count / 100;
  return Array.from({ length: 100 }, (_, seed) =>
    records(each, { seed: String(seed), matchTo: 3 }, seed * each),
  ).flat();
}

/** Returns the milliseconds from the request for the page until it is ready. @param {Page} page @param {string} url */
async function start(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  return Number(await (await page.waitForFunction("window.readyAt")).jsonValue());
}

/** Returns the milliseconds from a click until the frame in which `shown` matches. @param {Page} page @param {string} clicked @param {string} shown */
async function timeClick(page, clicked, shown) {
  return page
    .locator(clicked)
    .first()
    .evaluate(async (button, shown) => {
      const [root, began] = [/** @type {ShadowRoot} */ (button.getRootNode()), performance.now()];
      /** @type {HTMLElement} */ (button).click();
      while (!root.querySelector(shown)) await new Promise((next) => setTimeout(next));
      await new Promise(requestAnimationFrame);
      return performance.now() - began;
    }, shown);
}

/** @param {Page} page */
async function openList(page) {
  await page.locator("[part=menu]").click();
  return timeClick(page, "[part~=matches]", ".matches");
}

/** @param {() => Promise<unknown>} action */
async function seconds(action) {
  const began = performance.now();
  await action();
  return `${((performance.now() - began) / 1000).toFixed(2)} s`;
}

/** @param {Page} page @param {string} text @param {number} count */
async function importAll(page, text, count) {
  writeFileSync(IMPORTED, text);
  await page.locator("[part=open-file]").setInputFiles(IMPORTED);
  await page.locator("[part=mine]").click();
  await page.getByText(`Matches added: ${count}.`).waitFor({ timeout: 300_000 });
}

export default async function run() {
  const [browser, host] = [await launchChromium(), await serveGzipped()];
  const url = `${host.url}?lang=en&opponent=human`;
  const newPage = async () => {
    const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
    await page.addInitScript('addEventListener("ready", () => (window.readyAt = performance.now()))');
    await start(page, url);
    return page;
  };
  const [none, few, many] = [await newPage(), await newPage(), await newPage()];
  const text = exportOf(matches(MANY));
  console.log(`The library, with matches of ${(text.length / MANY / 1000).toFixed(1)} KB`);
  await Promise.all([openList(few), openList(many)]);
  await importAll(few, exportOf(matches(FEW)), FEW);
  console.log(`  importing ${MANY}: ${await seconds(() => importAll(many, text, MANY))}`);

  const times = [none, few, many].map((page) => ({
    page,
    starts: /** @type {number[]} */ ([]),
    lists: /** @type {number[]} */ ([]),
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { page, starts, lists } of times) {
      starts.push(await start(page, url));
      lists.push(await openList(page));
    }
  }
  const [noStart, , manyStart] = times.map(({ starts }) => median(starts));
  const [, fewList, manyList] = times.map(({ lists }) => median(lists));
  /** @type {(one?: number, other?: number) => string} */
  const compared = (one = NaN, other = NaN) =>
    `${one.toFixed(0)} ms against ${other.toFixed(0)}: ${(one / other).toFixed(2)} times`;
  console.log(`  the start with ${MANY}, against none: ${compared(manyStart, noStart)}`);
  console.log(`  the list of ${MANY}, against ${FEW}: ${compared(manyList, fewList)}`);

  let exported = "";
  const exportAll = async () => {
    const [download] = await Promise.all([many.waitForEvent("download"), many.locator("[part=export-all]").click()]);
    exported = readFileSync(await download.path(), "utf8");
  };
  console.log(`  exporting them: ${await seconds(exportAll)}`);
  console.log(`  importing that export elsewhere: ${await seconds(() => importAll(none, exported, MANY + 1))}`);
  const search = async () => {
    await many.locator("[type=search]").fill("player 1234");
    await many.locator(".matches li").getByText("Player 1234").waitFor();
  };
  console.log(`  the first search: ${await seconds(search)}`);
  await many.locator("[name^=delete]").first().click();
  console.log(`  deleting one: ${(await timeClick(many, "[name=yes]", ".matches:empty")).toFixed(0)} ms`);

  const old = await newPage();
  await old.evaluate((entries) => void Object.assign(localStorage, entries), asReleased(matches(MIGRATED)));
  const ready = await start(old, url);
  console.log(
    `  with ${MIGRATED} to migrate: ready in ${ready.toFixed(0)} ms, and the list in ${(await openList(old)).toFixed(0)} ms`,
  );
  await browser.close();
  host.close();
}
