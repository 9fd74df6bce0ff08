import type { JSX } from "preact";

/**
 * A small line graph of values from 0 to 1, with a dot at each of the `dotted` indices. It stretches to any box, and runs
 * the way that the page is read.
 */
export function Chart({ values, dotted, label }: { values: number[]; dotted: number[]; label: string }): JSX.Element {
  const across = (index: number): number => (values.length > 1 ? (100 * index) / (values.length - 1) : 50);
  const points = values.map((value, index) => `${across(index)} ${100 - 100 * value}`);
  return (
    <svg class="chart" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
      <path class="area" d={`M0 100L${points.join("L")}L100 100z`} />
      <path class="middle" d="M0 50H100" />
      <path class="line" d={`M${points.join("L")}`} />
      <path class="dots" d={dotted.map((index) => `M${points[index]}h0`).join("")} />
    </svg>
  );
}
