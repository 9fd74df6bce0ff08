// An author's own words, which are the element's children and stay in the page around it, and the notes in a match.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TurnId, View } from "../../generated/app.js";
import { emit } from "../../platform/host.js";
import { TurnNote } from "../widgets/turn-note.js";

/** No match has as many games, and no game as many turns. */
const LARGEST_NUMBER = 1e6;

export function turnOf(child: Element): TurnId | undefined {
  const [game, turn] = [Number(child.getAttribute("data-game") ?? 1), Number(child.getAttribute("data-turn"))];
  const isValid = (number: number): boolean => Number.isInteger(number) && number > 0 && number < LARGEST_NUMBER;
  return isValid(game) && isValid(turn) ? { game, turn } : undefined;
}

interface Props {
  view: View;
  host: Element;
  hasAnswered: boolean;
}

/** A replay's comments on the turn on show, or a quiz's words once it has been answered. */
export function AuthorNotes({ view: { reviewPlace, isAlone }, host, hasAnswered }: Props): JSX.Element {
  const { game, turn, hasComments } = reviewPlace ?? {};
  const isDue = (child: Element): boolean =>
    reviewPlace ? turnOf(child)?.game === game && turnOf(child)?.turn === turn : hasAnswered && child.slot === "answer";
  const due = [...host.children].filter(isDue);
  // An author's comment on a turn takes the place of the file's.
  const note = due.length ? undefined : reviewPlace?.note;
  const slot = useRef<HTMLSlotElement>(null);
  useLayoutEffect(() => slot.current?.assign(...due));
  useLayoutEffect(() => {
    slot.current?.parentElement?.scrollTo(0, 0);
    if (isAlone && game) queueMicrotask(() => emit(host, "step", { game, turn }));
  }, [game, turn]);
  // In a replay the notes' room is kept, so that the board does not jump from turn to turn.
  return (
    <div
      class="notes"
      part="notes"
      hidden={!due.length && !hasComments}
      tabIndex={due.length || note?.comment || note?.text ? 0 : -1}
      aria-live="polite"
    >
      <slot ref={slot} />
      {note && <TurnNote note={note} />}
    </div>
  );
}
