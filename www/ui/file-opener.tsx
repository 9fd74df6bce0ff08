// A button that takes a file of one match or of many, and says what came of it.

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Fault } from "../generated/table.js";
import { readText } from "../services/files.js";
import type { Intake } from "../storage/library.js";
import type { AllWords } from "../strings/index.js";
import { Row } from "./displays.js";
import { ErrorLine, reveal } from "./inputs.js";

export interface Opening {
  fault?: Fault;
  intake?: Intake;
}

/** `children` are the rows that stand before its own. */
export function FileOpener(props: {
  words: AllWords;
  label: string;
  onOpen: (text: string) => Opening;
  children: ComponentChildren;
}): JSX.Element {
  const { words, label, onOpen, children } = props;
  const [{ fault, intake }, setOpening] = useState<Opening>({});
  const picker = useRef<HTMLInputElement>(null);
  const open = async (input: HTMLInputElement): Promise<void> => {
    const text = input.files?.[0] && (await readText(input.files[0]).catch(() => ""));
    input.value = "";
    if (text !== undefined && input.isConnected) setOpening(onOpen(text));
  };
  const counts = (Object.entries(intake ?? {}) as [keyof Intake, number][]).filter(
    ([kind, count]) => count || kind === "added",
  );
  return (
    <>
      <div class="rows">
        {children}
        <Row name="open-file" icon="folder" label={label} onClick={() => picker.current?.click()} />
      </div>
      {/* With `accept`, some phones hide every .json file. */}
      <input ref={picker} type="file" hidden onChange={(event) => void open(event.currentTarget)} />
      <ErrorLine words={words} message={words.badFile} fault={fault} />
      <p class="intake" role="status">
        {counts.length > 0 && (
          <span ref={reveal}>{counts.map(([kind, count]) => `${words.intake[kind]}: ${count}.`).join(" ")}</span>
        )}
      </p>
    </>
  );
}
