// Which matches with a distant friend the page listens for, though they are not on the table.

import { summarize } from "#app-wasm";
import type { Matches } from "./matches.js";

/** Relays limit the connections from one address. */
const MOST = 6;
const DAY_MS = 86_400_000;
/** A finished one may have a last turn to send, or an offer of a rematch to hear. */
const DAYS = { underWay: 14, over: 2 };

/** The addresses of the latest. Unless `areAllWanted`, those that have lain still for long are left out. */
export function watchedIn(matches: Matches, areAllWanted = false): string[] {
  const glances = matches.all().flatMap(({ text }) => (text.includes('"address"') && summarize(text)) || []);
  glances.sort((one, other) => other.lastPlayed - one.lastPlayed);
  const addresses = glances.flatMap(({ address, isOver, lastPlayed }) => {
    const isRecent = Date.now() - lastPlayed < DAYS[isOver ? "over" : "underWay"] * DAY_MS;
    return address && (isRecent || areAllWanted) ? address : [];
  });
  return [...new Set(addresses)].slice(0, MOST);
}
