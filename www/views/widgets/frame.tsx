// The frame of every dialog. It covers only the element, so the page around stays usable.

import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { IconButton } from "./icon.js";
import { DialogExit } from "./dialog-exit.js";

/** A button that takes the focus in a short dialog is described by the element with this ID, or its question is never spoken. */
export const BODY = "dialog-body";

interface Props {
  /** Names the dialog for styles and tests. */
  kind: string;
  title: string;
  /** A control beside the title. */
  corner?: ComponentChildren;
  /** Buttons that stay in view while the rest scrolls. */
  footer?: ComponentChildren;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

export function Frame({ kind, title, corner, footer, onKeyDown, children }: Props): JSX.Element | null {
  const exit = useContext(DialogExit);
  if (!exit) return null;
  const isShort = kind === "ask";
  return (
    <div class={`dialog ${kind}`} role="dialog" aria-label={title} tabIndex={-1} onKeyDown={onKeyDown}>
      <div class="head">
        <h2>{title}</h2>
        {corner}
        <IconButton {...exit} />
      </div>
      <div class="body" id={BODY} tabIndex={0} role="group" aria-label={isShort ? undefined : title}>
        {children}
      </div>
      {footer && <div class="foot">{footer}</div>}
    </div>
  );
}
