// Counts the taps that whole games take in the page. The player makes level 4's moves, and uses no shortcut but quick play's.

import init, { Bot, Game } from "../../../dist/engine.js";
import { openPage } from "./page.js";

/** @typedef {import("../../../dist/engine.js").State} State */
/** @typedef {import("../../../dist/engine.js").Step} Step */

const GAMES = 8;
const WAYS = [
  { name: "as it comes", isQuick: false, playsOut: false },
  { name: "quick play", isQuick: true, playsOut: false },
  { name: "and the race played out", isQuick: true, playsOut: true },
];

/** The table's pauses pass a thousand times as fast. */
function hurry() {
  const later = setTimeout;
  let now = 0;
  Object.assign(window, {
    requestAnimationFrame: (/** @type {FrameRequestCallback} */ draw) => later(() => draw((now += 2_000))),
    cancelAnimationFrame: clearTimeout,
    setTimeout: (/** @type {() => void} */ call, wait = 0) => later(call, wait < 2_000 ? 0 : wait),
  });
}

/** Taps a part, and waits until the table wants another tap. @param {Element} element @param {string} part */
async function tapAndWait(element, part) {
  /** @type {(selector: string) => HTMLElement | null | undefined} */
  const find = (selector) => element.shadowRoot?.querySelector(selector);
  const stateNow = () => /** @type {State} */ (/** @type {Element & { state: unknown }} */ (element).state);
  find(`[part="${part}"]`)?.click();
  // What plays itself does so within a few frames.
  for (let still = 0, last = ""; still < 6 && !stateNow().result;) {
    await new Promise(requestAnimationFrame);
    const seen = JSON.stringify(stateNow());
    const isToRoll = element.getAttribute("quick") === "true" && stateNow().phase === "roll";
    still = seen === last && !isToRoll && stateNow().turn === "white" && !find("[part=stop]:enabled") ? still + 1 : 0;
    last = seen;
  }
  return { state: stateNow(), isRace: Boolean(find("[part=race]:enabled")) };
}

/** The turn as the page has it. @param {State} state */
function turnOf({ variant, position, dice, steps }) {
  const game = new Game({ variant, position, roll: dice ?? undefined });
  game.roll();
  for (const step of steps) game.step(step);
  return game;
}

/** @param {number} point */
const partOf = (point) => (point === 25 ? "bar" : point === 0 ? "off" : `point-${point}`);

/** @param {State["variant"]} variant @param {Bot} bot @param {(typeof WAYS)[number]} way */
async function count(variant, bot, { isQuick, playsOut }) {
  const { page, close } = await openPage(`variant=${variant}&match-to=1&quick=${isQuick}`, {
    reducedMotion: "reduce",
    viewport: { width: 240, height: 320 },
  });
  await page.evaluate(hurry);
  const element = page.locator("shesh-besh");
  let [taps, turns] = [0, 0];
  for (let seed = 0; seed < GAMES; seed++) {
    await element.evaluate((element, seed) => {
      element.setAttribute("seed", `taps ${seed}`);
      return new Promise((ready) => element.addEventListener("ready", () => ready(null), { once: true }));
    }, seed);
    const moves = await element.evaluateHandle((element) => {
      const seen = { count: 0 };
      element.addEventListener(
        "move",
        (event) => (seen.count += Number(/** @type {CustomEvent} */ (event).detail.lastMove.side === "white")),
      );
      return seen;
    });
    let now = await element.evaluate(tapAndWait, "none");
    const tap = async (/** @type {string} */ part) => {
      taps++;
      now = await element.evaluate(tapAndWait, part);
    };
    while (!now.state.result) {
      const isForced = isQuick && now.state.phase === "move" && turnOf(now.state).legalMoves().length === 1;
      if (playsOut && now.isRace) await tap("race");
      else if (isForced) now = await element.evaluate(tapAndWait, "none");
      else if (now.state.phase === "roll") await tap("roll");
      else await move(bot, () => now.state, tap, isQuick);
    }
    turns += await moves.evaluate(({ count }) => count);
  }
  await close();
  return { taps, turns };
}

/** @param {Bot} bot @param {() => State} state @param {(part: string) => Promise<void>} tap @param {boolean} isQuick */
async function move(bot, state, tap, isQuick) {
  const left = [...bot.choose(turnOf(state()), 4).steps].sort((a, b) => b.die - a.die);
  while (left.length) {
    const legal = turnOf(state()).legalSteps();
    const index = left.findIndex(({ from, die }) => legal.some((step) => step.from === from && step.die === die));
    const [{ from, to, die }] = left.splice(index, 1);
    const larger = legal.find((step) => step.from === from && step.die > die);
    if (larger && (isQuick || larger.to === to)) await tap("die-2");
    const made = state().steps.length;
    await tap(partOf(from));
    if (state().result) return;
    if (state().steps.length === made) await tap(partOf(to));
    if (state().result) return;
    if (state().steps.at(-1)?.die !== die) throw new Error(`${from}/${to} was not played in ${state().position}`);
  }
  await tap("confirm");
}

export default async function run() {
  await init();
  console.log(`Taps a turn, in ${GAMES} games against level 3`);
  for (const variant of /** @type {const} */ (["shesh-besh", "mahbousa", "tawla-31"])) {
    const bot = await Bot.load(variant);
    for (const way of WAYS) {
      const { taps, turns } = await count(variant, bot, way);
      console.log(`  ${variant}, ${way.name}: ${(taps / turns).toFixed(2)} in ${turns} turns`);
    }
  }
}
