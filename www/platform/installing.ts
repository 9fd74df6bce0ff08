// Whether the page can be installed, which only the page's own script is in time to hear.

import { wholePageOf } from "./whole-page.js";

/** Safari has no prompt, so there the player is told the way. */
export type Installer = (() => void) | "by-hand";

export function installerOf(element: Element): Installer | undefined {
  const page = wholePageOf(element);
  if (!page?.canGoOffline) return undefined;
  const { installPrompt } = page;
  if (!installPrompt)
    return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0 ? "by-hand" : undefined;
  return () => {
    // A prompt can be used only once.
    page.installPrompt = undefined;
    installPrompt.prompt().catch(() => {});
  };
}
