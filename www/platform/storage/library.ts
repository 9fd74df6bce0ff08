// What the player does with the stored matches, in step with the app.

import type { App } from "#app-wasm";
import type { Import } from "../../generated/app.js";
import type { Matches, Slot } from "./matches.js";

/** What came of the matches in a file of many. */
export interface Intake {
  counts: Record<"added" | "known" | "unreadable" | "refused", number>;
  hasProgress: boolean;
}

/** The slot is read afresh, since its rating may have come since the list was drawn. */
export function openStored(app: App, matches: Matches, id: string): void {
  const slot = matches.slot(id);
  if (matches.isInPlay(id)) app.returnToMatch();
  else matches.adopt(app.open(slot.text, false), slot);
}

export function deleteStored(app: App, matches: Matches, id: string): void {
  matches.remove(id);
  if (matches.isInPlay(id)) app.discard();
  else if (matches.isFailing) app.save();
}

/** Carries out what the desk has found, beside these `slots`. Only a file of many matches gives anything. */
export function carryOut(app: App, matches: Matches, imported: Import, slots: Slot[]): Intake | undefined {
  if (imported.type === "position") return void app.startFrom(imported.attributes);
  if (imported.type === "match") {
    const [key, slot] = [app.open(imported.record, imported.coversCurrent), slots[imported.replaces ?? -1]];
    if (slot) matches.adopt(key, slot);
    return undefined;
  }
  const { additions, known, unreadable, hasProgress } = imported.merger;
  app.takeIn(
    imported.journal,
    additions.map(({ record }) => record),
  );
  let added = 0;
  for (const { record, replaces } of additions) {
    const id = slots[replaces ?? -1]?.id;
    if (!matches.add(record, id)) continue;
    added++;
    if (id && matches.isInPlay(id)) matches.resume(app.resume(record), matches.slot(id));
  }
  return { counts: { added, known, unreadable, refused: additions.length - added }, hasProgress };
}
