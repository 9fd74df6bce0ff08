import type { JSX } from "preact";

/** Strokes on a grid of 24. */
export const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14 6l-6 6 6 6",
  forward: "M10 6l6 6-6 6",
  tick: "M5 13l5 5 9-11",
  sun: "M12 8a4 4 0 1 0 .1 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  list: "M9 7h11M9 12h11M9 17h11M4 7h.1M4 12h.1M4 17h.1",
  cap: "M2 10l10-5 10 5-10 5zM6 12v5q6 4 12 0v-5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  comment: "M3 4h18v13H10l-4 4v-4H3zM11 7.5l3 3-3 3",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  save: "M12 4v11M8 11l4 4 4-4M5 20h14",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return <Strokes name={name} path={ICONS[name]} />;
}

export function Strokes({ name, path }: { name: string; path: string }): JSX.Element {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function IconButton(props: {
  icon: IconName;
  label: string;
  name?: string;
  isPressed?: boolean;
  /** With no action, the button is disabled. */
  onClick: (() => void) | undefined;
}): JSX.Element {
  return (
    <button
      class="square"
      name={props.name}
      aria-label={props.label}
      aria-pressed={props.isPressed}
      title={props.label}
      disabled={!props.onClick}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
    </button>
  );
}
