// Uses every export of the npm package as it was released. It is compiled with --strict, and run in Node.

import init, { Bot, Game } from "shesh-besh";
import type * as Engine from "shesh-besh";
import "shesh-besh/element";
import type { SheshBeshElement, SheshBeshEvents, State } from "shesh-besh/element";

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

const options: Engine.GameOptions = { variant: "shesh-besh", matchTo: 3, triple: true, winnerStarts: true, seed: "abc" };
const game = new Game(options);
const dice: Engine.Dice = game.roll();
same(dice, [6, 3]);
const [step]: Engine.Step[] = game.legalSteps();
game.step(step);
game.undo();
game.step({ from: 24, to: 18 });
game.step({ from: 13, to: 10, die: 3 });
game.confirm();
game.roll();
const move: Engine.Move | undefined = game.legalMoves().find(({ text }) => text === "8/5 6/5");
game.apply(move ?? "");
game.resign();
const result: Engine.Result | null = game.state().result;
const phase: Engine.Phase = game.state().phase;
const winner: Engine.Side | null | undefined = result?.winner;
same([winner, result?.points, phase], ["black", 2, "game-over"]);
game.nextGame();
const turns: Engine.Turn[][] = game.history();
same([turns[0][0].side, turns[0][0].dice, turns[0][0].text, turns[1]], ["white", [6, 3], "24/18 13/10", []]);
same(game.toMat({ white: "Layla" }).includes("Layla : 0"), true);
same(Game.load(game.save()).state(), game.state());
game.free();

const variant: Engine.Variant = "mahbousa";
const roll = [5, 2] as const;
const problem = new Game({ variant, position: "١٣ | 17 6", first: "black", roll, dice: "manual" });
problem.roll(roll);
problem.apply("13/8*/6");
const state: Engine.State = problem.state();
const pips: Record<Engine.Side, number> = state.pips;
same([state.variant, state.matchTo, state.turn, state.position], ["mahbousa", 1, "white", "17 6 | 6"]);
same([state.dice, state.steps, state.opening, state.seed, state.commitment.length], [null, [], [], null, 64]);
same([state.board.black[6], state.pinned.white, pips.white, state.score.black], [1, [], 23, 0]);
same(state.lastMove?.text, "13/8*/6");

const bot = await Bot.load("shesh-besh");
const opening = new Game({ matchTo: 0, dice: "manual" });
opening.roll([3, 1]);
same(bot.choose(opening, 6).text, "8/5 6/5");
const [best]: Engine.Analysis[] = bot.analyse(opening, { plies: 1 });
same([best.text, best.plies, best.equity > 0, best.win > 0.5, best.winMars > best.loseMars], ["8/5 6/5", 1, true, true, true]);
opening.apply(best);
bot.free();

same(codeOf(() => new Game({ matchTo: 100 })), "bad-option");
same(codeOf(() => new Game({ position: "6x16 | 6" })), "bad-position");
same(codeOf(() => opening.roll()), "bad-dice");
same(codeOf(() => opening.nextGame()), "wrong-phase");
same(codeOf(() => Game.load("{}")), "bad-save");
same(codeOf(() => problem.toMat()), "unsupported");
same(codeOf(() => new Game({ seed: "x".repeat(1001) })), "too-long");

/** Only compiled: there is no page in Node. */
export function watch(onState: (state: State | null) => void): void {
  const element: SheshBeshElement = document.createElement("shesh-besh");
  element.addEventListener("match-over", (event: SheshBeshEvents["match-over"]) => onState(event.detail));
  element.addEventListener("click", () => onState(element.state));
  // @ts-expect-error There is no such game.
  new Game({ variant: "chess" });
}

console.log("done");
