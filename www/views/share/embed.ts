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
  /** The index of the decision at which the match's preview opens. */
  firstDecision?: number;
}

/** The author's words on the position, and their comments on the match by the names of the turns. */
export type AuthorsTexts = Record<"position" | "match", Texts>;

export const nameOfTurn = ({ game, turn }: TurnId): string => `${game}-${turn}`;

export function answerOf(mode: Mode, subject: Subject | undefined, { position }: AuthorsTexts): string {
  return position.answer ?? (mode === "diagram" ? subject?.move : undefined) ?? "";
}

/** The match's own notes, by the names of their turns. */
function notesOf(subject: Subject | undefined): Texts {
  return Object.fromEntries(subject?.match?.comments.map(([at, text]) => [nameOfTurn(at), text]) ?? []);
}

/** A comment is stored with the note that it replaces, so that a note which is rewritten later counts again. */
export function commentChange(subject: Subject | undefined, at: TurnId, text: string): Texts {
  const name = nameOfTurn(at);
  return { [name]: text, [`${name} replaces`]: notesOf(subject)[name] ?? "" };
}

/** The match's own notes, with the author's comments in the place of any that they have changed. */
export function commentsOf(subject: Subject | undefined, { match }: AuthorsTexts): Texts {
  const notes = notesOf(subject);
  const current = Object.entries(match).filter(([name]) => match[`${name} replaces`] === (notes[name] ?? ""));
  return { ...notes, ...Object.fromEntries(current) };
}

export function embedOf(mode: Mode, subject: Subject, texts: AuthorsTexts, looks: Embed["looks"]): Embed {
  const answer = mode === "diagram" || mode === "quiz" ? answerOf(mode, subject, texts).trim() : "";
  const onTurns = Object.entries(commentsOf(subject, texts)).map(([name, text = ""]) => {
    const [game = 0, turn = 0] = name.split("-").map(Number);
    return { text, at: { game, turn } };
  });
  const comments = mode === "replay" ? onTurns : mode === "quiz" ? [{ text: texts.position.comment ?? "" }] : [];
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
