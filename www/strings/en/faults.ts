// Why an input was refused, in English.

import type {
  Expected,
  Fault,
  FileFault,
  IdFault,
  TranscriptFault,
  NoDouble,
  SetupFault,
  TextFault,
} from "../../generated/app.js";
import { table } from "./table.js";
import { isolated, roll, worded, type Wordings } from "../format.js";

const quoted = (text: string): string => `“${isolated(text)}”`;

const expectations: Wordings<Expected> = {
  text: "text",
  "some-text": "text that is not empty",
  flag: "true or false",
  number: "a number",
  whole: ({ least, most }) => `a whole number from ${least} to ${most}`,
  "one-of": ({ choices }) => `one of: ${choices.join(", ")}`,
  roll: "two dice from 1 to 6, as in 6-5",
  score: "White’s points and Black’s, as in 2-3",
  object: "an object",
  list: "a list",
  move: "a move",
};

const texts: Wordings<TextFault> = {
  "unknown-word": ({ word }) => `${quoted(word)} is unreadable.`,
  "too-large": ({ number }) => `${number} is too large.`,
  "no-such-point": ({ number }) => `There is no point ${number}.`,
  "point-missing-before": ({ sign }) => `A point is missing before ${quoted(sign)}.`,
  "point-missing-at-end": "A point is missing at the end.",
  "needs-two-sides": "It needs two sides with one “|” between them.",
  "lists-borne-off": "Checkers that are borne off are left out.",
  "needs-count": ({ point }) => `“${point}x” needs a count of 1 or more.`,
  "too-many-checkers": ({ count }) => `A side has ${count} checkers, and the most is 15.`,
  "needs-target": ({ from }) => `${from} needs a point to go to, as in 13/8.`,
  "bad-repeat": "A repeat is 1 to 4 in brackets, as in 8/5(2).",
  "other-roll": ({ written, rolled }) => `It is written for ${roll(written)}, and the roll is ${roll(rolled)}.`,
};

const setups: Wordings<SetupFault> = {
  "no-bar": ({ variant }) => `${table.variants[variant]} has no bar.`,
  "no-pins": ({ variant }) => `${table.variants[variant]} has no pins.`,
  "loose-pin": ({ point }) => `The pinned checker on ${point} must be alone, under a free opposing checker.`,
  "shared-point": ({ point, mirrored }) => `Both sides are on one point: ${point} for one, ${mirrored} for the other.`,
  "already-over": "The game is already over.",
  deadlock: "The sides block each other for good.",
};

const noDoubles: Record<NoDouble, string> = {
  "no-cube": "This match has no doubling cube.",
  crawford: "Nobody may double in the Crawford game.",
  "not-owner": "The other side owns the cube.",
  "at-most": "The cube stops at 64.",
  "too-early": "Nobody may double before the first move.",
  declined: "The player has chosen to roll.",
};

const ids: Record<IdFault, string> = {
  "not-found": "It has no XGID and no GNU Backgammon ID.",
  "bad-xgid": "The XGID is damaged or cut short.",
  "bad-match-id": "The Match ID is damaged or cut short.",
  "cube-too-high": "Its cube is above 64.",
  beaver: "It holds a beaver, which is not played here.",
};

const mats: Wordings<TranscriptFault> = {
  "no-games": "It is no match file: it has no game.",
  "too-long": "The match is to more than 99 points.",
  "no-length": "The match’s length is not given, so it is taken to have no end.",
  "wrong-score": "The score does not follow from the games before it.",
  "wrong-cube": "The double is not to twice the cube’s value.",
  unreadable: ({ text }) => `${quoted(text)} is unreadable.`,
  "after-the-end": "The match is already over, so the games from here on are left out.",
  "unread-line": "The line cannot be read as a row, and is left out.",
  "second-match": "Another match begins here, and is left out.",
  "other-variation": ({ name }) => `The match is of ${quoted(name)}, which is not played here.`,
  jacoby: "The Jacoby rule is not played here. The games keep their scores, but the coach counts every gammon.",
  "no-score": "The score before this game is not given.",
  "cut-short": ({ cause }) => `${faultText(cause)} The game is kept up to here, with its result.`,
  "illegal-play": "The play is illegal. It stands as it is written, and is not rated.",
  "blocked-play": "The play lands on a point that the opponent holds, so that checker is left where it was.",
  "unsure-starter": "Nothing shows whose move this is, so it is taken as the left player’s.",
  "unsure-winner": ({ winner }) =>
    `The file leaves in doubt who won, so it is taken to be the ${winner === "white" ? "left" : "right"} player.`,
  "unsure-points": ({ points }) => `The file leaves this game’s points in doubt, so they are taken as ${points}.`,
};

const files: Record<FileFault, string> = {
  empty: "It is empty.",
  sgf: "It is an .sgf file, and not .mat text.",
  xg: "It is the text of an .xg file. Open the file itself.",
  "damaged-sgf": "It is an .sgf file that is damaged or cut short.",
  "other-game": "It is an .sgf file of another game than backgammon.",
  "damaged-xg": "It is an .xg file that is damaged or cut short.",
  "damaged-zip": "It is a zip that is damaged, cut short or locked with a password.",
  "too-much": "It holds far more than any match.",
  "too-many-files": "There are more than 100,000 files. Import them in parts.",
  "files-too-large": "The files are larger than 20 GB in all. Import them in parts.",
  zip: "It is a zip. Unpack it, and open a file from it.",
  "gnu-text": "It is GNU Backgammon’s text export, which cannot be opened here. Export the match as .mat.",
  "not-text": "It is not a text file.",
  "lines-joined": "It is a match whose lines have been run together. Open the file itself.",
  unknown: "It holds no match, ID or position.",
};

const faults: Wordings<Fault> = {
  "must-be": ({ name, expected }) => `${quoted(name)} must be ${worded(expectations, expected)}.`,
  "no-such-option": ({ name }) => `There is no option ${quoted(name)}.`,
  "too-long": ({ name, most }) => `${quoted(name)} is longer than ${most.toLocaleString("en")} characters.`,
  "roll-needs-position": "A roll needs a position to go with it.",
  "nothing-to-ask": "A quiz needs a roll, or a cube that can be turned.",
  "no-move-to-ask": "No checker can move with this roll, so there is nothing to ask.",
  "no-cube-in": ({ variant }) => `${table.variants[variant]} has no doubling cube.`,
  "not-crawford": "The Crawford game needs the cube, and a side that is one point from winning the match.",
  "cube-in-crawford": "The cube cannot have been turned in the Crawford game.",
  "no-randomness": "This browser gives no random numbers, so a seed must be given.",
  "unreadable-position": ({ cause }) => worded(texts, cause),
  "bad-id": ({ cause }) => ids[cause],
  unplayable: ({ cause }) => worded(setups, cause),
  "unreadable-move": ({ cause }) => worded(texts, cause),
  "illegal-move": ({ text, dice, cause }) =>
    `${text || "A pass"} is not legal with ${roll(dice)}. ${table.refusals[cause]}.`,
  "ambiguous-move": ({ text, routes }) => `${text} could be ${routes.join(" or ")}.`,
  "roll-needed": "The dice are real, so the roll must be entered.",
  "not-manual": "A roll can be entered only with real dice.",
  "not-the-set-roll": ({ due, given }) => `The first roll is set to ${roll(due)}, not ${roll(given)}.`,
  "not-the-seeds-roll": ({ due, given }) => `The seed gives ${roll(due)}, not ${roll(given)}.`,
  "link-missing": "A roll needs a link that a distant player has not shown.",
  "wrong-link": "A link of the dice does not fit its chain.",
  "wrong-phase": "That cannot be done at that moment of the match.",
  "out-of-turn": ({ side }) => `It is not ${table.sides[side]}’s turn.`,
  "nothing-to-undo": "There is no step to take back.",
  "cannot-double": ({ cause }) => noDoubles[cause],
  "not-doubled": "Nobody has doubled.",
  unanswered: "The double must be taken or dropped first.",
  "bad-save": ({ action, cause }) => (action ? `At action ${action}: ` : "") + faultText(cause),
  "save-too-large": "It is larger than 8 MB.",
  "export-too-large": "It is larger than 200 MB.",
  "not-json": "It is not JSON, or is cut short.",
  newer: "It is from a newer version of the game.",
  missing: ({ name }) => `It has no ${quoted(name)}.`,
  "wrong-seed": "Its seed does not fit its commitment.",
  "unreadable-action": "The action is unreadable.",
  "not-for-mat": "A .mat file holds only Shesh Besh, played from the set-up.",
  "bad-mat": ({ cause }) => worded(mats, cause),
  "bad-file": ({ cause }) => files[cause],
  "not-for-id": "An XGID holds only Shesh Besh.",
  "bad-net": table.fixed.netFailed,
};

export function faultText(fault: Fault): string {
  return worded(faults, fault);
}
