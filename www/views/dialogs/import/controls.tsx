// The button that takes files, and the words on what came of an import.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PositionDefaults } from "../../../generated/app.js";
import { isolated } from "../../../strings/format.js";
import type { AllWords } from "../../../strings/index.js";
import { Row } from "../../widgets/displays.js";
import { reveal } from "../../widgets/inputs.js";
import { useIsMounted } from "../../widgets/use-is-mounted.js";
import type { DialogProps } from "../props.js";
import { type ImportState, runImport } from "./run.js";

/** Returns a function that imports files or a text, and what to show of the last import. */
export function useImport(
  props: DialogProps,
  defaults: Partial<PositionDefaults> = {},
): [(inputs: (Blob | string)[]) => void, JSX.Element] {
  const [state, setState] = useState<ImportState & { isText?: boolean }>({});
  const isOpen = useIsMounted();
  const start = (inputs: (Blob | string)[]): void =>
    void runImport(inputs, defaults, props, (state) => {
      if (isOpen.current) setState({ ...state, isText: typeof inputs[0] === "string" });
      else if (state.failure === "notImported") props.notify({ about: state.failure });
    });
  return [start, <Outcome words={props.words} {...state} />];
}

export function FilePicker({ label, onPick }: { label: string; onPick: (files: File[]) => void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const pick = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) onPick(files);
  };
  return (
    <>
      <Row name="open-file" icon="folder" label={label} onClick={() => picker.current?.click()} />
      {/* With `accept`, some phones hide every .json file. */}
      <input
        ref={picker}
        part="open-file"
        type="file"
        multiple
        hidden
        onChange={(event) => pick(event.currentTarget)}
      />
    </>
  );
}

/** Both live regions are there from the start, so that screen readers notice what comes into them. */
function Outcome(props: ImportState & { words: AllWords; isText?: boolean }): JSX.Element {
  const { words, refused, progress, report, failure } = props;
  const counts = (["added", "known", "unreadable"] as const).filter((kind) => report?.[kind] || kind === "added");
  return (
    <>
      <p class="error" role="alert">
        {refused?.map(({ file, fault }) => (
          <span>
            {`${file ? `${isolated(file)}: ` : ""}${props.isText ? words.badText : words.badFile}`}
            <small ref={reveal}>{fault && words.fault(fault)}</small>
          </span>
        ))}
        {failure && <span ref={reveal}>{words[failure]}</span>}
      </p>
      {progress !== undefined && (
        <progress
          ref={(bar) => bar?.scrollIntoView({ block: "nearest" })}
          value={progress}
          aria-label={words.importAll}
        />
      )}
      <p class="import-report" role="status">
        {report && (
          <span ref={reveal}>
            {counts.map((kind) => `${words.importCounts[kind]}: ${report[kind]}.`).join(" ")}
            {report.hasProgress && ` ${words.progressAdded}`}
          </span>
        )}
      </p>
    </>
  );
}
