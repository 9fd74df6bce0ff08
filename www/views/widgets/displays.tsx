// Rows, tables and text to copy, for the dialogs.

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { AllWords } from "../../strings/index.js";
import { Icon, type IconName } from "./icon.js";

/** A row with no action is disabled. */
export function Row(props: {
  name: string;
  part?: string;
  icon: IconName;
  label: string;
  note?: string;
  onClick: (() => void) | false;
}): JSX.Element {
  return (
    <button
      class="row"
      name={props.name}
      part={props.part}
      disabled={!props.onClick}
      onClick={props.onClick || undefined}
    >
      <Icon name={props.icon} />
      <span>
        {props.label}
        {props.note && <small>{props.note}</small>}
      </span>
    </button>
  );
}

/** The first cell of each row is its heading. */
export function Grid({ head, rows }: { head: string[]; rows: ComponentChildren[][] }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>{head.map((cell) => (cell ? <th scope="col">{cell}</th> : <td />))}</tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr>{cells.map((cell, column) => (column ? <td>{cell}</td> : <th scope="row">{cell}</th>))}</tr>
        ))}
      </tbody>
    </table>
  );
}

/** Text to take elsewhere, with a button that copies it. */
export function Copyable(props: {
  words: AllWords;
  name: string;
  label: string;
  text: string;
  isProse?: boolean;
}): JSX.Element {
  const { words, name, label, text, isProse } = props;
  const [isCopied, setCopied] = useState(false);
  const code = useRef<HTMLElement>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // Where the clipboard is forbidden, the text is left selected for the player to copy.
      if (code.current) getSelection()?.selectAllChildren(code.current);
    }
  };
  return (
    <div class="copyable">
      <h3>{label}</h3>
      <code ref={code} dir={isProse ? undefined : "ltr"} data-name={name}>
        {text}
      </code>
      <button aria-label={`${words.copy}: ${label}`} onClick={() => void copy()}>
        {isCopied ? words.copied : words.copy}
      </button>
    </div>
  );
}
