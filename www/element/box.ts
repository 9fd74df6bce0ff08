// The empty boxes that give the element a size where its page gives it none. Their rules are in base.css.

export function sizingBoxes(): HTMLElement[] {
  const shape = box("shape");
  // An iframe may be fitted to its content, and the two would then shrink each other. So there the screen is the limit.
  if (window.top !== window) shape.style.maxHeight = `${Math.round(0.8 * screen.availHeight)}px`;
  return [box("room"), box("ratio", shape)];
}

function box(className: string, ...children: Node[]): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className });
  element.append(...children);
  return element;
}
