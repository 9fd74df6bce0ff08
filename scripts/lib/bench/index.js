import { parseArgs } from "node:util";
import { gnubgPath } from "../gnubg.js";

const USAGE = `usage: scripts/bench [PART...] [--games N] [--plies N] [--folder DIR] [--exam FILE]
  games     head to head with GNU Backgammon on paired dice, and CPU time a move (200 games at 2-ply by default)
  review    the review's PR beside GNU Backgammon's on 20 exported games, and how long a review takes
  matches   each player's whole loss beside GNU Backgammon's, on the match files in --folder. Above 2 plies, its
            own 2-ply is measured too
  analysis  CPU time and memory to analyse 100 of the 7-point matches in --folder in the page, beside GNU Backgammon
  cube      CPU time for a cube decision, beside a move's
  cube-exam what close cube decisions lose beside GNU Backgammon's, on tests/exams/cube.jsonl or on --exam
  rollouts  CPU time and standard error of a rollout, beside GNU Backgammon's
  taps      taps a turn in each game, with quick play and without
  start     time until a first visit is ready on a slow phone, beside the time that its bytes need
  library   the start and "My matches" with 5,000 stored matches, beside none and 100
  frames    script time for a frame of animation, with the CPU slowed four times
  actions   script time for an action in the tenth game of a match, and in the hundredth
  remote    time and events for a turn to reach a distant friend, through each relay on this machine (an hour)
  loading   time and memory to load a long match, and one ten times as long
With no part, all are run, but for matches and analysis if there is no folder. For the move generator and the levels, see scripts/train.`;

const PARTS = [
  "games",
  "review",
  "matches",
  "analysis",
  "cube",
  "cube-exam",
  "rollouts",
  "taps",
  "start",
  "library",
  "frames",
  "actions",
  "remote",
  "loading",
];

const NEED_FOLDER = ["matches", "analysis"];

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
        folder: { type: "string" },
        exam: { type: "string", default: "tests/exams/cube.jsonl" },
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
else if (!positionals.every((part) => PARTS.includes(part)) || !(games >= 4) || ![0, 1, 2, 3, 4].includes(plies))
  fail(USAGE);
else {
  const { folder, exam } = values;
  for (const part of positionals.length ? positionals : PARTS.filter((part) => folder || !NEED_FOLDER.includes(part))) {
    if (NEED_FOLDER.includes(part) && !folder) fail(`"${part}" needs --folder`);
    if (["games", "review", "cube-exam", "rollouts", ...NEED_FOLDER].includes(part) && !gnubgPath)
      fail(`"${part}" needs GNU Backgammon: install the package gnubg`);
    await (await import(`./${part}.js`)).default({ games, plies, folder, exam });
  }
}
