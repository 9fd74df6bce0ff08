// Shows the share sheet, once its part has loaded.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loadShare } from "../share/load.js";
import { adoptStyles } from "../widgets/adopt-styles.js";
import { Frame } from "../widgets/frame.js";
import { usePart } from "../widgets/use-part.js";
import type { DialogProps } from "./props.js";

export function ShareDialog({ words, app, host, view, settings }: DialogProps): JSX.Element {
  const [part, waiting] = usePart(words, loadShare);
  useLayoutEffect(() => {
    if (part && host.shadowRoot) adoptStyles(host.shadowRoot, part.css);
  }, [part]);
  // The frame stays while its contents load, and so keeps the focus.
  return (
    <Frame kind="share" title={words.share}>
      {part ? <part.ShareSheet {...{ words, app, host, view, settings }} /> : waiting}
    </Frame>
  );
}
