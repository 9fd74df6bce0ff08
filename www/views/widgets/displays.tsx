// Rows, tables and text to copy, for the dialogs.

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { AllWords } from "../../strings/index.js";
import { ICONS, type IconName, Strokes } from "./icon.js";

/** The icons that only rows have, which the first screen need not load. */
const ROW_ICONS = {
  phone: "M7 3h10v18H7zM12 8v6M9.5 11.5L12 14l2.5-2.5",
  tea: "M8 4h8q0 4-1.5 6Q17 14 15 17H9q-2-3 .5-7Q8 8 8 4M5 20h14",
  again: "M4 12a8 8 0 1 0 3-6.2L4 9M4 4v5h5",
  folder: "M3 19V5h6l2 3h10v11z",
  plus: "M12 5v14M5 12h14",
  graph: "M3 17l5-6 4 3 8-8M3 21h18",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  die: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  clock: "M12 3a9 9 0 1 0 .1 0M12 7v5l3 3",
  globe: "M12 3a9 9 0 1 0 .1 0M3 12h18M12 3q-7 9 0 18M12 3q7 9 0 18",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  flag: "M5 21V4h13l-3 4 3 4H5",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
};

export type RowIcon = IconName | keyof typeof ROW_ICONS;

/** A row with no action is disabled. */
export function Row(props: {
  name: string;
  part?: string;
  icon: RowIcon;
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
      <Strokes name={props.icon} path={{ ...ICONS, ...ROW_ICONS }[props.icon]} />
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
