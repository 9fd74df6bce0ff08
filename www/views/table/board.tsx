// The canvas, and the buttons that lie over it for keys and screen readers.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type BoardLabels,
  type PanelButton,
  type Ornament,
  type Overlay,
  type Part,
  type Place,
  type Rect,
  SIDES,
} from "../../generated/app.js";
import type { Words } from "../../strings/index.js";
import { Swatches } from "../widgets/colours.js";
import { unlessCoolingDown, useCooldown } from "../widgets/cooldown.js";

const PLACES = [...Array.from({ length: 24 }, (_, index) => `point-${index + 1}`), "bar", "off"];
/** The overlay, and where the canvas lies in its room. */
export type Geometry = Overlay & Rect;

interface Props {
  words: Words;
  labels: BoardLabels;
  board: Ornament;
  geometry?: Geometry;
  /** What a tap on the cube presses, if anything. */
  cubeUse: PanelButton | undefined;
  onPress: (part: Part) => void;
}

export function Board({ words, labels, board, geometry, cubeUse, onPress }: Props): JSX.Element {
  const { places, side, dice, diceUse, preferredDie, isMoving, isDragging, isRolling, cube } = labels;
  // The cube has a cooldown like the buttons, or a double tap would skip the tutor.
  const [cubePresses, setCubePresses] = useState(0);
  const isCubeCoolingDown = useCooldown(`${cubeUse?.part} ${cubePresses}`);
  const pressCube = (): void => {
    setCubePresses(cubePresses + 1);
    if (cubeUse) onPress(cubeUse.part);
  };
  // To roll or end the turn, keys and screen readers have the buttons under the board.
  const dieRole = (pips: number): JSX.IntrinsicElements["button"] =>
    diceUse === "pick"
      ? { "aria-label": words.dieFirst(pips), "aria-pressed": pips === preferredDie }
      : diceUse === "swap" && pips !== preferredDie
        ? { "aria-label": words.dieFirst(pips) }
        : { "aria-hidden": true, tabIndex: -1 };
  return (
    <div class="board" part="board">
      <div
        class={`surface${isDragging ? " dragging" : ""}`}
        // In a toolbar a screen reader passes the arrows and the letters on to the game.
        role="toolbar"
        aria-label={words.board}
        data-rolling={isRolling || undefined}
        style={box(geometry)}
        data-dice-use={diceUse}
      >
        <canvas aria-hidden="true" />
        {places.map((place, index) => (
          <button
            class={`place${place.isMovable ? " movable" : ""}${place.isTarget ? " target" : ""}`}
            part={PLACES[index]}
            data-place={index}
            style={box(geometry?.places[side][index])}
            aria-label={describe(words, place)}
            aria-pressed={place.isSelected || undefined}
            // Tab visits what can be played, and the arrow keys reach the rest.
            tabIndex={place.isMovable || place.isTarget || (index === 0 && !isMoving) ? 0 : -1}
          >
            {place.grip > 0 && (
              <i
                class="grip"
                style={box(geometry?.grips[side][index]?.[place.grip - 1], geometry?.places[side][index])}
              />
            )}
          </button>
        ))}
        {(dice ?? [0, 0]).map((pips, index) => (
          <button
            class="die"
            part={`die-${index + 1}`}
            data-die={index}
            style={box(geometry?.dice[side][index])}
            hidden={!diceUse}
            {...dieRole(pips)}
          />
        ))}
        {cube && (
          <button
            class="cube"
            part="cube"
            style={box(geometry?.cube[cube.spot])}
            aria-label={[
              words.cube(cube.cube.value, cube.cube.owner ? words.sides[cube.cube.owner] : undefined),
              cubeUse ? words.buttons[cubeUse.button] : [],
            ]
              .flat()
              .join(words.comma)}
            disabled={!cubeUse}
            {...unlessCoolingDown(isCubeCoolingDown, pressCube)}
          />
        )}
      </div>
      <Swatches board={board} />
    </div>
  );
}

function box(rect: Rect | undefined, inside = { x: 0, y: 0 }): string | undefined {
  return (
    rect &&
    `left: ${rect.x - inside.x}px; top: ${rect.y - inside.y}px; width: ${rect.width}px; height: ${rect.height}px`
  );
}

function describe(words: Words, { number, checkers, pinned, isMovable, isTarget }: Place): string {
  const stacks = SIDES.filter((side) => checkers[side]).map((side) =>
    words.stack(checkers[side], side, pinned === side),
  );
  const state = isTarget ? [words.placeStates.target] : isMovable ? [words.placeStates.movable] : [];
  return `${words.place(number)}: ${[...(stacks.length ? stacks : [words.placeStates.empty]), ...state].join(words.comma)}`;
}
