// The strip beside the menu: the first screen's links, the hints, what is going on, or the review's graph.

import type { FunctionComponent, JSX } from "preact";
import type { Strip as StripData, View } from "../../generated/app.js";
import type { Send } from "../../platform/app.js";
import { figure } from "../../strings/format.js";
import type { Language, Words } from "../../strings/index.js";
import { moveText, say } from "../../strings/phrases.js";
import { Icon, IconButton } from "../widgets/icon.js";
import { LanguageButton } from "../widgets/language.js";

export interface TimelineProps {
  words: Words;
  slider: StripData & { type: "slider" };
  view: View;
  send: Send;
  onNote: () => void;
}

interface Props {
  words: Words;
  strip: StripData;
  view: View;
  send: Send;
  Timeline: FunctionComponent<TimelineProps> | undefined;
  onOpen: (dialog: "note" | "share") => void;
  onLanguage: (language: Language) => void;
}

export function Strip({ words, strip, view, send, Timeline, onOpen, onLanguage }: Props): JSX.Element | undefined {
  if (strip.type === "daily-problem") {
    const { isSolved, streak } = strip;
    return (
      <div class="banner">
        <button name="daily" onClick={() => send({ go: { dailyProblem: view.variant } })}>
          <Icon name={isSolved ? "tick" : "sun"} />
          <span>
            {words.daily}
            {streak > 0 && <small>{words.streak(streak)}</small>}
          </span>
        </button>
        <LanguageButton words={words} onPick={onLanguage} />
      </div>
    );
  }
  if (strip.type === "hints") {
    // The hints' styles load with the coach's words.
    if (!words.reason) return undefined;
    return (
      <div class={`hints${strip.hints.some(({ text }) => text in words.cubeActions) ? " named" : ""}`}>
        {strip.hints.map(({ text, evaluation }, index) => (
          <button key={text} aria-pressed={index === strip.shown} onClick={() => send({ play: { showHint: index } })}>
            <b>{moveText(words, text)}</b>
            <span>{figure(evaluation)}</span>
          </button>
        ))}
      </div>
    );
  }
  return (
    <div class="banner">
      {strip.type === "banner" ? (
        <p>{say(words, strip.text)}</p>
      ) : (
        Timeline && <Timeline {...{ words, view, send }} slider={strip} onNote={() => onOpen("note")} />
      )}
      {!view.isAlone && ["review", "problem"].includes(view.screen) && (
        <IconButton icon="share" name="share" label={words.share} onClick={() => onOpen("share")} />
      )}
      {(!view.isAlone || view.isPractice) && (
        <IconButton icon="close" name="leave" label={words.goBack} onClick={() => send({ go: "back" })} />
      )}
    </div>
  );
}
