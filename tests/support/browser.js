import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach } from "node:test";
import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, chromiumPath } from "../../scripts/lib/programs.js";
import { Player } from "./player.js";
import { seedRandomness } from "./seeding.js";
import { serve } from "./server.js";

export const DESKTOP = { viewport: { width: 1280, height: 760 } };
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
export const SET_UP = "24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5";
/** What the menu opens in a match, besides a new one. */
export const MENU_DIALOGS = "more cafe sheet matches learn rules fair-dice share share-and-open settings resign".split(
  " ",
);

/** The slowest test takes under two minutes on two cores. */
const TIME_LIMIT_MS = 300_000;
const SCRIPT = '<script type="module" src="/game/shesh-besh.js"></script>';

export function launch(...flags) {
  return chromium.launch({ executablePath: chromiumPath, args: [...CHROMIUM_FLAGS, ...flags] });
}

/**
 * Gives a test file a browser and a host. Each test's tabs are closed after it or at its time limit, and an uncaught error in
 * one fails it. Their randomness follows from the test's name and from SEED in the environment.
 */
export function useBrowser({ timeLimit = TIME_LIMIT_MS } = {}) {
  const [contexts, errors] = [[], []];
  const closeTabs = () => Promise.all(contexts.splice(0).map((context) => context.close()));
  let testName, tabs, timer;
  const site = {
    /** A fresh profile. Motion is off unless asked for, which keeps the tests quick. */
    async profile(options = {}) {
      const context = await site.browser.newContext({
        ...DESKTOP,
        locale: "en-GB",
        reducedMotion: "reduce",
        serviceWorkers: "block",
        ...options,
      });
      context.on("weberror", (error) => errors.push(error.error()));
      const newPage = context.newPage.bind(context);
      context.newPage = async () => {
        const [seed, page] = [[process.env.SEED, testName, tabs++].join(), await newPage()];
        await page.addInitScript(seedRandomness, seed);
        return page;
      };
      contexts.push(context);
      return context;
    },
    async visit(url, options = {}) {
      const page = await (options.newPage ? options : await site.profile(options)).newPage();
      await page.goto(url);
      return new Player(page);
    },
    /** The full page with these query parameters, once it can be played. `options` may be a profile. */
    async open(query = {}, options = {}) {
      return (await site.visit(`${site.host.game}?${new URLSearchParams(query)}`, options)).ready();
    },
    /** A page of someone else's, in a sub-folder. */
    async embed(body, { script = SCRIPT, headers, root = 'lang="en"', device, address = "post/" } = {}) {
      site.host.pages[`/blog/${address.split("?")[0]}index.html`] = {
        body: `<!doctype html><html ${root}><meta name="viewport" content="width=device-width">${script}${body}`,
        headers,
      };
      return site.visit(`${site.host.origin}/blog/${address}`, device);
    },
    /** A position between two people, with its roll made. */
    async rolled(position, roll, query = {}, options = {}) {
      const player = await site.open({ position, roll, opponent: "human", ...query }, options);
      await player.press("roll");
      return player;
    },
  };
  before(async () => Object.assign(site, { browser: await launch(), host: await serve() }));
  beforeEach(({ name }) => {
    [testName, tabs] = [name, 0];
    timer = setTimeout(() => {
      errors.push(new Error("the test ran out of time"));
      closeTabs();
    }, timeLimit);
  });
  afterEach(async () => {
    clearTimeout(timer);
    await closeTabs();
    Object.assign(site.host, { pages: {}, requests: [], isDown: false });
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    site.host.close();
    await site.browser.close();
  });
  return site;
}
