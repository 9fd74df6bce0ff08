// The coach's strip: the hints, a lesson's number, or the review's graph.

import type { JSX } from "preact";
import type { Extra } from "../generated/table.js";
import { figure } from "../strings/format.js";
import type { Words } from "../strings/index.js";
import { moveText, nameOf } from "../strings/phrases.js";
import { Chart } from "../ui/chart.js";
import { IconButton } from "../ui/icon.js";

interface Props {
  words: Words;
  extra: Extra;
  onPick: (index: number) => void;
  onLeave: () => void;
}

export function Strip({ words, extra, onPick, onLeave }: Props): JSX.Element {
  if (extra.type === "hints") {
    return (
      <div class="hints">
        {extra.hints.map(({ text, worth }, index) => (
          <button key={text} aria-pressed={index === extra.shown} onClick={() => onPick(index)}>
            <b dir="ltr">{moveText(words, text)}</b>
            <span>{figure(worth)}</span>
          </button>
        ))}
      </div>
    );
  }
  const label = extra.type === "graph" ? words.graph(nameOf(words, extra.graph.name)) : "";
  return (
    <div class="banner">
      {extra.type === "lesson" ? (
        <p>{words.lessonNumber(extra.number, extra.count)}</p>
      ) : (
        <div class="scrubber">
          <Chart values={extra.graph.chances} dotted={extra.graph.errors} label={label} />
          <input
            type="range"
            max={extra.graph.chances.length - 1}
            value={extra.shown}
            aria-label={label}
            onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
          />
        </div>
      )}
      <IconButton icon="close" label={words.buttons.backToMatch} onClick={onLeave} />
    </div>
  );
}
