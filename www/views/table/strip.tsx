// The strip beside the menu: the first screen's links, the hints, what is going on, or the review's graph.

import type { JSX } from "preact";
import type { Strip as StripData, View } from "../../generated/app.js";
import type { Send } from "../../platform/app.js";
import { figure } from "../../strings/format.js";
import type { Language, Words } from "../../strings/index.js";
import { moveText, nameOf, say } from "../../strings/phrases.js";
import { Chart } from "../widgets/chart.js";
import { Icon, IconButton } from "../widgets/icon.js";
import { LanguageButton } from "../widgets/language.js";

interface Props {
  words: Words;
  strip: StripData;
  view: View;
  send: Send;
  onOpen: (dialog: "note" | "share") => void;
  onLanguage: (language: Language) => void;
}

export function Strip({ words, strip, view, send, onOpen, onLanguage }: Props): JSX.Element {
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
  const [isDetailed, canGoBack] = [view.reviewDetails !== null, !view.isAlone || view.isPractice];
  const nextComment = view.reviewPlace?.nextComment ?? null;
  const graph = strip.type === "slider" ? strip.graph : null;
  const label = graph ? words.graph(nameOf(words, graph.name)) : words.moves;
  return (
    <div class="banner">
      {strip.type === "banner" ? (
        <p>{say(words, strip.text)}</p>
      ) : (
        <div class="scrubber">
          {graph && <Chart values={graph.chances} dotted={graph.errors} label={label} />}
          <input
            type="range"
            max={strip.count - 1}
            value={strip.shown}
            aria-label={label}
            onInput={(event) => send({ review: { slide: event.currentTarget.valueAsNumber } })}
          />
          {view.reviewPlace?.commentedSteps.map((step) => (
            <i class="commented" style={`--along: ${step / Math.max(1, strip.count - 1)}`} />
          ))}
        </div>
      )}
      {view.reviewPlace?.hasComments && (
        <IconButton
          icon="comment"
          name="next-comment"
          label={words.nextComment}
          onClick={nextComment === null ? undefined : () => send({ review: { show: nextComment } })}
        />
      )}
      {isDetailed && !view.isAlone && words.note && (
        <IconButton
          icon={view.reviewPlace?.note.isStarred ? "star" : "pencil"}
          name="note"
          label={words.note}
          onClick={() => onOpen("note")}
        />
      )}
      {!view.isAlone && ["review", "problem"].includes(view.screen) && (
        <IconButton icon="share" name="share" label={words.share} onClick={() => onOpen("share")} />
      )}
      {strip.type === "slider" && (
        <IconButton
          icon="list"
          name="details"
          label={words.details}
          isPressed={isDetailed}
          onClick={() => send({ review: { showDetails: !isDetailed } })}
        />
      )}
      {canGoBack && <IconButton icon="close" name="leave" label={words.goBack} onClick={() => send({ go: "back" })} />}
    </div>
  );
}
