// All that remote play needs from the app and from the stored matches.

import { summarize, type App } from "#app-wasm";
import type { MatchSummary } from "../../generated/app.js";
import { isStoring } from "../storage/keys.js";
import type { Matches } from "../storage/matches.js";
import { watchedIn } from "../storage/watched.js";
import { WebStorage } from "../storage/web-storage.js";

export interface StoredMatch {
  id: string;
  record: string;
  summary: MatchSummary;
}

/** A read of the stored matches must see every save and delete that this tab has begun before it. */
export interface AppLink {
  /** False for an element that is to store nothing. */
  isStoring: boolean;
  /** The record of the match on the table. */
  recordInPlay(): string;
  /** Brings the match on the table up to this record. Returns false if the record is of another match. */
  hear(record: string): boolean;
  /** Puts a match on the table. `id` names it if it is stored already; if it is also in play, the app only returns to it. */
  openMatch(record: string, id?: string): void;
  /** The stored matches of one invitation: the first, and its rematches. */
  storedMatches(address: string): Promise<StoredMatch[]>;
  /** The addresses of the latest remote matches. Unless `areAllWanted`, those not played for long are left out. */
  watchedAddresses(areAllWanted: boolean): Promise<string[]>;
  /** The name that the player gave when they last invited or joined. */
  savedName(): string;
  saveName(name: string): void;
}

/** What the element hands over to make an `AppLink` from. */
export interface AppHandles {
  host: Element;
  matches: Matches;
  reports: Pick<App, "record">;
  send: <T>(message: (app: App) => T) => T | undefined;
}

export function linkToApp({ host, matches, reports, send }: AppHandles): AppLink {
  const storage = new WebStorage(isStoring(host) ? "localStorage" : undefined);
  return {
    isStoring: isStoring(host),
    recordInPlay: () => reports.record(),
    hear: (record) => send((app) => app.hear(record)) ?? false,
    openMatch: (record, id) =>
      send((app) => {
        if (id && matches.isInPlay(id)) return app.returnToMatch();
        // The match that it replaces stays stored, so there is nothing to ask.
        const key = app.open(record, !matches.isFailing);
        if (id) matches.adopt(key, { id, text: record });
      }),
    storedMatches: (address) =>
      Promise.resolve(
        matches.all().flatMap(({ id, text }) => {
          const summary = text.includes(address) ? summarize(text) : undefined;
          return summary?.address === address ? { id, record: text, summary } : [];
        }),
      ),
    watchedAddresses: (areAllWanted) => Promise.resolve(watchedIn(matches, areAllWanted)),
    savedName: () => storage.read("name") ?? "",
    saveName: (name) => void storage.write("name", name),
  };
}
