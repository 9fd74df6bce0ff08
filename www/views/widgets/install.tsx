import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Installer } from "../../platform/installing.js";
import type { AllWords } from "../../strings/index.js";
import { Row } from "./displays.js";

/** The offer to install. It goes once it has been used, or gives way to the steps that the player must take. */
export function Install({ words, installer }: { words: AllWords; installer: Installer }): JSX.Element | null {
  const [isUsed, setUsed] = useState(false);
  if (isUsed) return installer === "by-hand" ? <p role="status">{words.installByHand}</p> : null;
  const install = (): void => {
    if (installer !== "by-hand") installer();
    setUsed(true);
  };
  return <Row name="install" icon="phone" label={words.install} onClick={install} />;
}
