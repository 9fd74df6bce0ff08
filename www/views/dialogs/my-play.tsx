// Shows a dialog of "My play", once its part has loaded.

import type { JSX } from "preact";
import { Frame } from "../widgets/frame.js";
import { useAction } from "../widgets/use-action.js";
import { usePart } from "../widgets/use-part.js";
import type { DialogProps } from "./props.js";

export function MyPlayDialog({ words, dialog, loadMyPlay, redraw }: DialogProps<"my-play" | "my-errors">): JSX.Element {
  const [part, waiting] = usePart(words, loadMyPlay);
  // The part brings a frame of its own, in place of the one that has the focus.
  useAction(() => part && redraw(), [part]);
  if (part) return part.dialog(words, dialog.kind === "my-errors" ? dialog : undefined);
  return (
    <Frame kind="my-play" title={words.myPlay}>
      {waiting}
    </Frame>
  );
}
