// A review's slider, with its graph and the marks of its commented turns, and the buttons beside it.

import type { JSX } from "preact";
import { nameOf } from "../../strings/phrases.js";
import type { TimelineProps } from "../table/strip.js";
import { Chart } from "../widgets/chart.js";
import { IconButton } from "../widgets/icon.js";

export function Timeline({ words, slider: { graph, count, shown }, view, send, onNote }: TimelineProps): JSX.Element {
  const { note, hasComments, commentedSteps = [], nextComment = null } = view.reviewPlace ?? {};
  const isDetailed = view.reviewDetails !== null;
  const label = (graph && words.graph?.(nameOf(words, graph.name))) ?? words.moves;
  return (
    <>
      <div class="scrubber">
        {graph && <Chart values={graph.chances} dotted={graph.errors} label={label} />}
        <input
          type="range"
          max={count - 1}
          value={shown}
          aria-label={label}
          onInput={(event) => send({ review: { slide: event.currentTarget.valueAsNumber } })}
        />
        {commentedSteps.map((step) => (
          <i class="commented" style={`--along: ${step / Math.max(1, count - 1)}`} />
        ))}
      </div>
      {hasComments && (
        <IconButton
          icon="comment"
          name="next-comment"
          label={words.nextComment}
          onClick={nextComment === null ? undefined : () => send({ review: { show: nextComment } })}
        />
      )}
      {isDetailed && !view.isAlone && words.note && (
        <IconButton icon={note?.isStarred ? "star" : "pencil"} name="note" label={words.note} onClick={onNote} />
      )}
      <IconButton
        icon="list"
        name="details"
        label={words.details}
        isPressed={isDetailed}
        onClick={() => send({ review: { showDetails: !isDetailed } })}
      />
    </>
  );
}
