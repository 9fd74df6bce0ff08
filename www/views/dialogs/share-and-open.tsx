// The one place where anything is opened, and where the match is taken out as a file.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Row } from "../widgets/displays.js";
import { Frame } from "../widgets/frame.js";
import { GameChoices, TextArea, TextField } from "../widgets/inputs.js";
import { loadExtras } from "../../platform/load-extras.js";
import { usePart } from "../widgets/use-part.js";
import { downloadOrExplain } from "../widgets/downloading.js";
import { useAction } from "../widgets/use-action.js";
import { FilePicker, useImport } from "./import/controls.js";
import type { ImportInput } from "./kinds.js";
import type { DialogProps } from "./props.js";

export function ShareAndOpen(props: DialogProps<"share-and-open">): JSX.Element {
  const { words, app, send } = props;
  const { dropped } = props.dialog;
  const [extras, waiting] = usePart(words, loadExtras);
  const shareable = useMemo(() => app.shareable(), [props.view]);
  const { side, started, fitsMat } = shareable;
  const [variant, setVariant] = useState(shareable.variant);
  const [text, setText] = useState(typeof dropped === "string" ? dropped : "");
  const [roll, setRoll] = useState("");
  const [startImport, outcome] = useImport(props);
  const open = (inputs: ImportInput[], shouldAnalyse = false): void =>
    startImport(inputs, { defaults: { variant, side, roll }, shouldAnalyse });
  useAction(() => dropped !== undefined && open([dropped].flat()), [dropped]);
  const saveMat = fitsMat && !!extras && (() => downloadOrExplain(props, extras.toMat(app.record()), started, "mat"));
  return (
    <Frame kind="share-and-open" title={words.shareAndOpen}>
      {waiting}
      <Row name="share" icon="share" label={words.sharePosition} onClick={() => props.open({ kind: "share" })} />
      <div class="rows">
        <Row
          name="save-file"
          icon="save"
          label={words.saveFile}
          onClick={() => downloadOrExplain(props, app.record(), started, "json")}
        />
        <Row name="mat" icon="list" label={words.exportMat} onClick={saveMat} />
        <FilePicker label={words.openFile} onPick={open} />
        <Row name="editor" icon="pencil" label={words.editor} onClick={() => send({ go: "editor" })} />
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
            <div class="rows">
              <button class="primary" name="play-position" onClick={() => open([text])}>
                {words.open}
              </button>
              <button name="analyse" onClick={() => open([text], true)}>
                {words.analyse}
              </button>
            </div>
          </>
        )}
      </div>
      {outcome}
    </Frame>
  );
}
