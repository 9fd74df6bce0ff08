// Turns what pointers, keys and screen readers do on the board into messages.

import type { BoardMessage } from "../../generated/app.js";
import type { Send } from "../../platform/app.js";
import { COOLDOWN_MS } from "../widgets/cooldown.js";

/** A click this soon after a pointer's release is that same tap. */
const REPEAT_MS = 800;

export function listenToBoard(surface: HTMLElement, sendToApp: Send): void {
  const send = (board: BoardMessage): void => sendToApp({ board });
  let pointer: number | undefined;
  let releasedAt = -Infinity;
  let haveDiceActed = false;

  // A place is measured from the canvas's box on the screen, so that scrolling, zoom and CSS scaling all cancel out.
  const at = ({ clientX, clientY }: PointerEvent): [x: number, y: number] => {
    const box = surface.getBoundingClientRect();
    const scale = parseFloat(surface.style.width) / box.width;
    const stretch = parseFloat(surface.style.height) / box.height;
    return [(clientX - box.left) * scale, (clientY - box.top) * stretch];
  };
  const end = (event: PointerEvent, message: BoardMessage): void => {
    if (event.pointerId !== pointer) return;
    pointer = undefined;
    releasedAt = event.timeStamp;
    send(message);
  };

  // An untrusted event is from a host's script, which need not wait for the dice to settle.
  for (const type of ["pointerdown", "click"]) {
    surface.addEventListener(type, (event) => event.isTrusted || send("settleDice"));
  }
  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || (pointer !== undefined && !event.isPrimary)) return;
    // The cube is a plain button.
    if ((event.target as Element).closest(".cube")) return;
    // Like the buttons that they stand for, the dice have a cooldown once they have rolled or ended a turn.
    const isInMiddle = !(event.target as Element).closest(".place");
    if (isInMiddle && haveDiceActed && event.timeStamp - releasedAt < COOLDOWN_MS) return;
    haveDiceActed = isInMiddle && /roll|confirm/.test(surface.dataset.diceUse ?? "");
    pointer = event.pointerId;
    if (event.isTrusted) surface.setPointerCapture(pointer);
    send(event.pointerType === "mouse" ? { mouseDown: at(event) } : { fingerDown: at(event) });
  });
  surface.addEventListener("pointermove", (event) => {
    if (event.pointerId === pointer) send({ pointerMove: at(event) });
  });
  surface.addEventListener("pointerup", (event) => end(event, { pointerUp: at(event) }));
  surface.addEventListener("pointercancel", (event) => end(event, "deselect"));
  // Even where nothing may scroll, Chromium takes a quick drag as a fling, and the next tap on a button as a stop to it.
  const holdStill = (event: TouchEvent): void => {
    if (event.cancelable && getComputedStyle(event.target as Element).touchAction === "none") event.preventDefault();
  };
  surface.addEventListener("touchstart", holdStill, { passive: false });
  surface.addEventListener("contextmenu", (event) => {
    if (pointer !== undefined) event.preventDefault();
  });
  // Keys and screen readers click with no pointer.
  surface.addEventListener("click", (event) => {
    if (event.detail > 0 && event.timeStamp - releasedAt < REPEAT_MS) return;
    const { place, die } = (event.target as Element).closest("button")?.dataset ?? {};
    if (place) send({ tapPlace: Number(place) });
    if (die) send({ tapDie: Number(die) });
  });
}
