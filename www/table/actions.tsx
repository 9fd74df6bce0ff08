// The buttons under the board.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Offer, type Part, PARTS } from "../generated/table.js";
import type { Words } from "../strings/index.js";
import { Icon, type IconName } from "../ui/icon.js";
import { unlessResting, useRest } from "../ui/rest.js";

/** They take turns in one place. */
const PRIMARY: Part[] = ["play", "roll", "confirm", "take", "next", "stop", "retry"];
/** They come up where Undo was, and rest with the primary one. */
const IRREVOCABLE: Part[] = ["double", "drop"];
const PICTURES: Partial<Record<Part, IconName>> = { previous: "back", forward: "forward" };

/** A part with no offer is hidden, and still there for a host's styles and scripts. */
export function Actions(props: {
  words: Words;
  offers: Offer[];
  isCovered: boolean;
  onPress: (part: Part) => void;
}): JSX.Element {
  const { words, offers, isCovered, onPress } = props;
  const [presses, setPresses] = useState(0);
  // It rests after a press too, since End turn stays as it is while the tutor looks.
  const primary = offers.find(({ part }) => PRIMARY.includes(part))?.button;
  const isResting = useRest(`${primary} ${presses}`);
  const action = (part: Part): JSX.Element => {
    const offer = offers.find((each) => each.part === part);
    const [label, picture, isPrimary] = [offer && words.buttons[offer.button], PICTURES[part], PRIMARY.includes(part)];
    const press = (): void => {
      if (isPrimary || IRREVOCABLE.includes(part)) setPresses(presses + 1);
      onPress(part);
    };
    return (
      <button
        // The dialog of a new match has that part too.
        part={part === "play" && (isCovered || !offer) ? undefined : part}
        class={isPrimary ? "primary" : undefined}
        hidden={!offer}
        disabled={!offer?.isEnabled}
        aria-label={picture && label}
        {...unlessResting((isPrimary || IRREVOCABLE.includes(part)) && isResting, press)}
      >
        {picture ? <Icon name={picture} /> : label}
      </button>
    );
  };
  return (
    <div class="actions" role="toolbar">
      {PARTS.map(action)}
    </div>
  );
}
