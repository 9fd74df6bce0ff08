// A <shesh-besh> inside a view: an embed's preview, or the editor of demo.html.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { SHOW_DECISION } from "../../platform/host.js";

/** The element's events. None goes further, or a host page would take it for one of its own element's. */
const EVENTS = [
  "ready",
  "refused",
  "roll",
  "move",
  "cube",
  "game-over",
  "match-over",
  "answer",
  "step",
  "edit",
] as const;

interface Props {
  class: string;
  attributes: Record<string, string>;
  content?: HTMLElement[];
  /** The index of the decision at which a replay opens. */
  firstDecision?: number;
  onEvent: (type: (typeof EVENTS)[number], detail: unknown) => void;
}

export function LiveElement({
  class: className,
  attributes,
  content = [],
  firstDecision,
  onEvent,
}: Props): JSX.Element {
  const element = useMemo(() => document.createElement("shesh-besh"), []);
  const box = useRef<HTMLDivElement>(null);
  const listener = useRef(onEvent);
  listener.current = onEvent;
  useLayoutEffect(() => {
    for (const name of element.getAttributeNames()) if (!(name in attributes)) element.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  }, [JSON.stringify(attributes)]);
  useLayoutEffect(() => element.replaceChildren(...content), [content.map((child) => child.outerHTML).join()]);
  useLayoutEffect(() => {
    for (const type of EVENTS) {
      element.addEventListener(type, (event: Event) => {
        event.stopPropagation();
        listener.current(type, (event as CustomEvent).detail);
      });
    }
    if (firstDecision) {
      element.addEventListener("ready", () =>
        element.dispatchEvent(new CustomEvent(SHOW_DECISION, { detail: firstDecision })),
      );
    }
    box.current?.append(element);
  }, []);
  // The element keeps its keys to itself, but Escape must still close the dialog around it.
  const passEscapeOn = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || event.target === box.current || element.shadowRoot?.querySelector(".dialog")) return;
    event.stopPropagation();
    box.current?.dispatchEvent(new KeyboardEvent("keydown", { key: event.key, bubbles: true }));
  };
  return <div class={className} ref={box} onKeyDownCapture={passEscapeOn} />;
}
