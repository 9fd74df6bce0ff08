// Has the browser's Back close a dialog, the review or the editor, on a page that is our own.

import { hasRemoteLink } from "./remote-link.js";

const OURS = "shesh-besh-dialog";

/**
 * One entry is added to the history for all the dialogs. It stays after they close, since going back by script could cut
 * off a navigation that has just begun, and the next Back then passes straight through it.
 */
export class BackButton {
  #isCovered = false;
  #hasEntry = history.state === OURS;

  constructor(closeDialog: () => void, closed: AbortSignal) {
    const onPop = (): void => {
      const hadEntry = this.#hasEntry;
      this.#hasEntry = history.state === OURS;
      // A friend's link that opens in this tab comes as a step in the history too.
      if (!hadEntry || this.#hasEntry || hasRemoteLink(location.hash)) return;
      if (this.#isCovered) closeDialog();
      else history.back();
    };
    addEventListener("popstate", onPop, { signal: closed });
  }

  follow(isCovered: boolean): void {
    this.#isCovered = isCovered;
    if (isCovered && !this.#hasEntry) history.pushState(OURS, "");
    this.#hasEntry ||= isCovered;
  }
}
