// What a pointer or a key does on the board while the editor is open. The table itself hears none of it.

import type { EditorMessage } from "../../generated/app.js";

/** A click this soon after a pointer's release is that same tap. */
const REPEAT_MS = 800;
/** How far a finger may slide and still have tapped, in CSS pixels. */
const TAP_SLOP = 12;

export function listenToTouches(
  surface: HTMLElement,
  edit: (message: EditorMessage) => void,
  signal: AbortSignal,
): void {
  const root = surface.getRootNode() as ShadowRoot;
  const placeOf = (element: Element | null): number | undefined => {
    const place = element?.closest<HTMLElement>("[data-place]")?.dataset.place;
    return place === undefined ? undefined : Number(place);
  };
  const under = ({ clientX, clientY }: MouseEvent): Element | null => root.elementFromPoint(clientX, clientY);
  let press: { event: PointerEvent; place: number } | undefined;
  let releasedAt = -Infinity;
  const light = (...elements: (Element | null)[]): void => {
    for (const place of surface.querySelectorAll(".place")) place.toggleAttribute("data-lit", elements.includes(place));
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void =>
    surface.parentElement?.addEventListener(
      type,
      (event) => {
        event.stopPropagation();
        listener(event);
      },
      { capture: true, signal },
    );

  on("pointerdown", (event) => {
    const place = placeOf(under(event));
    press = place === undefined ? undefined : { event, place };
    if (press && event.isTrusted) surface.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => press && light(under(press.event), under(event)));
  on("pointerup", (event) => {
    if (event.pointerId !== press?.event.pointerId) return;
    const [{ event: down, place }, to] = [press, placeOf(under(event))];
    [press, releasedAt] = [undefined, event.timeStamp];
    light();
    const isTap = to === place || Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < TAP_SLOP;
    if (isTap) edit(event.button === 2 ? { erase: place } : { tap: place });
    else if (to !== undefined) edit({ carry: [place, to] });
  });
  on("pointercancel", () => {
    press = undefined;
    light();
  });
  on("contextmenu", (event) => event.preventDefault());
  // Keys and screen readers click with no pointer.
  on("click", (event) => {
    const place = placeOf(event.target as Element);
    if (place !== undefined && !(event.detail > 0 && event.timeStamp - releasedAt < REPEAT_MS)) edit({ tap: place });
  });
}
