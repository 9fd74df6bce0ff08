// The HTML that embeds an element, and the link that opens the same.

export interface Embed {
  attributes: [name: string, value: string][];
  /** A replay's match, if it has no `src`. */
  match?: string;
  /** The author's words: for a quiz with no place, and for a replay at a game and a turn. */
  comments: { text: string; place?: [game: number, turn: number] }[];
}

/** With the post's whole address, the game can keep a match for each post. */
const FRAME_ALLOWS = 'allow="clipboard-write" referrerpolicy="no-referrer-when-downgrade"';
const FRAME_SIZE = 'width="100%" height="640" style="max-height: 94vh"';
const DIAGRAM_SIZE = 'width="480" style="max-width: 100%; aspect-ratio: 1.04; border: 0"';

const escaped = (text: string): string => text.replace(/["&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const beside = (file: string): string => new URL(file, location.href).href;

/** The match and the comments may be long, so they go in the fragment, which no server limits. */
export function linkOf({ attributes, match, comments }: Embed): string {
  const texts = comments.map(({ text, place }) => [["comment", ...(place ?? [])].join("-"), text]);
  const fragment = new URLSearchParams([...texts, ...(match ? [["match", match]] : [])]).toString();
  return beside(`index.html?${new URLSearchParams(attributes).toString()}${fragment && `#${fragment}`}`);
}

export function childrenOf({ match, comments }: Embed): HTMLElement[] {
  const paragraphs = comments.map(({ text, place }) => {
    const paragraph = Object.assign(document.createElement("p"), { innerText: text, dir: "auto" });
    if (place) Object.assign(paragraph.dataset, { game: place[0], turn: place[1] });
    else paragraph.slot = "answer";
    return paragraph;
  });
  return match ? [Object.assign(document.createElement("pre"), { textContent: match }), ...paragraphs] : paragraphs;
}

export function snippetOf(embed: Embed, way: string): string {
  if (way === "link") return linkOf(embed);
  if (way === "iframe") {
    const isDiagram = new Map(embed.attributes).get("mode") === "diagram";
    return `<iframe src="${escaped(linkOf(embed))}" title="Shesh Besh" ${isDiagram ? DIAGRAM_SIZE : FRAME_SIZE} ${FRAME_ALLOWS}></iframe>`;
  }
  const source =
    way === "module"
      ? `type="module" src="${escaped(beside("shesh-besh.js"))}"`
      : `src="${escaped(beside("shesh-besh.classic.js"))}"`;
  const attributes = embed.attributes.map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`));
  const children = childrenOf(embed).map((child) => `\n  ${child.outerHTML}`);
  return `<script ${source}></script>\n<shesh-besh${attributes.join("")}>${children.join("")}${children.length ? "\n" : ""}</shesh-besh>`;
}
