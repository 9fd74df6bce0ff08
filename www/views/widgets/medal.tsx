// An eight-pointed medal: a level's emblem, or the prize of a win.

import type { JSX } from "preact";
import type { Level } from "../../generated/app.js";

/** Strokes on a grid of 24. The levels have the things of a café, from a glass of tea up. */
const EMBLEMS = [
  "M8 5h8q0 4-1.5 6Q17 15 15 18H9q-2-3 .5-7Q8 9 8 5M5 20h14",
  "M5 11h14q0 7-5 8h-4q-5-1-5-8M10 8q-2-2 0-4M14 8q-2-2 0-4",
  "M9 8h6l-1 4 3 8H7l3-8zM10 8q2-4 4 0M12 3v3M8.5 15Q6 9 3 9M15 10q6 0 2 7",
  "M12 2v3M9 8l3-3 3 3 2 5-2 6H9l-2-6zM7 13h10M12 8v11M8 21h8",
  "M7.5 7h9l2 12h-13zM12 7V5q7 0 8 8",
  "M11 11Q4 11 4 16a4 4 0 0 0 4 4q5 0 5-7l6-6 2 1M11 11l7-6M8.5 15.5h.1",
  "M4 8l4 4 4-7 4 7 4-4-2 10H6zM6 21h12",
];
const PRIZES = {
  win: "M12 3l2.7 6 6.3.6-4.8 4.2 1.5 6.2L12 16.7 6.3 20l1.5-6.2L3 9.6 9.3 9z",
  mars: "M13 2L5 14h6l-1 8 9-13h-6z",
  match: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4q0 5 3 6M17 6h3q0 5-3 6M12 15v5M8 20h8",
};

const star = (tips: number): string =>
  Array.from({ length: 16 }, (_, corner) => {
    const [radius, angle] = [corner % 2 ? 0.82 * tips : tips, (corner * Math.PI) / 8];
    return [12 + radius * Math.sin(angle), 12 - radius * Math.cos(angle)].map((at) => at.toFixed(1)).join();
  }).join(" ");

export function Medal({ of, isEarned = true }: { of: Level | keyof typeof PRIZES; isEarned?: boolean }): JSX.Element {
  return (
    <svg class={`medal${isEarned ? " earned" : ""}`} viewBox="-9 -9 42 42" aria-hidden="true">
      <polygon points={star(20)} />
      <polygon class="rim" points={star(17.2)} />
      <path d={typeof of === "number" ? EMBLEMS[of] : PRIZES[of]} />
    </svg>
  );
}
