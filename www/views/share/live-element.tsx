// A <shesh-besh> inside a view: an embed's preview, or the editor of demo.html.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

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
  onEvent: (type: (typeof EVENTS)[number], detail: unknown) => void;
}

export function LiveElement({ class: className, attributes, content = [], onEvent }: Props): JSX.Element {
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
    box.current?.append(element);
  }, []);
  return <div class={className} ref={box} />;
}
