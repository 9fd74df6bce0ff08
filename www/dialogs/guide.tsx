// The rules, and the list of lessons.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FACTS, type LessonName, type Variant, VARIANTS } from "../generated/table.js";
import type { AllWords } from "../strings/index.js";
import { Frame } from "../ui/frame.js";
import { Choices } from "../ui/inputs.js";

export function Rules({ words, first }: { words: AllWords; first: Variant }): JSX.Element {
  const [shown, show] = useState(first);
  const paragraph = ([heading, text]: [string, string]): JSX.Element => (
    <p>
      <b>{heading}. </b>
      {text}
    </p>
  );
  return (
    <Frame kind="rules" title={words.rules}>
      <Choices name="game" label={words.game} all={VARIANTS} value={shown} onChange={show}>
        {(variant) => words.variants[variant]}
      </Choices>
      {words.ruleBook[shown].map(paragraph)}
      <h3>{words.inAllGames}</h3>
      {words.ruleBook.common.map(paragraph)}
    </Frame>
  );
}

export function Learn({ words, onStart }: { words: AllWords; onStart: (lesson: LessonName) => void }): JSX.Element {
  return (
    <Frame kind="learn" title={words.learn}>
      {VARIANTS.map((variant) => (
        <>
          <h3>{words.variants[variant]}</h3>
          <div class="rows">
            {FACTS[variant].lessons.map((lesson, index) => (
              <button class="row" name={lesson} onClick={() => onStart(lesson)}>
                {`${index + 1}. ${words.lessons[lesson][0]}`}
              </button>
            ))}
          </div>
        </>
      ))}
    </Frame>
  );
}
