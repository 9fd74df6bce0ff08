// The element's height: its container's, if the page's owner gave that one, and else that of its own shape.

/** Far more than any container that grows with its content can take in without growing. */
const PROBE_PIXELS = 100_000;
const FILL = ":host { height: 100% } .ratio { display: none }";
const OWNERS_RATIO = ":host { height: auto } .ratio { display: none }";

export class Box {
  readonly #host: HTMLElement;
  /** The element's own, so that the host page's rules still come before it. */
  readonly #sheet = new CSSStyleSheet();
  readonly #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));

  constructor(host: HTMLElement, shadow: ShadowRoot) {
    this.#host = host;
    shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, this.#sheet];
    shadow.prepend(part("room"), part("ratio", part("shape")));
  }

  /** To be called whenever the element has been put somewhere, or taken out. */
  follow(): void {
    this.#resizes.disconnect();
    const container = this.#host.isConnected && containerOf(this.#host);
    if (container) for (const box of [container, this.#host]) this.#resizes.observe(box);
    this.#fit();
  }

  #fit(): void {
    if (!this.#host.isConnected) return;
    const { position, aspectRatio } = getComputedStyle(this.#host);
    const unfilled = aspectRatio === "auto" ? ownShape() : OWNERS_RATIO;
    const limit = /absolute|fixed/.test(position) ? Infinity : this.#givenHeight();
    this.#sheet.replaceSync(limit ? FILL : unfilled);
    // That height may not reach down to the element, or a long text may overflow it.
    const height = this.#host.offsetHeight;
    if (limit && !(height > 0 && height <= limit)) this.#sheet.replaceSync(unfilled);
  }

  /**
   * `height: 100%` alone will not do: an article beside a sidebar has a height too, which is that of all its text. So the
   * element is made very tall for a moment that is never painted, to see what grows with it.
   */
  #givenHeight(): number | undefined {
    const holders = holdersOf(this.#host).map((holder) => ({ holder, height: holder.offsetHeight }));
    this.#sheet.replaceSync(`.ratio { height: ${PROBE_PIXELS}px }`);
    const isGiven = ({ holder, height }: (typeof holders)[number]): boolean =>
      holder.offsetHeight - height < PROBE_PIXELS / 2 || getComputedStyle(holder).aspectRatio !== "auto";
    return holders.find(isGiven)?.height;
  }
}

/** A frame may be fitted to its content, and the two would then shrink each other. So there the screen is the limit. */
function ownShape(): string {
  return window.top === window ? "" : `.ratio .shape { max-height: ${Math.round(0.8 * screen.availHeight)}px }`;
}

function part(className: string, ...children: Node[]): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className });
  element.append(...children);
  return element;
}

/** The container, and those that share their height out to it by flex or grid. */
function holdersOf(host: HTMLElement): HTMLElement[] {
  const holders: HTMLElement[] = [];
  for (let holder = containerOf(host); holder; holder = containerOf(holder)) {
    if (holders.length && !/flex|grid/.test(getComputedStyle(holder).display)) break;
    holders.push(holder);
  }
  return holders;
}

/** The nearest box around an element that can have a height. */
function containerOf(element: Element): HTMLElement | undefined {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  if (!(parent instanceof HTMLElement)) return undefined;
  return /^(contents|inline)$/.test(getComputedStyle(parent).display) ? containerOf(parent) : parent;
}
