import { parseArgs } from "node:util";
import { gnubgPath } from "../gnubg.js";

const USAGE = `usage: scripts/bench [PART...] [--games N] [--plies N]
  games    head to head with GNU Backgammon on paired dice, and CPU time a move (200 games at 2-ply by default)
  review   the review's PR beside GNU Backgammon's on 20 exported games, and how long a review takes
  frames   script time for a frame of animation, with the CPU slowed four times
  actions  script time for an action in the tenth game of a match, and in the hundredth
  loading  time and memory to load a long match, and one ten times as long
With no part, all are run. For the move generator and the levels, see scripts/train.`;

const PARTS = ["games", "review", "frames", "actions", "loading"];

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        games: { type: "string", default: "200" },
        plies: { type: "string", default: "2" },
        help: { type: "boolean" },
      },
    });
  } catch (error) {
    return fail(`${error}\n${USAGE}`);
  }
}

const { values, positionals } = readArguments();
const [games, plies] = [Number(values.games), Number(values.plies)];
if (values.help) console.log(USAGE);
else if (!positionals.every((part) => PARTS.includes(part)) || !(games >= 4) || ![0, 1, 2, 3].includes(plies))
  fail(USAGE);
else {
  for (const part of positionals.length ? positionals : PARTS) {
    if (["games", "review"].includes(part) && !gnubgPath)
      fail(`"${part}" needs GNU Backgammon: install the package gnubg`);
    await (await import(`./${part}.js`)).default({ games, plies });
  }
}
