// Matches to and from files, and positions to and from text and links.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Exports, type Fault, type Variant, VARIANTS } from "../generated/table.js";
import { linkTo, textOfLink } from "../services/links.js";
import type { AllWords } from "../strings/index.js";
import { Copyable, Row } from "../ui/displays.js";
import { FileOpener, type Opening } from "../ui/file-opener.js";
import { Frame } from "../ui/frame.js";
import { Choices, ErrorLine, TextField } from "../ui/inputs.js";

interface Props {
  words: AllWords;
  exports: Exports;
  pageUrl: URL | undefined;
  onSave: (format: "json" | "mat") => void;
  onOpen: (text: string) => Opening;
  onPlay: (variant: Variant, position: string, roll: string) => Fault | undefined;
}

export function Exchange({ words, exports, pageUrl, onSave, onOpen, onPlay }: Props): JSX.Element {
  const { problem } = exports;
  const [variant, setVariant] = useState(exports.variant);
  const [position, setPosition] = useState("");
  const [roll, setRoll] = useState("");
  const [positionFault, setPositionFault] = useState<Fault>();
  const play = (): void => setPositionFault(onPlay(variant, textOfLink(position) ?? position, roll));
  return (
    <Frame kind="exchange" title={words.exchange}>
      <FileOpener words={words} label={words.openFile} onOpen={onOpen}>
        <Row name="save-file" icon="save" label={words.saveFile} onClick={() => onSave("json")} />
        <Row name="mat" icon="list" label={words.exportMat} onClick={exports.fitsMat && (() => onSave("mat"))} />
      </FileOpener>
      {problem && <Copyable words={words} name="position" label={words.thisPosition} text={problem.text} />}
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
      <button class="primary" name="play-position" onClick={play}>
        {words.play}
      </button>
    </Frame>
  );
}
