// Small line graphs. They stretch to any box, and run the way that the page is read.

import type { JudgedTurn } from "../activities/study.js";
import { svg } from "../element/dom.js";
import type { Side } from "../engine/types.js";

/** `values` are from 0 to 1, and those at `dotted` indices get a dot. */
export function lineGraph(values: number[], dotted: (index: number) => boolean, label: string): SVGElement {
  const at = (value: number, index: number): string =>
    `${values.length > 1 ? (100 * index) / (values.length - 1) : 50} ${100 - 100 * value}`;
  const points = values.map(at);
  return svg(
    "svg",
    { class: "chart", viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
    svg("path", { class: "area", d: `M0 100L${points.join("L")}L100 100z` }),
    svg("path", { class: "middle", d: "M0 50H100" }),
    svg("path", { class: "line", d: `M${points.join("L")}` }),
    svg("path", { class: "dots", d: points.flatMap((point, index) => (dotted(index) ? `M${point}h0` : [])).join("") }),
  );
}

/** One side's chance of winning after each turn of a game, with a dot at each error. */
export function chanceGraph(turns: JudgedTurn[], viewer: Side, label: string): SVGElement {
  const chances = turns.map(({ side, verdict }) => (side === viewer ? verdict.win : 1 - verdict.win));
  return lineGraph(chances, (index) => Boolean(turns[index]?.verdict.mark), label);
}
