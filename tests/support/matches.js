/** Plays a game's match to its end, or for so many turns, with moves that a small seeded generator picks. */
export function playOn(game, turns = Infinity, seed = 1) {
  for (let turn = 0; turn < turns && game.state().phase !== "match-over"; turn++) {
    if (game.state().phase === "game-over") game.nextGame();
    game.roll();
    const moves = game.legalMoves();
    seed = (seed * 48271) % 2147483647;
    game.apply(moves[seed % moves.length]);
  }
  return game;
}
