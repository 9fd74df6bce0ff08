// A button that hands something to the system's share sheet, or where there is none to the clipboard.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shareOrCopy } from "../../platform/sharing.js";
import type { AllWords } from "../../strings/index.js";
import { Row } from "./displays.js";

interface Props {
  words: AllWords;
  name: string;
  label: string;
  text: string;
  url: string | undefined;
}

export function Share({ words, name, label, text, url }: Props): JSX.Element {
  const [outcome, setOutcome] = useState<"shared" | "copied" | "refused">();
  const whole = url ? `${text}\n${url}` : text;
  return (
    <div class="sharing">
      <Row name={name} icon="share" label={label} onClick={() => void shareOrCopy(text, url).then(setOutcome)} />
      <p class="quiet" role="status">
        {outcome === "copied" && words.readyToPaste}
        {outcome === "refused" && words.copyYourself}
      </p>
      {outcome === "refused" && <code dir="auto">{whole}</code>}
    </div>
  );
}
