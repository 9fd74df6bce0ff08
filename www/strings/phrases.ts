// Puts what the sitting says into words.

import type { Name, Phrase } from "../generated/table.js";
import { figure, isolated, ltr, roll } from "./format.js";
import type { Words } from "./index.js";
import { SPLASH } from "./splash.js";

export function nameOf(words: Words, name: Name): string {
  switch (name.type) {
    case "you":
      return words.you;
    case "colour":
      return words.sides[name.side];
    case "given":
      return isolated(name.text);
    case "computer":
      return words.levels[name.level] ?? "";
  }
}

/** A move always runs from left to right, with the language's own words for the bar and for off. */
export function moveText(words: Words, text: string): string {
  return text ? ltr(text.replace(/bar|off/g, (place) => words.inMoves[place as "bar" | "off"])) : words.pass;
}

export function say(words: Words, phrase: Phrase | null): string {
  // A sentence about the player has a form of its own, with no name in it.
  const other = (name: Name): string | undefined => (name.type === "you" ? undefined : nameOf(words, name));
  switch (phrase?.type) {
    case undefined:
      return "";
    case "fixed":
      return words.fixed[phrase.key];
    case "opened":
      return words.opened(phrase.dice);
    case "starts":
      return words.starts(other(phrase.name));
    case "turn":
      return words.turn(other(phrase.name));
    case "to-play":
      return words.toPlay(phrase.dice);
    case "call":
      return words.call(phrase.dice);
    case "digits":
      return phrase.name ? `${nameOf(words, phrase.name)} · ${roll(phrase.dice)}` : roll(phrase.dice);
    case "rolled":
      return `${nameOf(words, phrase.name)}: ${words.call(phrase.dice)}${words.comma}${roll(phrase.dice)}`;
    case "stepped": {
      const blow = phrase.blow && phrase.blow !== "block" ? words.comma + words.blows[phrase.blow] : "";
      return words.stepped(phrase.from, phrase.to) + blow;
    }
    case "refused":
      return words.refusals[phrase.reason];
    case "move":
      return moveText(words, phrase.text);
    case "wins":
      return (phrase.isMatch ? words.winsMatch : words.winsGame)(other(phrase.name));
    case "scored":
      return words.endings[phrase.ending](phrase.points);
    case "worth":
      return figure(phrase.worth);
    case "this-move":
      return words.thisMove(words.reason(phrase.reason));
    case "better-move":
      return words.betterMove(words.reason(phrase.reason));
    case "first-hint":
      return words.firstHint(words.reason(phrase.reason));
    case "better-worth": {
      const compare = phrase.best.isChance ? words.chances : words.expectedPoints;
      return `${words.betterMove()} ${compare(figure(phrase.played), figure(phrase.best))}`;
    }
    case "slip": {
      const { name, mark, loss, better, reason } = phrase;
      const why = reason ? words.comma + words.which(words.reason(reason, other(name))) : "";
      return `${words.marks[mark]} ${ltr(`(−${loss.toFixed(2)})`)}. ${words.better}: ${moveText(words, better)}${why}.`;
    }
    case "lesson-title":
      return words.lessons?.[phrase.lesson][0] ?? SPLASH[words.code].loading;
    case "lesson-task":
      return words.lessons?.[phrase.lesson][1] ?? "";
  }
}

/** Each as a sentence, so that a screen reader pauses between them. */
export function speak(words: Words, phrases: Phrase[]): string {
  const sentences = phrases.map((phrase) => say(words, phrase)).filter(Boolean);
  return sentences.map((text) => (/[.!?؟]$/.test(text) ? text : `${text}.`)).join(" ");
}
