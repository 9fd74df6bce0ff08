// The buttons under the board: the row, and those that stand by the status.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type PanelButton, type Part, PARTS } from "../../generated/app.js";
import type { Words } from "../../strings/index.js";
import { Icon, type IconName } from "../widgets/icon.js";
import { unlessCoolingDown, useCooldown } from "../widgets/cooldown.js";

/** The primary buttons take turns in one place, and the focus goes to them by itself. An answer to a double is never one. */
const PRIMARY: Part[] = ["play", "roll", "confirm", "next", "stop", "retry"];
/** These buttons cannot be undone, so they share the primary button's cooldown. */
const IRREVOCABLE: Part[] = ["double", "drop", "take"];
const PICTURES: Partial<Record<Part, IconName>> = { previous: "back", forward: "forward" };

interface Props {
  words: Words;
  buttons: PanelButton[];
  isCovered: boolean;
  onPress: (part: Part) => void;
}

/** A part with no button is hidden, and still there for a host's styles and scripts. */
export function Actions({ words, buttons, isCovered, onPress }: Props): JSX.Element {
  const [presses, setPresses] = useState(0);
  // A press starts the cooldown too, since End turn stays as it is while the tutor checks the move.
  const primary = buttons.find(({ part }) => PRIMARY.includes(part))?.button;
  const isPrimaryCoolingDown = useCooldown(`${primary} ${presses}`);
  const offerOf = (part: Part): PanelButton | undefined => buttons.find((each) => each.part === part);
  const isByStatus = (part: Part): boolean => offerOf(part)?.isByStatus ?? false;
  const action = (part: Part): JSX.Element => {
    const commits = PRIMARY.includes(part) || IRREVOCABLE.includes(part);
    const press = (): void => {
      if (commits) setPresses(presses + 1);
      onPress(part);
    };
    return (
      <Action
        key={part}
        {...{ words, part, isCovered }}
        offer={offerOf(part)}
        isCoolingDown={commits && isPrimaryCoolingDown}
        onPress={press}
      />
    );
  };
  return (
    <>
      <div class="status-actions">{PARTS.filter(isByStatus).map(action)}</div>
      <div class="actions" role="toolbar">
        {PARTS.filter((part) => !isByStatus(part)).map(action)}
      </div>
    </>
  );
}

/** A button, with a cooldown when it has just come or has just changed its meaning. */
function Action(props: {
  words: Words;
  part: Part;
  offer: PanelButton | undefined;
  isCovered: boolean;
  isCoolingDown: boolean;
  onPress: () => void;
}): JSX.Element {
  const { words, part, offer, isCovered } = props;
  const hasChanged = useCooldown(offer?.button, { isNew: offer?.isByStatus });
  const [label, picture] = [offer && words.buttons[offer.button], PICTURES[part]];
  return (
    <button
      // The dialog of a new match has that part too.
      part={part === "play" && (isCovered || !offer) ? undefined : part}
      class={PRIMARY.includes(part) ? "primary" : undefined}
      hidden={!offer}
      disabled={!offer?.isEnabled}
      aria-label={picture && label}
      {...unlessCoolingDown(props.isCoolingDown || hasChanged, props.onPress)}
    >
      {picture ? <Icon name={picture} /> : label}
    </button>
  );
}
