// What the fields of demo.html ask an embed to show.

import { GAME_ATTRIBUTES, SIDES, VARIANTS } from "../../generated/app.js";
import { isRefused } from "../../platform/faults.js";
import { findLink } from "../../platform/links.js";
import type { Extras } from "../../platform/load-extras.js";
import { choiceIn } from "../../views/share/choice-in.js";
import type { Texts } from "../../views/share/draft.js";
import type { Subject } from "../../views/share/embed.js";
import { plainAttributes } from "../../views/share/position.js";
import type { Mode } from "../../views/share/snippet.js";
import type { ShareWords } from "../../views/share/words.js";

type Attributes = Record<string, string>;

/** A link's parameters that are no part of its position. */
const NOT_OF_POSITION = ["mode", "answer", "src", "opponent"];

/** Returns a text if there is nothing to show, which says why. */
export function subjectOf(mode: Mode, fields: Texts, words: ShareWords, extras: Extras): Subject | string {
  try {
    if (mode === "daily") return { attributes: given({ variant: fields.variant }) };
    if (mode === "replay") return replayOf(fields, words, extras);
    const position = positionOf(fields, extras);
    if (!position) return fields.edited ? words.missing.turn : words.missing.notPosition;
    if (mode === "quiz" && !position.position && !fields.edited) return words.missing.position;
    return { attributes: mode === "play" ? { ...position, ...playOptionsOf(fields) } : position };
  } catch (error) {
    if (isRefused(error) && error.fault) return words.fault(error.fault);
    throw error;
  }
}

/** The name under which the comments on the chosen match are kept. */
export function matchName({ src, fileName, record }: Texts): string {
  return src?.trim() || `${fileName}:${record?.length}`;
}

/** The position with what is typed beside it, which counts only where the position does not say it itself. */
export function positionOf(fields: Texts, extras: Extras): Attributes | undefined {
  const own = ownAttributes(fields, extras);
  const typed = { variant: fields.variant, "match-to": fields.matchTo, roll: fields.roll };
  const used = Object.entries(typed).filter(([name]) => own && usesField(name, own, fields));
  return own && { ...given(Object.fromEntries(used)), ...own };
}

/** Whether the field for an attribute counts, given the position's `own` attributes. */
export function usesField(name: string, own: Attributes, { edited, position = "" }: Texts): boolean {
  if (edited || name in own) return false;
  // A double is offered before the roll.
  if (name === "roll") return !("doubled" in own);
  return !("cube" in own || findLink(position));
}

/** Returns `undefined` for a match, a link with no position, or an edited position that cannot be played. Throws on a bad text. */
export function ownAttributes(fields: Texts, extras: Extras): Attributes | undefined {
  const [text, side] = [fields.position?.trim(), choiceIn(SIDES, fields.side, "white")];
  if (fields.edited) {
    const edited = JSON.parse(fields.edited) as Attributes | null;
    return edited ? { ...edited, side } : undefined;
  }
  if (!text) return side === "white" ? {} : { side };
  const link = findLink(text);
  if (link) {
    const names = GAME_ATTRIBUTES.filter((name) => link.has(name) && !NOT_OF_POSITION.includes(name));
    const parameters = Object.fromEntries(names.map((name) => [name, link.get(name) ?? ""]));
    return link.has("position") || link.has("setup") ? plainAttributes(extras, parameters) : undefined;
  }
  // `positionIn` makes `side` the one that decides, so in a doubled position the other side is on roll.
  const read = extras.positionIn(text, { variant: choiceIn(VARIANTS, fields.variant, VARIANTS[0]), side });
  return read?.type === "position" ? { ...read.attributes, side } : undefined;
}

function playOptionsOf({ opponent, isUnsaved, key }: Texts): Attributes {
  return given({ opponent: opponent ?? "3", "storage-key": isUnsaved ? "none" : key });
}

function replayOf({ src, record }: Texts, words: ShareWords, extras: Extras): Subject | string {
  if (src?.trim()) return { attributes: given({ src }) };
  return record ? { attributes: {}, match: extras.publishedMatch(record, words.regulars) } : words.missing.match;
}

/** The attributes for which something has been typed. */
function given(texts: Texts): Attributes {
  return Object.fromEntries(
    Object.entries(texts).flatMap(([name, text]) => (text?.trim() ? [[name, text.trim()]] : [])),
  );
}
