// Matches for the tests and the benchmarks, as the page stores them.

import init, { Game } from "../../dist/engine.js";

await init();

const HOUR_MS = 3_600_000;

/** Plays a game's match to its end, or for so many turns, with moves that a small seeded generator picks. @param {Game} game */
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

/**
 * Rated matches against the computer, an hour apart, each with a name of its own: `Player 0`, or that of `first`, is the earliest.
 * They all have the same play, since playing thousands would take minutes.
 * @param {number} count
 */
export function records(count, options = {}, first = 0) {
  const game = playOn(new Game({ seed: "library", ...options }));
  const { variant, matchTo, score, phase } = game.state();
  const save = JSON.parse(game.save());
  return Array.from({ length: count }, (_, place) => {
    const index = first + place;
    const time = Date.UTC(2026, 0, 1) + index * HOUR_MS;
    const players = { opponent: index % 7, side: "white", names: { white: `Player ${index}`, black: "" } };
    const pr = { white: 5 + (index % 20), black: 7 };
    const table = {
      version: 1,
      players,
      started: time,
      lastPlayed: time,
      pr,
      summary: { variant, matchTo, score, phase },
    };
    return JSON.stringify({ ...save, table });
  });
}

/** @param {string[]} matches */
export function exportOf(matches) {
  return JSON.stringify({ format: "shesh-besh-matches", version: 1, matches });
}

/** The entries under which 80b2bae kept these records in `localStorage`. @param {string[]} matches */
export function asReleased(matches) {
  return Object.fromEntries(matches.map((record, index) => [`shesh-besh:match:old${index}`, record]));
}
