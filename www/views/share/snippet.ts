// The HTML that embeds an element, and the link that opens the same.

import type { TurnId } from "../../generated/app.js";
import { commentParagraph } from "../../platform/author-comment.js";
import { linkTo } from "../../platform/links.js";

export type Mode = "play" | "diagram" | "quiz" | "replay" | "daily";

/** The first is the default, since a frame needs no CORS headers and downloads only what it shows. */
export const WAYS = ["iframe", "module", "classic", "link"] as const;
export type Way = (typeof WAYS)[number];

export interface Embed {
  /** The attributes that say what is shown. */
  attributes: Record<string, string>;
  /** The attributes that say how it looks. */
  looks: Record<string, string>;
  /** A replay's match, if it has no `src`. */
  match?: string;
  /** The author's words: for a quiz at no turn, and for a replay each at its own. */
  comments: { text: string; at?: TurnId }[];
}

/** With the post's whole address, the game can keep a match for each post. */
const FRAME_ALLOWS = 'allow="clipboard-write" referrerpolicy="no-referrer-when-downgrade"';
/** The shape is a wide one, in which the board lies down. On a phone the least height grows, and the board stands. */
const FRAME_STYLE =
  "min-width: 0; height: auto; aspect-ratio: 1.6; min-height: min(94vh, clamp(480px, 1000px - 100vw, 640px)); max-height: 94vh; border: 0";
const FRAME_SIZE = `width="100%" height="640" style="${FRAME_STYLE}"`;
const DIAGRAM_SIZE =
  'width="480" style="min-width: 0; max-width: 100%; aspect-ratio: 1.04; min-height: 220px; max-height: 94vh; border: 0"';

const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

const escaped = (text: string): string => text.replace(/["&<>]/g, (sign) => ENTITIES[sign] ?? "");

/** `page` is the full page's address, and `title` names a frame for screen readers. */
export function snippetOf(embed: Embed, way: Way, page: URL, title: string): string {
  if (way === "link") return linkOf(embed, page);
  if (way === "iframe") {
    const size = embed.attributes.mode === "diagram" ? DIAGRAM_SIZE : FRAME_SIZE;
    return `<iframe src="${escaped(linkOf(embed, page))}" title="${escaped(title)}" ${size} ${FRAME_ALLOWS}></iframe>`;
  }
  const script = escaped(new URL(way === "module" ? "shesh-besh.js" : "shesh-besh.classic.js", page).href);
  const attributes = Object.entries({ ...embed.attributes, ...embed.looks }).map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  const children = childrenOf(embed).map((child) => `\n  ${child.outerHTML}`);
  const element = `<shesh-besh${attributes.join("")}>${children.join("")}${children.length ? "\n" : ""}</shesh-besh>`;
  return `<script ${way === "module" ? 'type="module" ' : ""}src="${script}"></script>\n${element}`;
}

/** The children are hidden, or a page whose script is late or never comes would show the answer and the raw match. */
export function childrenOf({ match, comments }: Embed): HTMLElement[] {
  const paragraphs = comments.map(({ text, at }) => commentParagraph(text, at));
  const record = Object.assign(document.createElement("pre"), { hidden: true, textContent: match });
  return match ? [record, ...paragraphs] : paragraphs;
}

/** The match and the comments may be long, so they go in the fragment, which no server limits. */
function linkOf({ attributes, looks, match, comments }: Embed, page: URL): string {
  const texts = comments.map(({ text, at }) => [at ? `comment-${at.game}-${at.turn}` : "comment", text]);
  const link = new URL(linkTo(page, { ...attributes, ...looks }));
  link.hash = new URLSearchParams([...texts, ...(match ? [["match", match]] : [])]).toString();
  return link.href;
}
