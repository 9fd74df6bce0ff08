// The position editor's tools, around the table's own board.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Editor } from "#extras-wasm";
import { CHECKERS, type Side, SIDES } from "../../generated/app.js";
import { tell } from "../../platform/host.js";
import { Checker } from "../widgets/colours.js";
import { Copyable } from "../widgets/displays.js";
import { IconButton } from "../widgets/icon.js";
import { Choices } from "../widgets/inputs.js";
import { unlessResting, useRest } from "../widgets/rest.js";
import { EditorOptions } from "./editor-options.js";
import type { StudyActions, StudyWords } from "./means.js";
import { listenToTouches, type Touches } from "./touches.js";

type Brush = Side | "eraser";

interface Props {
  words: StudyWords;
  editor: Editor;
  /** Whether the element is there for the editor alone. */
  isAlone: boolean;
  actions: StudyActions;
}

export function EditorPanel({ words, editor, isAlone, actions: { send, host } }: Props): JSX.Element {
  const [brush, setBrush] = useState<Brush>("white");
  const [{ draft, isRefused }, setState] = useState(() => ({ draft: editor.draft(), isRefused: false }));
  const [showsOptions, showOptions] = useState(false);
  const { fault, problem, attributes, spare, canUndo } = draft;
  /** A change that gives false was refused. */
  const change = (action: () => unknown): void => {
    const isRefused = action() === false;
    const draft = editor.draft();
    setState({ draft, isRefused });
    send((app) => app.sketch(draft.sketch));
  };
  const touches = useRef<Touches>(undefined);
  touches.current = {
    onTouch: (place, isRemoving) => change(() => editor.touch(place, isRemoving ? "eraser" : brush)),
    onCarry: (from, to) => change(() => void editor.carry(from, to, brush)),
  };
  const tools = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [surface, closed] = [
      tools.current?.parentElement?.querySelector<HTMLElement>(".surface"),
      new AbortController(),
    ];
    if (surface) listenToTouches(surface, () => touches.current as Touches, closed.signal);
    return () => closed.abort();
  }, []);
  const undo = (): void => change(() => editor.undo());
  useLayoutEffect(() => {
    const closed = new AbortController();
    const onKey = ({ code, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (code === (ctrlKey || metaKey ? "KeyZ" : "KeyU")) undo();
    };
    tools.current?.parentElement?.addEventListener("keydown", onKey, { signal: closed.signal });
    return () => closed.abort();
  }, [editor]);
  useLayoutEffect(() => {
    if (isAlone) queueMicrotask(() => tell(host, "edit", attributes));
  }, [JSON.stringify(attributes)]);

  const isBare = SIDES.every((side) => spare[side] === CHECKERS);
  const isClearResting = useRest(isBare);
  const hasRunOut = isRefused && brush !== "eraser" && !spare[brush];
  const wrong = SIDES.some((side) => spare[side] === CHECKERS) ? words.isEmpty : fault && words.fault(fault);
  const warning = hasRunOut ? words.noneLeft : wrong;
  return (
    <>
      <div class="tools" ref={tools}>
        <Choices<Brush> name="brush" label={words.brush} all={[...SIDES, "eraser"]} value={brush} onChange={setBrush}>
          {(each) =>
            each === "eraser"
              ? words.eraser
              : [<span aria-hidden="true">+</span>, <Checker side={each} label={words.sides[each]} />]
          }
        </Choices>
        {!isAlone && (
          <IconButton icon="close" name="leave" label={words.goBack} onClick={() => send((app) => app.leave())} />
        )}
      </div>
      <p class={`advice ${warning ? "error" : "quiet"}`} role="status">
        {warning ?? (spare.white + spare.black ? words.howToEdit : words.howToBegin)}
      </p>
      <div class="study scroller" data-open={showsOptions}>
        <h2 class="unseen">{words.captions.editor}</h2>
        <EditorOptions
          words={words}
          draft={draft}
          onChange={(options, isDoubled) => change(() => editor.set(options, isDoubled))}
        />
        {problem && (
          <Copyable words={words} name="position" label={words.thisPosition} text={problem.xgid ?? problem.text} />
        )}
      </div>
      <div class="commands">
        <button name="undo" disabled={!canUndo} onClick={undo}>
          {words.buttons.undo}
        </button>
        <button name="clear" {...unlessResting(isClearResting, () => change(() => editor.clear()))}>
          {isBare ? words.setUp : words.clear}
        </button>
        <button name="options" aria-pressed={showsOptions} onClick={() => showOptions(!showsOptions)}>
          {words.turnAndScore}
        </button>
        {!isAlone && (
          <button
            class="primary"
            name="play-position"
            disabled={!attributes}
            onClick={() => attributes && send((app) => app.startFromEditor(attributes))}
          >
            {words.buttons.play}
          </button>
        )}
      </div>
    </>
  );
}
