// The rules, from the aim to the options.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FACTS } from "../../../generated/app.js";
import type { AllWords } from "../../../strings/index.js";
import { DiagramPicture } from "./diagram.js";
import { type Diagram, DIAGRAMS, type Rule } from "./diagrams.js";
import { Frame } from "../../widgets/frame.js";
import { GameChoices } from "../../widgets/inputs.js";
import type { DialogProps } from "../props.js";

export function Rules({ words, view, settings: { board } }: DialogProps): JSX.Element {
  const [shown, show] = useState(view.variant);
  const diagrams: Partial<Record<Rule, Diagram>> = DIAGRAMS[shown];
  const paragraph = ([heading, text]: [string, string]): JSX.Element => (
    <p>
      <b>{heading}. </b>
      {text}
    </p>
  );
  // The words have the rules in their order, and a game has those for which it has a picture.
  const rule = (name: Rule): JSX.Element | undefined =>
    diagrams[name] && (
      <section key={name}>
        {paragraph(words.ruleBook[name])}
        <DiagramPicture diagram={diagrams[name]} board={board} />
      </section>
    );
  const option = (name: keyof AllWords["optionsMean"]): JSX.Element | false =>
    (name !== "triple" || FACTS[shown].hasTriple) &&
    (name !== "tournament" || FACTS[shown].hasCube) &&
    paragraph([words[name], words.optionsMean[name]]);
  return (
    <Frame kind="rules" title={words.rules}>
      <GameChoices words={words} value={shown} onChange={show} />
      {(Object.keys(words.ruleBook) as Rule[]).map(rule)}
      <h3>{words.options}</h3>
      {(Object.keys(words.optionsMean) as (keyof AllWords["optionsMean"])[]).map(option)}
    </Frame>
  );
}
