// Takes a throw of real dice: one tap, or one digit, for each.

import { plainText } from "#wasm";
import { h, svg } from "../element/dom.js";
import type { Dialog } from "./dialogs.js";

/** Where the pips of each face lie, on a grid of three by three. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function enterDice(name: string | undefined): Dialog {
  let first: number | undefined;
  return (app) => {
    const { words, dialogs, table } = app;
    const pick = (pips: number): void => {
      const earlier = first;
      first = pips;
      if (earlier === undefined) return dialogs.redraw();
      app.act(() => (table.roll([earlier, pips]), dialogs.closeAll()));
    };
    const onkeydown = (event: Event): void => {
      const digit = plainText((event as KeyboardEvent).key);
      if (/^[1-6]$/.test(digit)) pick(Number(digit));
    };
    const face = (pips: string, index: number): HTMLElement => {
      const dots = [...pips]
        .map(Number)
        .map((at) => svg("circle", { cx: 3 + 3 * (at % 3), cy: 3 + 3 * Math.floor(at / 3), r: 1.15 }));
      const attributes = {
        type: "button",
        "aria-label": index + 1,
        "aria-pressed": String(first === index + 1),
        "data-first": !index,
      };
      return h(
        "button",
        { ...attributes, onclick: () => pick(index + 1) },
        svg("svg", { viewBox: "0 0 12 12", "aria-hidden": "true" }, ...dots),
      );
    };
    const prompt = h(
      "p",
      { role: "status" },
      first ? `${words.firstDie}: ${first}${words.comma}${words.secondDie}` : words.firstDie,
    );
    return {
      kind: "enter-dice",
      title: words.turn(name),
      body: [prompt, h("div", { class: "faces", onkeydown }, ...PIPS.map(face))],
    };
  };
}
