// What a file, an ID or a link holds that will be left out.

import type { JSX } from "preact";
import type { Warning } from "../../generated/app.js";
import type { AllWords } from "../../strings/index.js";
import { Ask } from "../widgets/ask.js";
import type { LeftOut } from "./kinds.js";

const MOST_SHOWN = 20;

interface Props {
  words: AllWords;
  warnings: Warning[];
  leftOut: LeftOut[];
  onOpen: () => void;
  onCancel: () => void;
}

export function Warnings({ words, warnings, leftOut, onOpen, onCancel }: Props): JSX.Element {
  return (
    <Ask title={words.warnings} yes={words.open} no={words.cancel} onYes={onOpen} onNo={onCancel}>
      {leftOut.map((kind) => (
        <p>{words.leftOut[kind]}</p>
      ))}
      {warnings.slice(0, MOST_SHOWN).map(({ line, fault }) => (
        <p class="error">
          {words.line(line)}
          <small>{words.fault(fault)}</small>
        </p>
      ))}
      {warnings.length > MOST_SHOWN && <p class="quiet">{words.left(warnings.length - MOST_SHOWN)}</p>}
    </Ask>
  );
}
