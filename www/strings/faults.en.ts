// Why an input was refused, in English.

import type { Expected, Fault, SetupFault, TextFault } from "../generated/table.js";
import { en } from "./en.js";
import { isolated, roll, worded, type Wordings } from "./format.js";

const quoted = (text: string): string => `“${isolated(text)}”`;

const expectations: Wordings<Expected> = {
  text: "text",
  "some-text": "text that is not empty",
  flag: "true or false",
  number: "a number",
  whole: ({ least, most }) => `a whole number from ${least} to ${most}`,
  "one-of": ({ choices }) => `one of: ${choices.join(", ")}`,
  roll: "two dice from 1 to 6, as in 6-5",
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
  "no-bar": ({ variant }) => `${en.variants[variant]} has no bar.`,
  "no-pins": ({ variant }) => `${en.variants[variant]} has no pins.`,
  "loose-pin": ({ point }) => `The pinned checker on ${point} must be alone, under a free opposing checker.`,
  "shared-point": ({ point, mirrored }) => `Both sides are on one point: ${point} for one, ${mirrored} for the other.`,
  "already-over": "The game is already over.",
  deadlock: "The sides block each other for good.",
};

const faults: Wordings<Fault> = {
  "must-be": ({ name, expected }) => `${quoted(name)} must be ${worded(expectations, expected)}.`,
  "no-such-option": ({ name }) => `There is no option ${quoted(name)}.`,
  "too-long": ({ name, most }) => `${quoted(name)} is longer than ${most.toLocaleString("en")} characters.`,
  "roll-needs-position": "A roll needs a position to go with it.",
  "no-randomness": "This browser gives no random numbers, so a seed must be given.",
  "unreadable-position": ({ cause }) => worded(texts, cause),
  unplayable: ({ cause }) => worded(setups, cause),
  "unreadable-move": ({ cause }) => worded(texts, cause),
  "illegal-move": ({ text, dice, cause }) =>
    `${text || "A pass"} is not legal with ${roll(dice)}. ${en.refusals[cause]}.`,
  "ambiguous-move": ({ text, routes }) => `${text} could be ${routes.join(" or ")}.`,
  "roll-needed": "The dice are real, so the roll must be entered.",
  "not-manual": "A roll can be entered only with real dice.",
  "not-the-set-roll": ({ due, given }) => `The first roll is set to ${roll(due)}, not ${roll(given)}.`,
  "not-the-seeds-roll": ({ due, given }) => `The seed gives ${roll(due)}, not ${roll(given)}.`,
  "wrong-phase": "That cannot be done at that moment of the match.",
  "out-of-turn": ({ side }) => `It is not ${en.sides[side]}’s turn.`,
  "nothing-to-undo": "There is no step to take back.",
  "bad-save": ({ action, cause }) => (action ? `At action ${action}: ` : "") + enFault(cause),
  "save-too-large": "It is larger than 8 MB.",
  "not-json": "It is not JSON, or is cut short.",
  newer: "It is from a newer version of the game.",
  missing: ({ name }) => `It has no ${quoted(name)}.`,
  "wrong-seed": "Its seed does not fit its commitment.",
  "unreadable-action": "The action is unreadable.",
  "not-for-mat": "A .mat file holds only Shesh Besh, played from the set-up.",
  "bad-net": en.fixed.netFailed,
};

export function enFault(fault: Fault): string {
  return worded(faults, fault);
}
