// The strip beside the menu: the first screen's links, the hints, what is going on, or the review's graph.

import type { JSX } from "preact";
import type { Extra, Standing } from "../../generated/app.js";
import { figure } from "../../strings/format.js";
import type { Language, Words } from "../../strings/index.js";
import { moveText, nameOf, say } from "../../strings/phrases.js";
import { Chart } from "../widgets/chart.js";
import { Icon, IconButton } from "../widgets/icon.js";
import { LanguageButton } from "../widgets/language.js";

interface Props {
  words: Words;
  extra: Extra;
  onPick: (index: number) => void;
  isDetailed: boolean;
  onDetails: () => void;
  /** Nothing, if there is nothing to go back to. */
  onLeave: (() => void) | undefined;
  /** Asked for only on the first screen. */
  standing: () => Standing;
  onDaily: () => void;
  onLanguage: (language: Language) => void;
}

export function Strip(props: Props): JSX.Element {
  const { words, extra, standing, isDetailed, onPick, onDetails, onLeave, onDaily, onLanguage } = props;
  if (extra.type === "welcome") {
    const { attempt, streak } = standing();
    return (
      <div class="banner">
        <button name="daily" onClick={onDaily}>
          <Icon name={attempt.isSolved ? "tick" : "sun"} />
          <span>
            {words.daily}
            {streak > 0 && <small>{words.streak(streak)}</small>}
          </span>
        </button>
        <LanguageButton words={words} onPick={onLanguage} />
      </div>
    );
  }
  if (extra.type === "hints") {
    return (
      <div class={`hints${extra.hints.some(({ text }) => text in words.cubeActions) ? " named" : ""}`}>
        {extra.hints.map(({ text, evaluation }, index) => (
          <button key={text} aria-pressed={index === extra.shown} onClick={() => onPick(index)}>
            <b>{moveText(words, text)}</b>
            <span>{figure(evaluation)}</span>
          </button>
        ))}
      </div>
    );
  }
  const graph = extra.type === "slider" ? extra.graph : null;
  const label = graph ? words.graph(nameOf(words, graph.name)) : words.moves;
  return (
    <div class="banner">
      {extra.type === "banner" ? (
        <p>{say(words, extra.text)}</p>
      ) : (
        <div class="scrubber">
          {graph && <Chart values={graph.chances} dotted={graph.errors} label={label} />}
          <input
            type="range"
            max={extra.count - 1}
            value={extra.shown}
            aria-label={label}
            onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
          />
        </div>
      )}
      {extra.type === "slider" && (
        <IconButton icon="list" name="details" label={words.details} isPressed={isDetailed} onClick={onDetails} />
      )}
      {onLeave && <IconButton icon="close" name="leave" label={words.goBack} onClick={onLeave} />}
    </div>
  );
}
