// Puts what the app says into words.

import type { CubeAction, Mark, Name, Phrase, Reason, RunningScore } from "../generated/app.js";
import { figure, isolated, ltr, roll } from "./format.js";
import { LANGUAGES, type Words } from "./index.js";
import { remarkText } from "./remarks.js";

export function nameOf(words: Words, name: Name): string {
  switch (name.type) {
    case "you":
      return words.you;
    case "friend":
      return words.friend;
    case "colour":
      return words.sides[name.side];
    case "given":
      return isolated(name.text);
    case "computer":
      return words.regulars[name.level] ?? "";
  }
}

export function moveText(words: Words, text: string): string {
  if (Object.hasOwn(words.cubeActions, text)) return words.cubeActions[text as CubeAction];
  // A line may break after each hit of a long trip, such as 24/20*/16*/12.
  return text ? words.notation(text.replaceAll("*/", "*\u200b/")) : words.pass;
}

export function say(words: Words, phrase: Phrase | null): string {
  // A sentence about the player has a form of its own, with no name in it.
  const other = (name: Name): string | undefined => (name.type === "you" ? undefined : nameOf(words, name));
  // The words for reasons and advice load while the coach thinks.
  const reasonOf = (reason: Reason, name?: string): string => words.reason?.(reason, name) ?? "…";
  const because = (reason: Reason, sentence: ((reason: string) => string | undefined) | undefined): string =>
    isAboutCube(reason) ? reasonOf(reason) : (sentence?.(reasonOf(reason)) ?? "…");
  const marked = (mark: Mark, loss: number): string => `${words.marks[mark]} ${ltr(`(−${loss.toFixed(2)})`)}`;
  switch (phrase?.type) {
    case undefined:
      return "";
    case "fixed":
      return words.fixed[phrase.key];
    case "opened":
      return words.opened(phrase.dice);
    case "against":
      return words.against(phrase.opponent ? nameOf(words, phrase.opponent) : undefined);
    case "starts":
      return words.starts(other(phrase.name));
    case "turn":
      return words.turn(other(phrase.name));
    case "to-play":
      return words.toPlay(phrase.dice);
    case "call":
      return words.call(phrase.dice);
    case "digits":
      return [phrase.name && nameOf(words, phrase.name), phrase.dice && roll(phrase.dice)].filter(Boolean).join(" · ");
    case "rolled":
      return `${nameOf(words, phrase.name)}: ${words.call(phrase.dice)}${words.comma}${roll(phrase.dice)}`;
    case "stepped": {
      const blow = phrase.blow && phrase.blow !== "block" ? words.comma + words.blows[phrase.blow] : "";
      return words.stepped(phrase.from, phrase.to) + blow;
    }
    case "cubed":
      if (phrase.action === "double") return words.doublesTo(phrase.value, other(phrase.name));
      return (phrase.action === "take" ? words.takes : words.drops)(other(phrase.name));
    case "cube-answer":
      return words.cubeAnswer(words.cubeActions[phrase.action]);
    case "take-or-drop":
      return words.takeOrDrop(phrase.value);
    case "won":
      return words.wins(phrase.points, other(phrase.name));
    case "refused":
      return words.refusals[phrase.reason];
    case "move":
      return moveText(words, phrase.text);
    case "wins":
      return (phrase.isMatch ? words.winsMatch : words.winsGame)(other(phrase.name));
    case "scored":
      return words.endings[phrase.ending](phrase.points);
    case "evaluation":
      return figure(phrase.evaluation);
    case "this-move":
      return because(phrase.reason, words.thisMove);
    case "compared":
      return because(phrase.reason, (reason) => words.compared?.(reason, moveText(words, phrase.other)));
    case "better-move":
      return because(phrase.reason, words.betterMove);
    case "first-hint":
      return because(phrase.reason, (reason) => words.firstHint?.(reason, moveText(words, phrase.first)));
    case "better-worth": {
      const compare = phrase.best.isChance ? words.chances : words.expectedPoints;
      return compare ? `${words.betterMove?.()} ${compare(figure(phrase.played), figure(phrase.best))}` : "…";
    }
    case "error": {
      const { name, mark, loss, better, reason } = phrase;
      if (reason && isAboutCube(reason)) return `${marked(mark, loss)}. ${reasonOf(reason)}`;
      const why = reason ? words.comma + words.which(reasonOf(reason, other(name))) : "";
      return `${marked(mark, loss)}. ${words.better}: ${moveText(words, better)}${why}.`;
    }
    case "unrated":
      return words.unrated[phrase.reason];
    case "best": {
      const { text, reason } = phrase;
      if (reason && isAboutCube(reason)) return reasonOf(reason);
      return `${words.best}: ${moveText(words, text)}${reason ? words.comma + words.which(reasonOf(reason)) : ""}.`;
    }
    case "authors":
      return `${words.authors}: ${moveText(words, phrase.text)}.`;
    case "marked":
      return marked(phrase.mark, phrase.loss);
    case "remark": {
      const text = remarkText(words, phrase.remark);
      return text && `${nameOf(words, { type: "computer", level: phrase.remark.level })}: ${text}`;
    }
    case "daily":
      return [words.daily, phrase.streak ? words.streak(phrase.streak) : []].flat().join(" · ");
    case "mistakes":
      return `${words.mistakes} · ${words.left(phrase.left)}`;
    case "drill":
      return `${words.captions.practice} · ${words.left(phrase.left)}`;
    case "lesson-number":
      return words.lessonNumber(phrase.number, phrase.count);
    case "race":
      return words.race?.(phrase.own, phrase.other) ?? "";
    case "lesson-title":
      return words.lessons?.[phrase.lesson][0] ?? LANGUAGES[words.code].loading;
    case "lesson-task":
      return words.lessons?.[phrase.lesson][1] ?? "";
  }
}

/** The matches that each rival has won, in one line. The spaces keep the figures in the order of the names. */
export function matchesLine(
  words: Words,
  { names, matches }: RunningScore,
  called = (name: Name): string => nameOf(words, name),
): string {
  return words.matchesSoFar(`${called(names[0])} (${matches.join(" – ")}) ${called(names[1])}`);
}

/** Words each phrase as a sentence, so that a screen reader pauses between them. */
export function speak(words: Words, phrases: Phrase[]): string {
  return asSentences(phrases.map((phrase) => say(words, phrase)));
}

/** Joins the texts that are not empty, each with a full stop unless it ends a sentence itself. */
export function asSentences(texts: string[]): string {
  return texts
    .filter(Boolean)
    .map((text) => (/[.!?؟]$/.test(text) ? text : `${text}.`))
    .join(" ");
}

/** A reason about the cube is a sentence of its own, and any other is part of one. */
function isAboutCube(reason: Reason): boolean {
  return typeof reason === "object" && "cube" in reason;
}
