// A button that takes a file of one match or of many, and what came of that.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Fault } from "../../generated/app.js";
import type { Intake } from "../../platform/storage/library.js";
import type { AllWords } from "../../strings/index.js";
import { Row } from "./displays.js";
import { ErrorLine, reveal } from "./inputs.js";

export interface Opening {
  fault?: Fault;
  intake?: Intake;
  /** Whether something that it takes could not be loaded. */
  isUnloaded?: boolean;
}

export function FileOpener({ label, onPick }: { label: string; onPick: (file: Blob) => void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const pick = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    input.value = "";
    if (file) onPick(file);
  };
  return (
    <>
      <Row name="open-file" icon="folder" label={label} onClick={() => picker.current?.click()} />
      {/* With `accept`, some phones hide every .json file. */}
      <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
    </>
  );
}

/** `message` goes before any fault. */
export function Outcome(props: { words: AllWords; message: string; opening: Opening }): JSX.Element {
  const { words, message } = props;
  const { fault, intake, isUnloaded } = props.opening;
  const counts = (Object.entries(intake?.counts ?? {}) as [keyof Intake["counts"], number][]).filter(
    ([kind, count]) => count || kind === "added",
  );
  return (
    <>
      <ErrorLine words={words} message={message} fault={fault} />
      <p class="intake" role="status">
        {isUnloaded && <span class="error">{words.notFetched}</span>}
        {counts.length > 0 && (
          <span ref={reveal}>
            {counts.map(([kind, count]) => `${words.importCounts[kind]}: ${count}.`).join(" ")}
            {intake?.hasProgress && ` ${words.progressAdded}`}
          </span>
        )}
      </p>
    </>
  );
}
