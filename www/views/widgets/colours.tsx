// The board's colours, as a page sets them. Extensions such as Dark Reader rewrite the colours of a style sheet, and would
// make the sides alike. They cannot overrule an important declaration on the element itself.

import type { JSX } from "preact";
import type { Ornament, Palette, Side } from "../../generated/app.js";
import { FONT } from "../../platform/fonts.js";

type Colour = Exclude<keyof Palette, "font" | "ornament">;

const INLAY: Record<Colour, string> = {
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

const BOARDS: Record<Ornament, Record<Colour, string>> = {
  inlay: INLAY,
  tiles: { ...INLAY, frame: "#1b2f52", field: "#c7ab7c", "dark-point": "#2c5a9c", "light-point": "#b4572f" },
  plain: { ...INLAY, frame: "#5a4330", field: "#7b8275", "dark-point": "#565f55", "light-point": "#aeb3a0" },
};

/** A declaration for a `style`. A colour that the page has set counts on every board. */
export function painted(property: string, colour: Colour, board: Ornament = "inlay"): string {
  return `${property}: var(--shesh-besh-${colour}, ${BOARDS[board][colour]}) !important;`;
}

/** Each swatch has one custom property as its colour, so the canvas can read the colour and hear when it changes. */
export function Swatches({ board }: { board: Ornament }): JSX.Element {
  const swatch = (colour: Colour): JSX.Element => (
    <i class="swatch" data-colour={colour} style={painted("color", colour, board)} />
  );
  return <>{(Object.keys(INLAY) as Colour[]).map(swatch)}</>;
}

/** The colours of the swatches in `box`, for the painter. */
export function paletteIn(box: ParentNode, ornament: Ornament): Palette {
  const swatches = [...box.querySelectorAll<HTMLElement>(".swatch")];
  const colours = swatches.map((swatch) => [swatch.dataset.colour, getComputedStyle(swatch).color]);
  return { ...(Object.fromEntries(colours) as Palette), font: `${FONT}, system-ui, sans-serif`, ornament };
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
