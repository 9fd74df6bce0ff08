// Uses what the release's docs added to the npm package. It is compiled with --strict, and run in Node.

import init, { Bot, Game } from "shesh-besh";
import type * as Engine from "shesh-besh";
import "shesh-besh/element";

function same(actual: unknown, expected: unknown): void {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) throw new Error(`got ${JSON.stringify(actual)}`);
}

function codeOf(call: () => unknown): Engine.ErrorCode | undefined {
  try {
    call();
  } catch (error) {
    return (error as Engine.EngineError).code;
  }
}

await init();

const match = new Game({ matchTo: 5, cube: true, position: "6x2 | 6x2 5", score: { white: 1, black: 2 }, seed: "abc" });
match.double();
same(match.state().cube, { value: 1, owner: null, offered: true, canDouble: false, crawford: false });
same([match.state().phase, match.state().turn, codeOf(() => match.roll())], ["roll", "white", "wrong-phase"]);
match.take();
same([match.state().cube?.owner, match.state().cube?.value], ["black", 2]);

const owned = new Game({ matchTo: 9, cube: true, position: "6x2 | 6x2 5", cubeValue: 2, cubeOwner: "white", seed: "abc" });
owned.double();
owned.drop();
same(owned.state().score, { white: 2, black: 0 });

const score = { white: 4, black: 0 };
const isCrawford = (crawford?: boolean) => new Game({ matchTo: 5, cube: true, score, crawford }).state().cube?.crawford;
same([isCrawford(), isCrawford(false)], [true, false]);

const opened = new Game({ playOpening: true, seed: "abc" });
const dice = opened.roll();
same([...dice].sort(), [...opened.state().opening.slice(-1)[0]].sort());
opened.apply(opened.legalMoves()[0]);
const { game, names, warnings } = Game.fromMat(opened.toMat({ white: "Layla", black: "Omar" }));
same([game.history(), names, warnings], [opened.history(), { white: "Layla", black: "Omar" }, []]);
same(codeOf(() => Game.fromMat("no match")), "bad-mat");

const manual = new Game({ dice: "manual", first: "white", seed: "abc" });
manual.roll([6, 5]);
manual.unroll();
manual.roll([3, 1]);
manual.apply("31: 8/5 6/5");
same(new Proxy(manual, {}).state().lastMove?.text, "8/5 6/5");

const XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:2:1:0:7";
const pasted = Game.fromId(`Your move? ${XGID}:10`, { seed: "abc" });
same([pasted.state().dice, pasted.state().score, pasted.toXgid().startsWith(XGID)], [[5, 2], { white: 2, black: 1 }, true]);
same(new Game({ position: "4HPwATDgc/ABMA" }).state().pips, { white: 167, black: 167 });

const bot = await Bot.load("shesh-besh");
const { noDouble, take, drop } = bot.analyseCube(new Game({ matchTo: 0, cube: true, position: "6 | 1" }), { plies: 2 });
same([noDouble, take, drop].map((equity) => equity.toFixed(1)), ["0.5", "1.0", "1.0"]);
const { loss, decisions, pr, luck } = bot.review(match).black;
same([decisions, typeof loss, typeof pr, typeof luck], [1, "number", "number", "number"]);

/** Only compiled: there is no page in Node. */
export function watch(show: (value: string | number | boolean | null | undefined) => void): void {
  const element = document.createElement("shesh-besh");
  element.addEventListener("cube", ({ detail }) => show(detail.cube?.value ?? element.side));
  element.addEventListener("answer", ({ detail }) => [detail.text, detail.best, detail.loss, detail.correct].forEach(show));
  element.addEventListener("step", ({ detail }) => show(detail.game + detail.turn));
  element.addEventListener("edit", ({ detail }) => show(detail?.position));
}

console.log("done");
