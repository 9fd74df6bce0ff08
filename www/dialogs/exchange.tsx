// Matches to and from files, and positions to and from text and links.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Exports, type Fault, type Problem, type Variant, VARIANTS } from "../generated/table.js";
import { readText } from "../services/files.js";
import type { AllWords } from "../strings/index.js";
import { Copyable, Row } from "../ui/displays.js";
import { Frame } from "../ui/frame.js";
import { Choices, ErrorLine, TextField } from "../ui/inputs.js";

interface Props {
  words: AllWords;
  exports: Exports;
  pageUrl: URL | undefined;
  onSave: (format: "json" | "mat") => void;
  onOpen: (record: string) => Fault | undefined;
  onPlay: (variant: Variant, position: string, roll: string) => Fault | undefined;
}

export function Exchange({ words, exports, pageUrl, onSave, onOpen, onPlay }: Props): JSX.Element {
  const { problem } = exports;
  const [variant, setVariant] = useState(exports.variant);
  const [position, setPosition] = useState("");
  const [roll, setRoll] = useState("");
  const [fileFault, setFileFault] = useState<Fault>();
  const [positionFault, setPositionFault] = useState<Fault>();
  const picker = useRef<HTMLInputElement>(null);
  const openFile = async (input: HTMLInputElement): Promise<void> => {
    const text = input.files?.[0] && (await readText(input.files[0]).catch(() => ""));
    input.value = "";
    if (text !== undefined && input.isConnected) setFileFault(onOpen(text));
  };
  return (
    <Frame kind="exchange" title={words.exchange}>
      <div class="rows">
        <Row name="save-file" icon="save" label={words.saveFile} onClick={() => onSave("json")} />
        <Row name="open-file" icon="share" label={words.openFile} onClick={() => picker.current?.click()} />
        <Row name="mat" icon="list" label={words.exportMat} onClick={exports.fitsMat && (() => onSave("mat"))} />
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,.txt,application/json,text/plain"
        hidden
        onChange={(event) => void openFile(event.currentTarget)}
      />
      <ErrorLine words={words} message={words.badFile} fault={fileFault} />
      {problem && <Copyable words={words} name="position" label={words.thisPosition} text={problem.position} />}
      {problem?.id && <Copyable words={words} name="position-id" label={words.positionId} text={problem.id} />}
      {problem && pageUrl && (
        <Copyable words={words} name="link" label={words.link} text={linkTo(pageUrl, exports.variant, problem)} />
      )}
      <TextField name="position" label={words.pastePosition} value={position} onChange={setPosition} />
      <TextField name="roll" label={words.itsRoll} value={roll} onChange={setRoll} />
      <Choices name="game" label={words.game} all={VARIANTS} value={variant} onChange={setVariant}>
        {(each) => words.variants[each]}
      </Choices>
      <ErrorLine words={words} message={words.badPosition} fault={positionFault} />
      <button class="primary" name="play-position" onClick={() => setPositionFault(onPlay(variant, position, roll))}>
        {words.play}
      </button>
    </Frame>
  );
}

function linkTo(page: URL, variant: Variant, { position, first, roll }: Problem): string {
  const query = new URLSearchParams({ variant, position, first, side: first, ...(roll && { roll: roll.join("-") }) });
  return new URL(`?${query.toString()}`, page).href;
}
