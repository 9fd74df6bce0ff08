// Puts an embed together from what it is to show and from the author's drafts.

import type { PublishedMatch, TurnId } from "../../generated/app.js";
import type { Texts } from "./draft.js";
import type { Embed, Mode } from "./snippet.js";

/** What an embed is to show. */
export interface Subject {
  attributes: Record<string, string>;
  /** The move that a diagram draws, until the author types another. */
  move?: string;
  match?: PublishedMatch;
}

/** The author's words on the position, and their comments on the match by the names of the turns. */
export type Writing = Record<"position" | "match", Texts>;

export const nameOfTurn = ({ game, turn }: TurnId): string => `${game}-${turn}`;

export function answerOf(mode: Mode, subject: Subject | undefined, { position }: Writing): string {
  return position.answer ?? (mode === "diagram" ? subject?.move : undefined) ?? "";
}

/** The match's own notes, with the author's comments in the place of any that they have changed. */
export function commentsOf(subject: Subject | undefined, { match }: Writing): Texts {
  const notes = subject?.match?.comments.map(([at, text]) => [nameOfTurn(at), text] as const);
  return { ...Object.fromEntries(notes ?? []), ...match };
}

export function embedOf(mode: Mode, subject: Subject, writing: Writing, looks: Embed["looks"]): Embed {
  const answer = mode === "diagram" || mode === "quiz" ? answerOf(mode, subject, writing).trim() : "";
  const onTurns = Object.entries(commentsOf(subject, writing)).map(([name, text = ""]) => {
    const [game = 0, turn = 0] = name.split("-").map(Number);
    return { text, at: { game, turn } };
  });
  const comments = mode === "replay" ? onTurns : mode === "quiz" ? [{ text: writing.position.comment ?? "" }] : [];
  const attributes: Embed["attributes"] = {
    ...(mode !== "play" && { mode }),
    ...subject.attributes,
    ...(answer && { answer }),
  };
  // The roll of a diagram or a quiz is always made.
  if (mode !== "play") delete attributes.rolled;
  return {
    attributes,
    looks,
    match: subject.match?.record,
    comments: comments.filter(({ text }) => text.trim()),
  };
}
