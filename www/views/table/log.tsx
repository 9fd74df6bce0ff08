// Announcements for screen readers. They go to several live regions in turn, since Orca drops a change to one region
// when another follows soon after.

import type { JSX } from "preact";
import type { Phrase } from "../../generated/app.js";
import type { Words } from "../../strings/index.js";
import { speak } from "../../strings/phrases.js";
import { useCooldown } from "../widgets/cooldown.js";

/** A region that has only just come to be is not listened to yet. */
const SETTLING_MS = 1_200;

export interface Announcements {
  regions: Phrase[][];
  next: number;
}

export const NO_ANNOUNCEMENTS: Announcements = { regions: [[], [], [], [], [], []], next: 0 };

export function announce({ regions, next }: Announcements, phrases: Phrase[]): Announcements {
  return { regions: regions.map((old, index) => (index === next ? phrases : old)), next: (next + 1) % regions.length };
}

export function Log({ words, log }: { words: Words; log: Announcements }): JSX.Element {
  const isSettling = useCooldown(undefined, { isNew: true, milliseconds: SETTLING_MS });
  // A new language gets new regions, so that the old announcements are not made again.
  return (
    <div key={words.code} class="unseen" role="log" aria-live="off">
      {log.regions.map((phrases) => (
        <div aria-live="polite">
          {!isSettling && phrases.length > 0 && <p key={phrases}>{speak(words, phrases)}</p>}
        </div>
      ))}
    </div>
  );
}
