// The one place where anything is opened, and where the match or its position is taken out.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Exports } from "../../generated/app.js";
import type { Extras } from "../../platform/load-extras.js";
import { linkTo } from "../../platform/links.js";
import type { AllWords } from "../../strings/index.js";
import { Copyable, Row } from "../widgets/displays.js";
import { FileOpener, type Opening, Outcome } from "../widgets/file-opener.js";
import { Frame } from "../widgets/frame.js";
import { GameChoices, TextArea, TextField } from "../widgets/inputs.js";
import { Share } from "../widgets/share.js";
import { useExtras } from "../widgets/use-extras.js";
import type { Beside } from "./import.js";

interface Props {
  words: AllWords;
  exports: Exports;
  pageUrl: URL | undefined;
  /** What was dropped or pasted on the table, to be opened at once. */
  brought: Blob | string | undefined;
  onSave: () => void;
  onSaveMat: (extras: Extras) => void;
  onOpen: (brought: Blob | string, beside: Beside) => Promise<Opening>;
  onEdit: (extras: Extras) => void;
}

export function Exchange({ words, exports, pageUrl, brought, onSave, onSaveMat, onOpen, onEdit }: Props): JSX.Element {
  const [extras, waiting] = useExtras(words);
  const { turn } = exports;
  const problem = useMemo(() => (turn ? extras?.problem(turn) : undefined), [extras, turn]);
  const [variant, setVariant] = useState(exports.variant);
  const [text, setText] = useState("");
  const [roll, setRoll] = useState("");
  const [outcome, setOutcome] = useState({ message: "", opening: {} });
  const open = async (what: Blob | string): Promise<void> => {
    const message = typeof what === "string" ? words.badText : words.badFile;
    setOutcome({ message, opening: await onOpen(what, { variant, roll }) });
  };
  useEffect(() => {
    if (typeof brought === "string") setText(brought);
    if (brought !== undefined) void open(brought);
  }, [brought]);
  return (
    <Frame kind="exchange" title={words.exchange}>
      {waiting}
      {problem && (
        <Share
          words={words}
          name="share"
          label={words.sharePosition}
          text={pageUrl ? words.howWouldYouPlay : problem.text}
          url={pageUrl && linkTo(pageUrl, problem.attributes)}
        />
      )}
      <div class="rows">
        <Row name="save-file" icon="save" label={words.saveFile} onClick={onSave} />
        <Row
          name="mat"
          icon="list"
          label={words.exportMat}
          onClick={exports.fitsMat && !!extras && (() => onSaveMat(extras))}
        />
        <FileOpener label={words.openFile} onPick={(file) => void open(file)} />
        <Row name="editor" icon="pencil" label={words.editor} onClick={!!extras && (() => onEdit(extras))} />
      </div>
      <div class="paste">
        <TextArea
          name="position"
          label={words.pasteAnything}
          placeholder={words.anything}
          value={text}
          onChange={setText}
        />
        {text.trim() && (
          <>
            <details>
              <summary>{words.ifItDoesNotSay}</summary>
              <TextField name="roll" label={words.itsRoll} value={roll} onChange={setRoll} />
              <GameChoices words={words} value={variant} onChange={setVariant} />
            </details>
            <button class="primary" name="play-position" onClick={() => void open(text)}>
              {words.open}
            </button>
          </>
        )}
      </div>
      <Outcome words={words} {...outcome} />
      {problem && (
        <details class="codes">
          <summary>{words.forOtherPrograms}</summary>
          <Copyable words={words} name="position" label={words.thisPosition} text={problem.text} />
          {problem.xgid && <Copyable words={words} name="xgid" label="XGID" text={problem.xgid} />}
          {problem.id && <Copyable words={words} name="position-id" label={words.positionId} text={problem.id} />}
        </details>
      )}
    </Frame>
  );
}
