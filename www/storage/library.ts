// What the player does with the stored matches, in step with the sitting.

import type { Sitting } from "#table-wasm";
import type { Matches } from "./matches.js";

/** What came of the matches in a file of many. */
export type Intake = Record<"added" | "known" | "unreadable" | "refused", number>;

/** The slot is read afresh, since its rating may have come since the list was drawn. */
export function openStored(sitting: Sitting, matches: Matches, id: string): void {
  const slot = matches.slot(id);
  if (matches.isInPlay(id)) sitting.returnToMatch();
  else matches.adopt(sitting.open(slot.text), slot);
}

export function deleteStored(sitting: Sitting, matches: Matches, id: string): void {
  matches.remove(id);
  if (matches.isInPlay(id)) sitting.discard();
  else if (matches.isFailing) sitting.save();
}

/** A file of one match is opened, and gives nothing. */
export function openFile(sitting: Sitting, matches: Matches, text: string): Intake | undefined {
  const slots = matches.all();
  const opened = sitting.openFile(
    text,
    slots.map((slot) => slot.text),
  );
  if (opened.type === "match") {
    const slot = slots[opened.replaces ?? -1];
    if (slot) matches.adopt(opened.key, slot);
    return undefined;
  }
  const { additions, known, unreadable } = opened.merger;
  let added = 0;
  for (const { record, replaces } of additions) {
    const id = slots[replaces ?? -1]?.id;
    if (!matches.add(record, id)) continue;
    added++;
    if (id && matches.isInPlay(id)) matches.resume(sitting.resume(record), matches.slot(id));
  }
  return { added, known, unreadable, refused: additions.length - added };
}
