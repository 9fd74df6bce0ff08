// The board's colours, as a page sets them. Extensions such as Dark Reader rewrite the colours of a style sheet, and would
// make the sides alike. They cannot overrule an important declaration on the element itself.

import type { JSX } from "preact";
import type { Palette, Side } from "../generated/table.js";

type Colour = Exclude<keyof Palette, "font">;

const USUAL: Record<Colour, string> = {
  frame: "#452615",
  field: "#94602f",
  "dark-point": "#6c2617",
  "light-point": "#ead9b4",
  pearl: "#f6f0e2",
  brass: "#d9a845",
  target: "#5fd3b8",
  white: "#f1e6cb",
  black: "#2b1d1a",
};

/** A declaration for a `style`. */
export function painted(property: string, colour: Colour): string {
  return `${property}: var(--shesh-besh-${colour}, ${USUAL[colour]}) !important;`;
}

/** Each has one of the custom properties as its colour, which resolves it and tells when it changes. */
export function Swatches(): JSX.Element {
  const swatch = (colour: Colour): JSX.Element => (
    <i class="swatch" data-colour={colour} style={painted("color", colour)} />
  );
  return <>{(Object.keys(USUAL) as Colour[]).map(swatch)}</>;
}

/** A side's badge. Without a label it is an ornament. */
export function Checker({ side, label }: { side: Side; label?: string }): JSX.Element {
  return (
    <i
      class={`checker ${side}`}
      style={painted("background-color", side)}
      role={label ? "img" : undefined}
      aria-label={label}
    />
  );
}
