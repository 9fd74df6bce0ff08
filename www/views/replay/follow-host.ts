// Tells the app what the page around a replay says: which turns it comments on, and which decision to show.

import type { TurnId } from "../../generated/app.js";
import type { Send } from "../../platform/app.js";
import { SHOW_DECISION } from "../../platform/host.js";
import { turnOf } from "./author-notes.js";

export function followHost(host: Element, send: Send, closed: AbortSignal): void {
  const inOrder = (one: TurnId, other: TurnId): number => one.game - other.game || one.turn - other.turn;
  const tellTurns = (): void =>
    send({ authorsTurns: [...host.children].flatMap((child) => turnOf(child) ?? []).sort(inOrder) });
  const observer = new MutationObserver(tellTurns);
  observer.observe(host, { childList: true });
  closed.addEventListener("abort", () => observer.disconnect());
  tellTurns();
  const show = (event: Event): void => send({ review: { show: (event as CustomEvent<number>).detail } });
  host.addEventListener(SHOW_DECISION, show, { signal: closed });
}
