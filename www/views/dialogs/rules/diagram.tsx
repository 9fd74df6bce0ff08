// A small flat board, or its near half if nothing happens on the far one. White's home is at the bottom right.

import type { JSX } from "preact";
import type { Diagram, Leg } from "./diagrams.js";
import type { Ornament, Side } from "../../../generated/app.js";
import { painted } from "../../widgets/colours.js";

// A point is 10 units wide.
const [DEPTH, HALF, BAR, TRAY] = [27, 34, 65, 136];
const MOST_SHOWN = 3;
const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);
const DIRECTION: Leg[] = [
  [24, 13],
  [13, 12],
  [12, 3],
];

function across(point: number): number {
  const column = point <= 12 ? 12 - point : point - 13;
  return point === 25 ? BAR : point === 0 ? TRAY : 10 * column + (column < 6 ? 5 : 15);
}

/** The near edge is at the bottom, and the middle of the board at 0. */
function down(point: number, depth: number): number {
  return point === 25 ? 0 : point <= 12 ? HALF - depth : depth - HALF;
}

export function DiagramPicture({ diagram, board }: { diagram: Diagram; board: Ornament }): JSX.Element {
  const { white, black, pinned, dice, played = [], refused = [], showsDirection } = diagram;
  const isWhole = showsDirection ?? [white, black].flatMap(Object.keys).some((point) => Number(point) > 12);
  const top = isWhole ? -HALF : -8;
  const fill = (colour: Parameters<typeof painted>[1]): string => painted("fill", colour, board);
  const stack = (side: Side, point: number, count: number): JSX.Element[] =>
    Array.from({ length: Math.min(count, MOST_SHOWN) }, (_, index) => {
      const [x, y] = [across(point), down(point, 5 + 8.5 * (index + Number(side === "white" && point === pinned)))];
      return (
        <>
          <circle class="piece" style={fill(side)} cx={x} cy={y} r={4.5} />
          {count > MOST_SHOWN && index === MOST_SHOWN - 1 && (
            <text style={fill(side === "white" ? "black" : "white")} x={x} y={y + 2}>
              {count}
            </text>
          )}
        </>
      );
    });
  return (
    <svg
      class="diagram"
      style={painted("background", "frame", board)}
      viewBox={`-3 ${top - 3} 147 ${HALF - top + 6}`}
      aria-hidden="true"
    >
      <path style={fill("field")} d={[0, 70].map((x) => `M${x} ${top}h60V${HALF}h-60z`).join("")} />
      <path class="tray" d={`M${TRAY - 4} ${top}h8V${HALF}h-8z`} />
      {POINTS.filter((point) => isWhole || point <= 12).map((point) => (
        <path
          style={fill(point % 2 ? "light-point" : "dark-point")}
          d={`M${across(point) - 4.7} ${down(point, 0)}h9.4L${across(point)} ${down(point, DEPTH)}z`}
        />
      ))}
      {showsDirection && <path class="home" d={`M70.5 ${HALF - 0.5}h59V5h-59z`} />}
      {(["black", "white"] as const).map((side) =>
        Object.entries(diagram[side]).map(([point, count]) => stack(side, Number(point), count)),
      )}
      {dice?.map((pips, index) => (
        <g transform={`translate(${24 + 12 * index} ${isWhole ? 0 : -1.5})`}>
          <rect
            class="piece"
            style={fill(index && !played.length ? "black" : "pearl")}
            x={-4.5}
            y={-4.5}
            width={9}
            height={9}
            rx={2}
          />
          <text style={fill(index && !played.length ? "pearl" : "black")} y={2}>
            {pips}
          </text>
        </g>
      ))}
      {refused.map((leg) => (
        <Arrow leg={leg} isRefused />
      ))}
      {(showsDirection ? DIRECTION : played).map((leg) => (
        <Arrow leg={leg} />
      ))}
    </svg>
  );
}

/** The arrow of a refused move ends in a cross. */
function Arrow({ leg: [from, to], isRefused = false }: { leg: Leg; isRefused?: boolean }): JSX.Element {
  const depth = isRefused ? 10 : 16;
  const [x, y, toX, toY] = [across(from), down(from, depth), across(to), down(to, depth)];
  const bow = y === toY ? -Math.sign(y) * Math.min(12, 4 + Math.abs(toX - x) / 5) : 0;
  const [midX, midY] = [(x + toX) / 2, (y + toY) / 2 + bow];
  const barb = (turn: number): string => {
    const angle = Math.atan2(midY - toY, midX - toX) + turn;
    return `M${toX} ${toY}l${4 * Math.cos(angle)} ${4 * Math.sin(angle)}`;
  };
  const end = isRefused ? `M${toX - 2.5} ${toY - 2.5}l5 5m0-5l-5 5` : barb(0.55) + barb(-0.55);
  const path = `M${x} ${y}Q${midX} ${midY} ${toX} ${toY}${end}`;
  return (
    <g class={isRefused ? "trip refused" : "trip"}>
      <path d={path} />
      <path d={path} />
    </g>
  );
}
