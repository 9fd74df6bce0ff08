// A game's lessons, from the aim to playing well.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Chapter, Course, LessonName, Variant } from "../../generated/app.js";
import type { AllWords } from "../../strings/index.js";
import { Frame } from "../widgets/frame.js";
import { Icon } from "../widgets/icon.js";
import { GameChoices } from "../widgets/inputs.js";

interface Props {
  words: AllWords;
  first: Variant;
  courseOf: (variant: Variant) => Course;
  onStart: (variant: Variant, lesson: LessonName) => void;
  onGuided: (variant: Variant) => void;
}

export function Learn({ words, first, courseOf, onStart, onGuided }: Props): JSX.Element {
  const [variant, show] = useState(first);
  const { rules, hasPlayedGuided, playingWell, cube } = courseOf(variant);
  const step = (name: string, label: string, isFinished: boolean, onClick: () => void): JSX.Element => (
    <button class={`row step${isFinished ? " finished" : ""}`} name={name} onClick={onClick}>
      <Icon name={isFinished ? "tick" : "forward"} />
      {label}
      {isFinished && <span class="unseen">{words.finished}</span>}
    </button>
  );
  const chapter = ({ name, isFinished }: Chapter): JSX.Element =>
    step(name, words.lessons[name][0], isFinished, () => onStart(variant, name));
  return (
    <Frame kind="learn" title={words.learn}>
      <GameChoices words={words} value={variant} onChange={show} />
      <h3>{words.rules}</h3>
      <div class="rows">{rules.map(chapter)}</div>
      {step("guided", words.guidedGame, hasPlayedGuided, () => onGuided(variant))}
      <h3>{words.playingWell}</h3>
      <div class="rows">{playingWell.map(chapter)}</div>
      {cube.length > 0 && <h3>{words.theCube}</h3>}
      {cube.length > 0 && <div class="rows">{cube.map(chapter)}</div>}
    </Frame>
  );
}
