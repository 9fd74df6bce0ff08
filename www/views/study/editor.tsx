// The position editor's tools, around the table's own board.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type EditorMessage, type EditorView, type Side, SIDES, VARIANTS } from "../../generated/app.js";
import type { Send } from "../../platform/app.js";
import { emit } from "../../platform/host.js";
import { Checker } from "../widgets/colours.js";
import { Copyable } from "../widgets/displays.js";
import { IconButton } from "../widgets/icon.js";
import { Choices } from "../widgets/inputs.js";
import { unlessCoolingDown, useCooldown } from "../widgets/cooldown.js";
import { loadExtras } from "../../platform/load-extras.js";
import { usePart } from "../widgets/use-part.js";
import { ChoiceList } from "./choice-list.js";
import { EditorOptions } from "./editor-options.js";
import { listenToTouches } from "./touches.js";
import type { StudyWords } from "./words.js";

interface Props {
  words: StudyWords;
  editor: EditorView;
  /** Whether the element is there for the editor alone. */
  isAlone: boolean;
  host: Element;
  send: Send;
  onShare: () => void;
}

export function EditorPanel({ words, editor, isAlone, host, send, onShare }: Props): JSX.Element {
  const { brush, advice, fault, save, attributes, isBare, canUndo, list } = editor;
  const edit = (message: EditorMessage): void => send({ editor: message });
  const [showsOptions, showOptions] = useState(false);
  const [extras] = usePart(words, loadExtras);
  const shared = save && extras?.sharedPosition(save);
  const tools = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [layout, closed] = [tools.current?.parentElement, new AbortController()];
    const surface = layout?.querySelector<HTMLElement>(".surface");
    if (surface) listenToTouches(surface, edit, closed.signal);
    const onKey = ({ code, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (code === (ctrlKey || metaKey ? "KeyZ" : "KeyU")) edit("undo");
    };
    layout?.addEventListener("keydown", onKey, { signal: closed.signal });
    return () => closed.abort();
  }, [send]);
  useLayoutEffect(() => {
    if (isAlone) queueMicrotask(() => emit(host, "edit", attributes));
  }, [JSON.stringify(attributes)]);

  const toggleOptions = (): void => {
    showOptions(!showsOptions || list !== null);
    if (list) edit({ analyse: false });
  };
  // The roll is among the options.
  useLayoutEffect(() => void (advice === "needsRoll" && showOptions(true)), [advice]);
  const isClearCoolingDown = useCooldown(isBare);
  const warning = advice === "howToEdit" || advice === "howToBegin" ? fault && words.fault(fault) : words[advice];
  return (
    <>
      <div class="tools" ref={tools}>
        <Choices<Side | "eraser">
          name="brush"
          label={words.brush}
          all={[...SIDES, "eraser"]}
          value={brush ?? "eraser"}
          onChange={(each) => edit({ brush: each === "eraser" ? null : each })}
        >
          {(each) =>
            each === "eraser"
              ? words.eraser
              : [<span aria-hidden="true">+</span>, <Checker side={each} label={words.sides[each]} />]
          }
        </Choices>
        {!isAlone && <IconButton icon="share" name="share" label={words.share} onClick={onShare} />}
        {!isAlone && <IconButton icon="close" name="leave" label={words.goBack} onClick={() => send({ go: "back" })} />}
      </div>
      <p class={`advice ${warning ? "error" : "quiet"}`} role="status">
        {warning ?? (list && !list.cube ? words.pickToSee : words[advice])}
      </p>
      {list && (
        <div class="study position-analysis" data-open="true">
          <ChoiceList
            words={words}
            variant={editor.options.variant ?? VARIANTS[0]}
            list={list}
            send={(choices) => edit({ choices })}
          />
        </div>
      )}
      <div class="study scroller" hidden={Boolean(list)} data-open={showsOptions}>
        <h2 class="unseen">{words.captions.editor}</h2>
        <EditorOptions words={words} editor={editor} set={(set) => edit({ set })} />
        {shared && (
          <Copyable words={words} name="position" label={words.thisPosition} text={shared.xgid ?? shared.text} />
        )}
      </div>
      <div class="commands">
        <button name="undo" disabled={!canUndo} onClick={() => edit("undo")}>
          {words.buttons.undo}
        </button>
        <button name="clear" {...unlessCoolingDown(isClearCoolingDown, () => edit("clear"))}>
          {isBare ? words.setUp : words.clear}
        </button>
        <button name="options" aria-pressed={showsOptions && !list} onClick={toggleOptions}>
          {words.turnAndScore}
        </button>
        {!isAlone && (
          <button
            name="analyse"
            aria-pressed={list !== null}
            disabled={!attributes}
            onClick={() => edit({ analyse: !list })}
          >
            {words.analyse}
          </button>
        )}
        {!isAlone && (
          <button class="primary" name="play-position" disabled={!attributes} onClick={() => edit("play")}>
            {words.buttons.play}
          </button>
        )}
      </div>
    </>
  );
}
