/** An author's comment as a child of the element: on a replay's turn, or with no turn on a quiz's answer. It is never read as HTML. */
export function commentParagraph(text: string, at?: Record<"game" | "turn", number | string>): HTMLElement {
  // Hidden, or a page whose script is late or never comes would show it.
  const paragraph = Object.assign(document.createElement("p"), { hidden: true, dir: "auto", innerText: text });
  if (at) Object.assign(paragraph.dataset, at);
  else paragraph.slot = "answer";
  return paragraph;
}
