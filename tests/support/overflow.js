// Finds the words and the buttons that do not fit their place.

/** Phones upright and on their sides, tablets, desktops, and embeds in a column. */
export const COMMON_SIZES = [
  ...[
    [320, 568],
    [360, 640],
    [375, 667],
    [360, 800],
    [390, 844],
    [412, 915],
    [430, 932],
    [768, 1024],
    [820, 1180],
  ].flatMap((size) => [size, size.toReversed()]),
  [320, 480],
  [844, 340],
  [560, 350],
  [640, 400],
  [800, 500],
  [960, 600],
  [1280, 720],
  [1366, 650],
  [1920, 1080],
];

/** What is wrong with the controls on show, at each size. No frame is painted meanwhile, so it is quick. */
export function overflows(player, sizes = COMMON_SIZES) {
  return player.element.evaluate(async (element, sizes) => {
    await document.fonts.ready;
    const isShown = (box) => box.checkVisibility({ visibilityProperty: true }) && !box.closest("[inert]");
    const isInside = (inner, outer, slack = 0.5) =>
      inner.left >= outer.left - 0.5 &&
      inner.right <= outer.right + 0.5 &&
      inner.top >= outer.top - slack &&
      inner.bottom <= outer.bottom + slack;

    function faultOfText(text, control) {
      const boxes = [];
      for (let box = text.parentElement; control.contains(box); box = box.parentElement) boxes.push(box);
      const styles = boxes.map((box) => getComputedStyle(box));
      if (!isShown(boxes[0]) || styles.some((style) => style.clipPath !== "none")) return undefined;
      const limits = boxes.filter((box, index) => box === control || styles[index].overflowY !== "visible");
      // A font's own box is taller than its letters.
      const slack = 0.25 * parseFloat(styles[0].fontSize);
      for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].filter(({ width }) => width).map(({ top }) => top));
        if (lines.size > 1) return `breaks inside “${word}”`;
        if (limits.some((box) => !isInside(range.getBoundingClientRect(), box.getBoundingClientRect(), slack)))
          return "spills";
      }
      return undefined;
    }

    function faultOf(control) {
      const texts = document.createNodeIterator(control, NodeFilter.SHOW_TEXT);
      for (let text; (text = texts.nextNode());) {
        const fault = faultOfText(text, control);
        if (fault) return fault;
      }
      const isOut = !isInside(control.getBoundingClientRect(), element.getBoundingClientRect());
      return isOut && !control.closest(".body, .scroller") ? "is out of reach" : undefined;
    }

    /** The status sets long words smaller by itself, so only its headline is held to its room here. */
    function isHeadlineCut() {
      const [status, headline] = [".status", ".headline"].map((name) => element.shadowRoot.querySelector(name));
      return isShown(headline) && headline.offsetHeight > status.clientHeight;
    }

    const controls = [...element.shadowRoot.querySelectorAll("button:not(.surface > *), a, label, summary")];
    const { cssText } = element.style;
    const faults = sizes.flatMap(([width, height]) => {
      Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
      const faults = controls.filter(isShown).flatMap((control) => {
        const fault = faultOf(control);
        return fault ? `“${control.textContent || control.ariaLabel}” ${fault}` : [];
      });
      if (isHeadlineCut()) faults.push("the headline is cut");
      return faults.map((fault) => `${width}×${height}: ${fault}`);
    });
    element.style.cssText = cssText;
    return faults;
  }, sizes);
}
