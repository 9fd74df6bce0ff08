export { playOn } from "../../scripts/lib/sample-matches.js";

/**
 * Plays a match with the cube to its end, or for so many actions, with doubles, answers and resignations that a small
 * seeded generator picks. It gives each game's score before it, and who did what in it.
 */
export function playWithCube(game, seed, actions = Infinity) {
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const games = [{ score: game.state().score, done: [] }];
  for (let state = game.state(); actions-- > 0 && state.phase !== "match-over"; state = game.state()) {
    const note = (action, side = state.turn) => games.at(-1).done.push(`${side} ${action}`);
    if (state.phase === "game-over") {
      game.nextGame();
      games.push({ score: state.score, done: [] });
    } else if (state.cube.offered) {
      const answer = below(3) ? "take" : "drop";
      note(answer, state.turn === "white" ? "black" : "white");
      game[answer]();
    } else if (state.cube.canDouble && !below(12)) {
      note("double");
      game.double();
    } else if (games.at(-1).done.length && !below(90)) {
      game.resign();
    } else {
      note("move");
      game.roll();
      const moves = game.legalMoves();
      game.apply(moves[below(moves.length)]);
    }
  }
  return games;
}
