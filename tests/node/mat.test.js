import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import init, { Game } from "../../dist/engine.js";
import { Gnubg, gnubgPath } from "../../scripts/lib/gnubg.js";
import { playOn, playWithCube } from "../support/matches.js";
import { needing } from "../support/needing.js";

await init();
const SIDES = { X: "white", O: "black" };

function openingWithADouble(options) {
  for (let seed = 0; ; seed++) {
    const [high, low] = new Game({ ...options, seed: `${seed}` }).roll();
    if (high === low) return new Game({ ...options, seed: `${seed}` });
  }
}

/** For each game, the score before it, and each turn's side, dice and starting position. */
function replay(game) {
  const { options, actions } = JSON.parse(game.save());
  const copy = new Game({ seed: options.seed, matchTo: options.matchTo, triple: options.triple });
  const turns = game.history().flat();
  const games = [{ score: copy.state().score, turns: [] }];
  for (const [verb] of actions.map((action) => action.split(" "))) {
    const { turn, dice, position } = copy.state();
    if (verb === "move") games.at(-1).turns.push([turn, dice, position]);
    ({
      roll: () => copy.roll(),
      move: () => copy.apply(turns.shift().text),
      resign: () => copy.resign(),
      next: () => copy.nextGame(),
    })[verb]();
    if (verb === "next") games.push({ score: copy.state().score, turns: [] });
  }
  return games;
}

describe("GNU Backgammon imports", needing(gnubgPath, "GNU Backgammon"), () => {
  let gnubg;
  before(() => (gnubg = new Gnubg()));
  after(() => gnubg.close());

  async function assertImported(game, names) {
    const match = await gnubg.importMat(game.toMat(names));
    const asOurs = ({ player, dice, board }) => [SIDES[player], dice, new Game({ position: board }).state().position];
    const games = match.games.map(({ info, game }) => ({
      score: { white: info["score-X"], black: info["score-O"] },
      turns: game.filter(({ action }) => action === "move").map(asOurs),
    }));
    assert.deepEqual(games, replay(game));
    const [{ info }, { result }] = [match.games.at(-1), game.state()];
    assert.deepEqual([SIDES[info.winner], info["points-won"]], [result?.winner, result?.points]);
    return match;
  }

  test("whole matches with the same moves and score, the first game opening with a double", async () => {
    for (const choices of [1, 2, 3])
      await assertImported(playOn(openingWithADouble({ matchTo: 5, triple: true }), Infinity, choices));
  });

  test("with the triple off, a mars that it would score as a triple, and the games after it", async () => {
    const leftOut = [];
    for (let seed = 0; leftOut.length < 6; seed++) {
      const game = playOn(new Game({ seed: `${seed}`, matchTo: 5 }), Infinity, 1 + seed);
      const [match, ours] = [await gnubg.importMat(game.toMat()), replay(game)];
      const scores = match.games.map(({ info }) => ({ white: info["score-X"], black: info["score-O"] }));
      assert.deepEqual(
        scores,
        ours.map(({ score }) => score),
      );
      const [{ info }, { result }] = [match.games.at(-1), game.state()];
      assert.deepEqual([SIDES[info.winner], info["points-won"]], [result.winner, result.points]);
      leftOut.push(...match.games.filter(({ info }) => info.resigned));
      assert.ok(seed < 60, "no such mars was played");
    }
    assert.ok(leftOut.every(({ info }) => info["points-won"] === 2));
  });

  test("matches with the cube, finished or not, with the same doubles, answers and score", async () => {
    const seen = new Set();
    for (let seed = 1; seed <= 60; seed++) {
      const game = new Game({ seed: `${seed}`, matchTo: 3 + (seed % 9), cube: true, triple: true, playOpening: true });
      const played = playWithCube(game, 7919 * seed, seed % 3 ? Infinity : 3 * seed).filter(({ done }) => done.length);
      const { games } = await gnubg.importMat(game.toMat());
      const read = games.map(({ info, game }) => ({
        score: { white: info["score-X"], black: info["score-O"] },
        done: game
          .filter(({ action }) => action !== "resign")
          .map(({ player, action }) => `${SIDES[player]} ${action}`),
      }));
      assert.deepEqual(read.slice(0, played.length), played, game.toMat());
      const [{ info }, { result }] = [games.at(-1), game.state()];
      assert.deepEqual([SIDES[info.winner], info["points-won"]], [result?.winner, result?.points], game.toMat());
      played.flatMap(({ done }) => done).forEach((action) => seen.add(action));
    }
    assert.equal(seen.size, 8);
  });

  test("a match whose last game was cut short, or has a beaver or a set position, with the same score", async () => {
    const cutShort = `15 point match
      Game 1
      A : 5                          B : 12
      1) 31: 8/5 6/5                 42: 7/3 6/4
      2)  Doubles => 2               Takes
      3) 21: 13/10                   Doubles => 4
      4)  Takes                      21: 13/10
           Wins 8 points`;
    const imports = ["beaver", "set-position"].map(
      (name) => new URL(`../fixtures/imports/${name}.mat`, import.meta.url),
    );
    const scores = [];
    for (const text of [cutShort, ...imports.map((file) => readFileSync(file, "utf8"))]) {
      const written = Game.fromMat(text).game.toMat({ white: "7 point match" });
      const { score, result } = Game.fromMat(written).game.state();
      const { info } = (await gnubg.importMat(written)).games.at(-1);
      assert.deepEqual([SIDES[info.winner], info["points-won"]], [result.winner, result.points], written);
      scores.push(`${score.white}-${score.black}`);
    }
    assert.deepEqual(scores, ["13-12", "0-4", "1-0"]);
  });

  test("resignations, before and after a roll", async () => {
    const game = playOn(new Game({ seed: "resigning", matchTo: 7 }), 5);
    game.resign();
    playOn(game, 4).roll();
    game.resign();
    assert.ok((await assertImported(game)).games.every(({ info }) => info.resigned));
  });

  test("a player's name as a name, whatever is in it", async () => {
    for (const [given, read] of [
      ["ليلى", "ليلى"],
      ["Game 2", "Game 2"],
      ["a : 9\n 1) 65: 24/13", "a ∶ 9  1) 65∶ 24/13"],
      ["; [Site] #%s", "⁏ [Site] ＃%s"],
      ["Wins 3 points", "Wins 3 points"],
      ["ع".repeat(24), "ع".repeat(15)],
    ]) {
      const match = await assertImported(playOn(new Game({ seed: "names" }), 6), { white: given, black: `${read}!` });
      assert.equal(match["match-info"].X.name, read);
    }
  });
});

test("what .mat cannot hold is refused", () => {
  for (const options of [{ variant: "mahbousa" }, { position: "6 | 6" }]) {
    assert.throws(() => new Game(options).toMat(), { code: "unsupported" });
  }
});
