// A picture of the board in words, for its `alt` text. Points have the numbers that the picture shows.

import { type PictureFacts, type Side, SIDES, type View } from "../../generated/app.js";
import { LANGUAGES } from "../../strings/index.js";
import { asSentences, moveText } from "../../strings/phrases.js";
import { captionLabels, hasScore, matchLabels } from "./picture.js";
import type { ShareWords } from "./words.js";

/** The marks that keep a move's direction. Only a text that runs from the right needs them. */
const DIRECTION_MARKS = /[\u2066-\u2069]/g;
/** Marks where a long move may break across lines on the page. */
const BREAK_HINT = "\u200b";

export function describePicture(words: ShareWords, view: View, facts: PictureFacts): string {
  const { labels, score, made, arrows } = facts;
  const [game = "", ...rules] = matchLabels(words, view);
  // The caption tells of a cube that is on offer.
  const cube = labels.cube?.isOffered ? undefined : labels.cube?.cube;
  const checkersOf = (side: Side): string => {
    const held = labels.places.filter(({ checkers }) => checkers[side]).sort((one, other) => other.number - one.number);
    const stacks = held.map(({ checkers, number, pinned }) =>
      words.checkersOn(checkers[side], number, pinned === side),
    );
    return `${words.sides[side]}: ${stacks.join(words.comma)}`;
  };
  const moves = arrows.filter(Boolean).map((move) => moveText(words, move));
  const sentences = [
    [words.positionOf(game), ...rules].join(words.comma),
    hasScore(view, facts) && words.scoreIs(score.white, score.black),
    captionLabels(words, facts).join(": "),
    made && words.alreadyPlayed(moveText(words, made)),
    cube && words.cube(cube.value, cube.owner ? words.sides[cube.owner] : undefined),
    ...SIDES.map(checkersOf),
    moves.length > 0 && words.arrowsShow(moves),
  ];
  const text = asSentences(sentences.map((sentence) => sentence || "")).replaceAll(BREAK_HINT, "");
  return LANGUAGES[words.code].direction === "rtl" ? text : text.replace(DIRECTION_MARKS, "");
}
