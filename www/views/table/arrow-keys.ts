// Arrow keys scroll a dialog, a list or an author's notes, and never the page around the element.

const STEP_PIXELS = 40;
const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** The controls in which the browser gives the arrow keys a meaning of their own. */
const FIELDS = "input:not([type=checkbox], [readonly]), textarea, select, [contenteditable], audio, video";

export function keepArrowKeysInside(frame: HTMLElement, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = DIRECTIONS[event.key];
    const path = event.composedPath().filter((target) => target instanceof Element);
    if (!direction || event.altKey || event.ctrlKey || event.metaKey || path[0]?.matches(FIELDS)) return;
    // Left to the browser, the key would scroll the page as soon as nothing inside could move that way.
    event.preventDefault();
    const inside = path.slice(0, path.indexOf(frame));
    const scroller = frame.querySelector(".dialog .body") ?? inside.find((box) => box.matches(".notes, .scroller"));
    scroller?.scrollBy(STEP_PIXELS * direction[0], STEP_PIXELS * direction[1]);
  };
  frame.addEventListener("keydown", onKeyDown, { capture: true, signal });
}
